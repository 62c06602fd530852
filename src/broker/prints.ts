// The files that a command printed. One that it printed whole is a plain read, and a part of one is a ranged read.
import type { RequestFile } from '../policy/request.ts';
import type { Intent } from '../shell/intent.ts';
import { type Stretch, spansIn, wholeFileBeside, wholeFileIn } from '../shell/printed.ts';
import { EVERY_LINE, type Span } from '../text/spans.ts';
import { type Proposal, propose } from './broker.ts';
import type { Call } from './host.ts';
import type { NamedFiles } from './named-files.ts';
import type { ShellHost, ShellResult, ShellRun } from './shell-host.ts';

interface Print extends Stretch {
  readonly file: RequestFile;
}

interface Replacement extends Print {
  readonly text: string;
  readonly proposal: Proposal;
}

export const linesOf = (output: string): string[] => output.split('\n').map((line) => line.trimEnd());

/** Each file once, and whether any command printed it whole. */
export async function filesOf(intent: Intent, named: NamedFiles): Promise<Map<RequestFile, boolean>> {
  const files = new Map<RequestFile, boolean>();
  const lists = await Promise.all(intent.files.map(({ path }) => named.openAll(path)));
  for (const [i, list] of lists.entries())
    for (const file of list) files.set(file, intent.files[i].isPrintedWhole || (files.get(file) ?? false));
  return files;
}

function spliced(output: string, replacements: readonly Replacement[]): string {
  let text = '';
  let at = 0;
  for (const { from, to, text: skeleton } of replacements) {
    const before = output.slice(at, from);
    // A file with no line feed at its end runs into what follows it, which a skeleton must not.
    text += before + (/(?:^|\n)$/.test(before) ? '' : '\n') + skeleton + (/^\s*$/.test(output[to] ?? '') ? '' : '\n');
    at = to;
  }
  return text + output.slice(at);
}

/**
 * Where the output holds each file whole, in the output's order. No two overlap. The longest file is placed first, so
 * that one which it contains cannot take a part of its place.
 */
async function wholePrints(output: string, files: readonly RequestFile[]): Promise<Print[]> {
  const prints: Print[] = [];
  for (const file of files.toSorted((a, b) => b.size - a.size)) {
    const source = await file.source();
    const stretch = typeof source === 'string' ? undefined : wholeFileBeside(output, source, prints);
    if (stretch) prints.push({ ...stretch, file });
  }
  return prints.sort((a, b) => a.from - b.from);
}

/** Nothing unless some file gets its skeleton, and the host would then show all of the output. */
export async function replacePrinted(
  host: ShellHost,
  call: Call,
  run: ShellRun,
  files: readonly RequestFile[],
): Promise<(ShellResult & { readonly replaced: readonly RequestFile[] }) | undefined> {
  const output = run.whole ?? run.shown;
  const replacements: Replacement[] = [];
  for (const print of await wholePrints(output, files)) {
    const shown = { spans: run.whole === undefined ? [EVERY_LINE] : [] };
    const proposal = await propose(host, call, { kind: 'read', via: 'shell', shown }, print.file);
    if (proposal.action.kind === 'replace') replacements.push({ ...print, text: proposal.action.text, proposal });
    else await proposal.accept();
  }
  if (replacements.length === 0 || spliced(output, replacements).length > run.maxChars) return undefined;
  const accepted: Replacement[] = [];
  const notes: string[] = [];
  for (const replacement of replacements) {
    const action = await replacement.proposal.accept();
    if (action.kind !== 'replace') continue;
    accepted.push(replacement);
    notes.push(action.note);
  }
  const text = spliced(output, accepted);
  return accepted.length > 0 && text.length <= run.maxChars
    ? { text, notes, replaced: accepted.map(({ file }) => file) }
    : undefined;
}

/** The lines of the file that an output holds. */
export async function printedSpans(file: RequestFile, output: string, lines: readonly string[]): Promise<Span[]> {
  const source = await file.source();
  if (typeof source === 'string') return [];
  return wholeFileIn(output, source) ? [{ first: 1, last: source.count }] : spansIn(lines, source);
}

export async function notePrinted(
  host: ShellHost,
  call: Call,
  file: RequestFile,
  spans: readonly Span[],
): Promise<void> {
  const source = await file.source();
  const shown = { spans, lines: typeof source === 'string' ? undefined : source.count };
  await (await propose(host, call, { kind: 'read', via: 'shell', range: spans[0], shown }, file)).accept();
}
