// A command's output: the files that it may have printed, its parts, and the lines of a file that a text holds.
import type { Context } from '../session/context.ts';
import { type OpenFile, openFile, sourceOf } from '../session/files.ts';
import type { Intent, Print } from '../shell/intent.ts';
import { type Stretch, spansIn, wholeFileBeside, wholeFileIn } from '../shell/printed.ts';
import { baseName, foldersAbove } from '../text/paths.ts';
import { EVERY_LINE, LAST_LINE, type Span } from '../text/spans.ts';
import type { Part, ShellResult } from './result.ts';
import { passesUnscanned, SHELL_CAPS } from './split.ts';

const MAX_FILES = 24;
const EXTENTS: readonly Print['extent'][] = ['hits', 'part', 'whole'];

/** Each file once, with the most that any command set out to print of it. */
export type PrintedFiles = ReadonlyMap<OpenFile, Print['extent']>;

/** Only a glob in the last name of a path is expanded. */
async function expanded({ path, isGlob }: Print, { files }: Context): Promise<string[]> {
  if (!isGlob) return [path];
  const [folder] = foldersAbove(path);
  const [{ expandGlob }, entries] = await Promise.all([import('../session/globs.ts'), files.list(`${folder}/`)]);
  const names = expandGlob(
    baseName(path),
    entries.map(({ name }) => name),
  );
  // A shell leaves a glob that matches nothing as it is, as it does `[id].ts`.
  return names.length > 0 ? names.map((name) => `${folder}/${name}`) : [path];
}

/** Regular files only, and within the budget of one call. */
export async function printedFiles({ prints }: Intent, context: Context): Promise<PrintedFiles> {
  const named = prints.slice(0, 2 * MAX_FILES);
  const lists = await Promise.all(named.map((print) => expanded(print, context)));
  const wanted = lists.flatMap((paths, i) => paths.map((path) => ({ path, extent: named[i].extent })));
  const paths = [...new Set(wanted.map(({ path }) => path))].slice(0, MAX_FILES);
  const opened = await Promise.all(paths.map((path) => openFile(context, path).catch(() => undefined)));
  const byRealPath = new Map<string, OpenFile>();
  const printed = new Map<OpenFile, Print['extent']>();
  let bytesLeft = context.profile.scanBytes;
  for (const { path, extent } of wanted) {
    const found = opened[paths.indexOf(path)];
    if (found?.kind !== 'file') continue;
    if (!byRealPath.has(found.realPath) && found.size <= bytesLeft) {
      bytesLeft -= found.size;
      byRealPath.set(found.realPath, found);
    }
    const file = byRealPath.get(found.realPath);
    if (file && EXTENTS.indexOf(extent) >= EXTENTS.indexOf(printed.get(file) ?? 'hits')) printed.set(file, extent);
  }
  return printed;
}

/** The saved file of an output that is past the host's cap, and its text if that is within the budget. */
export async function savedOutput(
  result: ShellResult,
  context: Context,
): Promise<{ saved: OpenFile; text?: string } | undefined> {
  if (result.savedAt === undefined || !(await result.mayUseDisk())) return undefined;
  const saved = await openFile(context, result.savedAt);
  if (saved.kind !== 'file') return undefined;
  if (saved.size > context.profile.scanBytes) return { saved };
  // It is decoded here, since an output may hold a NUL.
  return { saved, text: new TextDecoder().decode(await context.files.read(saved.realPath, saved.size)).trimEnd() };
}

/** The longest file is placed first, so that one which it contains cannot take a part of its place. */
export async function splitOutput(
  output: string,
  wasCut: boolean,
  printed: PrintedFiles,
  context: Context,
): Promise<Part[]> {
  const whole = [...printed].flatMap(([file, extent]) =>
    extent === 'whole' && context.settings.shellReads ? file : [],
  );
  const places: (Stretch & { file: OpenFile })[] = [];
  for (const file of whole.sort((a, b) => b.size - a.size)) {
    const source = (await passesUnscanned(file, context)) ? undefined : await sourceOf(file);
    const stretch = source && wholeFileBeside(output, source, places);
    if (stretch) places.push({ ...stretch, file });
  }
  const parts: Part[] = [];
  let at = 0;
  for (const { from, to, file } of places.sort((a, b) => a.from - b.from)) {
    parts.push({ kind: 'text', text: output.slice(at, from) });
    parts.push({ kind: 'file', file, text: output.slice(from, to), caps: wasCut ? undefined : SHELL_CAPS });
    at = to;
  }
  return [...parts, { kind: 'text', text: output.slice(at) }];
}

/** The lines of the file that `text` holds. `lines` are those of `text`, with no white space at their ends. */
export async function spansPrinted(file: OpenFile, text: string, lines: readonly string[]): Promise<Span[]> {
  const source = await sourceOf(file);
  if (!source) return [];
  if (wholeFileIn(text, source)) return [EVERY_LINE];
  return spansIn(lines, source).map((span) => (span.last >= source.count ? { ...span, last: LAST_LINE } : span));
}
