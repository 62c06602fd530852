// The hits that a search printed, file by file, and the definitions that the policy adds to them.
import type { FileHits, RequestFile, SearchRequest } from '../policy/request.ts';
import { isPrimary } from '../policy/targets.ts';
import { HIT_WITH_PATH } from '../shell/headings.ts';
import { type Intent, pathFrom } from '../shell/intent.ts';
import { linesOfHits } from '../shell/printed.ts';
import { type Hit, hitsIn } from '../shell/search.ts';
import { byteLength } from '../text/bytes.ts';
import { placeholderFile, propose } from './broker.ts';
import type { Call } from './host.ts';
import type { NamedFiles } from './named-files.ts';
import type { ShellHost, ShellResult } from './shell-host.ts';

/** A search with more hits or files than this is a survey, and points at nothing. Tests and docs are not among the files. */
const MAX_HITS = 60;
const MAX_FILES = 12;
/** The most that is added to one result. */
const ADDED_BYTES = 6500;
/** What the line that introduces a file's definitions may take, besides the path. */
const HEADING_BYTES = 120;

const pathsOf = (hits: readonly Hit[]): string[] => [...new Set(hits.flatMap(({ path }) => path ?? []))];

/** Empty for a broad search, and where every search asked for context. */
export function preciseHits({ searches }: Intent, lines: readonly string[]): Hit[] {
  const hits = searches.some(({ hasContext }) => !hasContext) ? hitsIn(lines) : [];
  return hits.length > MAX_HITS || pathsOf(hits).filter(isPrimary).length > MAX_FILES ? [] : hits;
}

/** The lines that were hit in each file. Only lines that the file really holds count. Empty for a broad search. */
export async function hitFiles(
  intent: Intent,
  named: NamedFiles,
  lines: readonly string[],
): Promise<Map<RequestFile, FileHits>> {
  const found = new Map<RequestFile, FileHits>();
  const hits = preciseHits(intent, lines);
  if (hits.length === 0) return found;
  const add = async (path: string, printedAs: string | undefined): Promise<void> => {
    const file = await named.open(path);
    const source = await file?.source();
    if (!file || typeof source !== 'object') return;
    const own = linesOfHits(
      hits.filter((hit) => hit.path === printedAs),
      source,
    );
    if (own.length > 0) found.set(file, { path, lines: [...new Set([...(found.get(file)?.lines ?? []), ...own])] });
  };
  // A search of one file prints no path, also where a glob stands for that file.
  const addSole = async (operand: string): Promise<void> => {
    const paths = hits.some(({ path }) => path === undefined) ? await named.expand(operand) : [];
    if (paths.length === 1) await add(paths[0], undefined);
  };
  const searches = intent.searches.filter(({ hasContext }) => !hasContext);
  const folders = [...new Set(searches.map(({ folder }) => folder))];
  // The code comes ahead of its tests and docs, since only so many files are opened.
  const printed = pathsOf(hits).sort((a, b) => Number(isPrimary(b)) - Number(isPrimary(a)));
  await Promise.all([
    ...printed.flatMap((path) => folders.map((folder) => add(pathFrom(folder, path), path))),
    ...searches.flatMap(({ folder, paths: own }) => (own.length === 1 ? addSole(pathFrom(folder, own[0])) : [])),
  ]);
  return found;
}

/** `room` is how many characters the host would still show. */
export async function addDefinitions(
  host: ShellHost,
  call: Call,
  found: ReadonlyMap<RequestFile, FileHits>,
  { names, all, room }: Pick<SearchRequest, 'names' | 'all' | 'room'>,
): Promise<ShellResult> {
  let left = Math.min(room, ADDED_BYTES);
  let text = '';
  const notes: string[] = [];
  for (const [file, own] of [...found].sort(
    ([a, ofA], [b, ofB]) => ofB.lines.length - ofA.lines.length || (a.path < b.path ? -1 : 1),
  )) {
    const ask = (bytes: number) => propose(host, call, { kind: 'search', own, all, names, room: bytes }, file);
    let proposal = await ask(left - HEADING_BYTES - byteLength(own.path));
    const added = proposal.change?.act === 'search' ? proposal.change.added : [];
    const source = await file.source();
    const isAllowed =
      added.length === 0 ||
      (typeof source === 'object' && (await host.mayShow(call, file.path, added, source).catch(() => false)));
    if (!isAllowed) proposal = await ask(0);
    const action = await proposal.accept();
    // A parallel call may have changed the choice, and only the lines that were checked may be shown.
    if (action.kind !== 'append' || proposal.action.kind !== 'append') continue;
    text += `\n\n${proposal.action.text}`;
    left -= byteLength(proposal.action.text);
    notes.push(proposal.action.note);
  }
  return { text, notes };
}

/** Nothing if one of the files that the command `named` has lines that look like hits, since its text must stay exact. */
export async function shortenPaths(
  host: ShellHost,
  call: Call,
  cwd: string,
  text: string,
  named: readonly RequestFile[],
): Promise<ShellResult | undefined> {
  const proposal = await propose(host, call, { kind: 'hits', text }, placeholderFile(host, cwd));
  if (proposal.action.kind !== 'replace') return undefined;
  const sources = await Promise.all(named.map((file) => file.source()));
  if (sources.some((source) => typeof source === 'object' && HIT_WITH_PATH.test(source.text))) return undefined;
  await proposal.accept();
  return { text: proposal.action.text, notes: [proposal.action.note] };
}
