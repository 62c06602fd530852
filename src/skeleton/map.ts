// The map of a folder: its source files, each with its length and top-level names, within a skeleton's budget.
import type { Entry, Outline } from '../outline/outline.ts';
import { byteLength } from '../text/bytes.ts';
import { startOf } from '../text/chars.ts';
import { counted, printable } from '../text/format.ts';
import type { Budget } from './selection.ts';

export interface MappedFile {
  /** Relative to the folder, with `/` between its parts. */
  readonly path: string;
  readonly language: string;
  readonly lines: number;
  readonly names: readonly string[];
}

/** The files under one folder that the map has no room for. The mapped folder itself is `.`. */
interface LeftOut {
  readonly folder: string;
  readonly files: number;
}

export interface FolderMap {
  /** Each with the names that fit, and the number of those that did not. */
  readonly files: readonly (MappedFile & { readonly omitted: number })[];
  readonly leftOut: readonly LeftOut[];
  readonly text: string;
}

const MAX_NAME_LENGTH = 60;
/** A file is listed only while there is room for this much of its names, on average. */
const NAME_BYTES_PER_FILE = 24;
/** When some files do not fit, this share of the budget is kept for the rows that count them. */
const LEFT_OUT_SHARE = 0.1;

const isHolder = ({ kind }: Entry): boolean => kind === 'container' || kind === 'section';

/** Definitions, then constants. Where one namespace or heading holds the whole file, the types or sections in it count too. */
export function topLevelNames({ definitions, members }: Outline): string[] {
  const isTopLevel = ({ parent, inLongBody }: Entry): boolean => !parent && !inLongBody;
  let level = definitions.filter(isTopLevel);
  let entries = level;
  while (level.length === 1 && isHolder(level[0])) {
    const [only] = level;
    level = definitions.filter((entry) => entry.parent === only && isHolder(entry));
    entries = entries.concat(level);
  }
  const constants = members.filter((entry) => entry.kind === 'constant' && isTopLevel(entry));
  const names = [...entries, ...constants].map(({ name }) => name).filter(Boolean);
  return [...new Set(names)].map((name) =>
    name.length > MAX_NAME_LENGTH ? `${startOf(name, MAX_NAME_LENGTH)}…` : name,
  );
}

const omittedNames = (count: number): string => (count > 0 ? ` ⋯ +${counted(count, 'name')}` : '');

function fileRow({ path, lines, names }: MappedFile, shown: number): string {
  const list = shown > 0 ? `: ${names.slice(0, shown).join(', ')}` : '';
  return printable(`${path} (${counted(lines, 'line')})${list}${omittedNames(names.length - shown)}`);
}

function leftOutRow({ folder, files }: LeftOut): string {
  return printable(`${folder}/ ⋯ ${counted(files, 'file')} not listed`);
}

const bytesOf = (rows: readonly string[]): number => rows.reduce((sum, row) => sum + byteLength(row) + 1, 0);

/** By the first `depth` folders of each path. A file with fewer goes with its own folder. */
function byFolder(paths: readonly string[], depth: number): Map<string, string[]> {
  const groups = new Map<string, string[]>();
  for (const path of paths) {
    const folder = path.split('/').slice(0, -1).slice(0, depth).join('/') || '.';
    const group = groups.get(folder);
    if (group) group.push(path);
    else groups.set(folder, [path]);
  }
  return groups;
}

/**
 * The folders at each level take turns, so that a big one cannot crowd out the others.
 * One with four times the files gets twice the turns.
 */
function inTurns(paths: readonly string[], depth = 1): readonly string[] {
  const groups = [...byFolder(paths, depth).values()];
  const turns = groups.flatMap((group) => {
    const hasSubfolders = group.some((path) => path.split('/').length > depth + 1);
    const ordered = hasSubfolders ? inTurns(group, depth + 1) : group;
    return ordered.map((path, i) => ({ path, turn: i / Math.sqrt(group.length) }));
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ path }) => path);
}

/** Counts the files by the deepest folders whose rows fit, and failing that in one row. */
function countLeftOut(paths: readonly string[], room: Budget): LeftOut[] {
  const atDepth = (depth: number): LeftOut[] =>
    [...byFolder(paths, depth)].map(([folder, { length }]) => ({ folder, files: length }));
  const fits = (counts: LeftOut[]): boolean =>
    counts.length <= room.maxLines && bytesOf(counts.map(leftOutRow)) <= room.maxBytes;
  return [3, 2, 1].map(atDepth).find(fits) ?? atDepth(0);
}

/** The files take turns to show one more name. Returns how many each shows. */
function shareNames(files: readonly MappedFile[], maxBytes: number): number[] {
  const shown = files.map(() => 0);
  let bytes = bytesOf(files.map((file) => fileRow(file, 0)));
  for (let open = [...files.keys()]; open.length > 0; ) {
    open = open.filter((i) => {
      const { names } = files[i];
      const omitted = names.length - shown[i];
      if (omitted === 0) return false;
      const ending = `, ${printable(names[shown[i]])}${omittedNames(omitted - 1)}`;
      const added = byteLength(ending) - byteLength(omittedNames(omitted));
      if (bytes + added > maxBytes) return false;
      bytes += added;
      shown[i]++;
      return true;
    });
  }
  return shown;
}

/** How many of the files, from the first, have room for their rows. */
function countFitting(files: readonly MappedFile[], room: Budget): number {
  let bytes = 0;
  const index = files.findIndex((file, i) => {
    const whole = bytesOf([fileRow(file, file.names.length)]);
    const bare = bytesOf([fileRow(file, 0)]);
    bytes += Math.max(bare, Math.min(whole, bare + NAME_BYTES_PER_FILE));
    return i + 1 > room.maxLines || bytes > room.maxBytes;
  });
  return index < 0 ? files.length : index;
}

/** `describe` is asked only about as many files as could be listed. It gives nothing for one that cannot be read. */
export async function mapOf(
  paths: readonly string[],
  describe: (path: string) => Promise<MappedFile | undefined>,
  budget: Budget,
): Promise<FolderMap> {
  const waiting = inTurns(paths.toSorted()).toReversed();
  const described: MappedFile[] = [];
  while (described.length < budget.maxLines && waiting.length > 0) {
    const file = await describe(waiting.pop() as string);
    if (file) described.push(file);
  }
  const allFit = waiting.length === 0 && countFitting(described, budget) === described.length;
  const oneRowBytes = bytesOf([leftOutRow({ folder: '.', files: paths.length })]);
  const reserve = {
    maxLines: Math.ceil(budget.maxLines * LEFT_OUT_SHARE),
    maxBytes: Math.max(budget.maxBytes * LEFT_OUT_SHARE, oneRowBytes),
  };
  const room = { maxLines: budget.maxLines - reserve.maxLines, maxBytes: budget.maxBytes - reserve.maxBytes };
  const count = allFit ? described.length : countFitting(described, room);
  const listed = described.slice(0, count).sort((a, b) => (a.path < b.path ? -1 : 1));
  const leftOut = countLeftOut([...described.slice(count).map(({ path }) => path), ...waiting].sort(), reserve);
  const leftOutRows = leftOut.map(leftOutRow);
  const shown = shareNames(listed, budget.maxBytes - bytesOf(leftOutRows));
  return {
    files: listed.map((file, i) => ({
      ...file,
      names: file.names.slice(0, shown[i]),
      omitted: file.names.length - shown[i],
    })),
    leftOut,
    text: [...listed.map((file, i) => fileRow(file, shown[i])), ...leftOutRows].join('\n'),
  };
}
