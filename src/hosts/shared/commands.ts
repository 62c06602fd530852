// A shell command, and a host's own search tool, which is brokered as the `grep -n` that it stands for.
import type { Call, Host } from '../../broker/host.ts';
import { NamedFiles } from '../../broker/named-files.ts';
import { linesOf } from '../../broker/prints.ts';
import { addDefinitions, hitFiles, shortenPaths } from '../../broker/searches.ts';
import { brokerShell, guardOverwrites, mayChange } from '../../broker/shell.ts';
import type { ShellHost, ShellRun } from '../../broker/shell-host.ts';
import { loadSource } from '../../policy/files.ts';
import { type Intent, intentOf } from '../../shell/intent.ts';
import { namesInPattern } from '../../shell/search.ts';
import type { Rewrite } from './reads.ts';

export interface CommandOutput extends Omit<ShellRun, 'whole'> {
  /** What the host says after the output, such as the exit status. It is not in `shown`, and it always stays. */
  readonly trailer: string;
  /** If the host has cut the output: the file that has all of it, and the part that is in `shown`. */
  readonly saved?: { readonly path: string; readonly part: string };
}

/** Why the command is held, or nothing. */
export async function guardCommand(host: Host, call: Call, command: string, cwd: string): Promise<string | undefined> {
  const action = await guardOverwrites(host, call, intentOf(command), command, cwd);
  return action.kind === 'hold' ? action.text : undefined;
}

/** Nothing if it is too large to scan, or if another plugin has changed the part that is shown, perhaps to mask it. */
async function wholeOutput(host: Host, path: string, part: string): Promise<string | undefined> {
  const source = await loadSource(host, await host.stat(path), host.profile.scanBytes);
  const shown = part.trim();
  return typeof source === 'object' && shown !== '' && source.text.includes(shown) ? source.text : undefined;
}

export async function brokerCommand(
  host: ShellHost,
  call: Call,
  intent: Intent,
  { trailer, saved, ...run }: CommandOutput,
): Promise<Rewrite | undefined> {
  if (host.settings.disabled || !mayChange(intent, run.shown, saved !== undefined)) return undefined;
  const whole = saved && (await wholeOutput(host, saved.path, saved.part));
  if (saved && whole === undefined) return undefined;
  const result = await brokerShell(host, call, intent, { ...run, whole, maxChars: run.maxChars - trailer.length });
  return result && { ...result, text: result.text + trailer };
}

/** `paths` are what it searched, and `folder` is where the paths of its hits start. */
export function searchIntent(pattern: string, hasContext: boolean, paths: readonly string[] = [], folder = ''): Intent {
  const searches = [{ names: namesInPattern(pattern), paths, hasContext, folder }];
  return { files: [], searches, overwrites: [], readsFiles: true };
}

/** `hits` is the result in the form `path:line:text`. The model gets the host's own form, and what we add after it. */
export async function brokerSearch(
  host: ShellHost,
  call: Call,
  intent: Intent,
  { cwd, shown, maxChars }: Pick<ShellRun, 'cwd' | 'shown' | 'maxChars'>,
  hits: string,
): Promise<Rewrite | undefined> {
  const { disabled, shellSearches } = host.settings;
  if (disabled) return undefined;
  const found = await hitFiles(intent, new NamedFiles(host, cwd), linesOf(hits));
  const names = intent.searches.flatMap((search) => search.names);
  const room = shellSearches ? maxChars - shown.length : 0;
  const added = await addDefinitions(host, call, found, { names, all: [...found.values()], room });
  const shortened = shellSearches ? await shortenPaths(host, call, cwd, shown, []) : undefined;
  const notes = [...(shortened?.notes ?? []), ...added.notes];
  return notes.length > 0 ? { text: (shortened?.text ?? shown) + added.text, notes } : undefined;
}
