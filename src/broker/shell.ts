// A shell command's result, as requests to `plan`: for the files that it printed, for its search hits, and for its log.
import { withShortPaths } from '../policy/hits.ts';
import type { Action, FileHits, RequestFile } from '../policy/request.ts';
import { type Intent, pathFrom } from '../shell/intent.ts';
import { lineCount } from '../text/spans.ts';
import { decide, LET_PASS, placeholderFile, propose } from './broker.ts';
import type { Call, Host } from './host.ts';
import { NamedFiles } from './named-files.ts';
import { filesOf, linesOf, notePrinted, printedSpans, replacePrinted } from './prints.ts';
import { addDefinitions, hitFiles, preciseHits, shortenPaths } from './searches.ts';
import type { ShellHost, ShellResult, ShellRun } from './shell-host.ts';

/** A shorter log is left whole. */
const FOLD_FROM_CHARS = 8000;
const MAX_OVERWRITES = 8;

/** False for most commands, so that an adapter can leave them alone without asking its host anything. */
export function mayChange(intent: Intent, shown: string, isCut: boolean): boolean {
  return shown !== '' && (intent.readsFiles || isCut || shown.length > FOLD_FROM_CHARS);
}

export const printsWhole = ({ files }: Intent): boolean => files.some(({ isPrintedWhole }) => isPrintedWhole);

/**
 * Of the results that `mayChange`, those whose text could. The others are only remembered, which the agent need not wait
 * for. It opens no file.
 */
export function mayRewrite(intent: Intent, shown: string, isCut: boolean, minLines: number): boolean {
  if (!intent.readsFiles) return true;
  if (!printsWhole(intent) && intent.searches.length === 0) return false;
  const lines = linesOf(shown);
  if (printsWhole(intent) && (isCut || lines.length > minLines)) return true;
  return intent.searches.length > 0 && (preciseHits(intent, lines).length > 0 || withShortPaths(shown) !== undefined);
}

/** To be asked before the command runs. */
export async function guardOverwrites(
  host: Host,
  call: Call,
  intent: Intent,
  command: string,
  cwd: string,
): Promise<Action> {
  for (const path of host.settings.shellReads ? intent.overwrites.slice(0, MAX_OVERWRITES) : []) {
    const action = await decide(host, call, pathFrom(cwd, path), { kind: 'write', via: 'shell', text: command });
    if (action.kind === 'hold') return action;
  }
  return LET_PASS;
}

async function brokerFiles(
  host: ShellHost,
  call: Call,
  intent: Intent,
  run: ShellRun,
): Promise<ShellResult | undefined> {
  const { shellReads, shellSearches } = host.settings;
  const named = new NamedFiles(host, run.cwd);
  const files = await filesOf(intent, named);
  const printedWhole = [...files].flatMap(([file, isWhole]) => (isWhole && shellReads ? file : []));
  const printed = await replacePrinted(host, call, run, printedWhole);
  const text = printed?.text ?? run.shown;
  const lines = linesOf(text);
  const isComplete = printed !== undefined || run.whole === undefined;
  const found = isComplete ? await hitFiles(intent, named, lines) : new Map<RequestFile, FileHits>();
  const all = [...found.values()];
  for (const file of new Set([...files.keys(), ...found.keys()])) {
    const spans = printed?.replaced.includes(file) ? undefined : await printedSpans(file, text, lines);
    // An agent that printed more of a file than its hits has chosen for itself what to see of it.
    if (found.has(file) && spans && lineCount(spans) <= (found.get(file)?.lines.length ?? 0)) continue;
    found.delete(file);
    if (spans?.length) await notePrinted(host, call, file, spans);
  }
  const names = intent.searches.flatMap((search) => (search.hasContext ? [] : search.names));
  const room = shellSearches ? run.maxChars - text.length : 0;
  const added = await addDefinitions(host, call, found, { names, all, room });
  const isSearch = shellSearches && intent.searches.length > 0 && isComplete;
  const shortened = isSearch ? await shortenPaths(host, call, run.cwd, text, [...files.keys()]) : undefined;
  const notes = [printed, shortened, added].flatMap((result) => result?.notes ?? []);
  return notes.length > 0 ? { text: (shortened?.text ?? text) + added.text, notes } : undefined;
}

async function foldLog(host: ShellHost, call: Call, run: ShellRun): Promise<ShellResult | undefined> {
  const output = run.whole ?? run.shown;
  // A failure stays as the host shows it, unless that is only a short preview, which would hide its errors.
  const isPreview = run.whole !== undefined && run.shown.length < FOLD_FROM_CHARS;
  if ((run.failed && !isPreview) || !host.settings.shellRuns || output.length <= FOLD_FROM_CHARS) return undefined;
  const path = await host.logPath(call);
  if (path === undefined) return undefined;
  const file = placeholderFile(host, path);
  const proposal = await propose(host, call, { kind: 'output', text: output, hostText: run.shown }, file);
  if (proposal.action.kind !== 'replace' || proposal.action.text.length > run.maxChars) return undefined;
  await host.saveLog(path, output);
  const action = await proposal.accept();
  return action.kind === 'replace' ? { text: action.text, notes: [action.note] } : undefined;
}

/** Nothing if the result stays as it is, which it also does when anything goes wrong. */
export async function brokerShell(
  host: ShellHost,
  call: Call,
  intent: Intent,
  run: ShellRun,
): Promise<ShellResult | undefined> {
  if (host.settings.disabled) return undefined;
  // What the agent printed from a file it asked for, so such an output is never folded, even if the file is a log.
  return (intent.readsFiles ? brokerFiles(host, call, intent, run) : foldLog(host, call, run)).catch(() => undefined);
}
