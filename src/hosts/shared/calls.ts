// A call on its way through the core: the guard before the tool runs, and the shrinking of its result afterwards.
import { homedir } from 'node:os';
import { guardChanges, guardCommand, type Hold } from '../../guard/guard.ts';
import type { Context } from '../../session/context.ts';
import { openFile } from '../../session/files.ts';
import { intentOf } from '../../shell/intent.ts';
import { namesInPattern } from '../../shell/search.ts';
import type { ShellResult, Shown, Shrunk } from '../../shrink/result.ts';
import { shrink } from '../../shrink/shrink.ts';
import { quietly } from './plugin.ts';
import type { CommandRequest, ReadRequest, Request } from './requests.ts';
import { checkFiles, watchFiles } from './watch.ts';

export interface PluginContext extends Context {
  /** False if another plugin or hook may be loaded. It could mask a result, before us or after us. */
  isAlone(): boolean;
}

export interface CommandOutput extends Pick<ShellResult, 'failed' | 'maxChars' | 'savedAt'> {
  /** What the host says after the output, such as the exit status. It always stays. */
  readonly trailer: string;
}

export async function beforeCall(context: Context, request: Request): Promise<Hold | undefined> {
  if (request.tool === 'change') return guardChanges(context, request.changes);
  if (request.tool !== 'shell') return undefined;
  const intent = intentOf(request.command, request.cwd, homedir());
  const hold = await guardCommand(context, request.command, intent.overwrites);
  if (!hold) await watchFiles(context, request.command, intent);
  return hold;
}

export async function afterRead(
  context: PluginContext,
  { path, ...request }: ReadRequest,
  shown: Shown,
): Promise<Shrunk | undefined> {
  const file = await openFile(context, path);
  return shrink({ ...request, file, shown, mayUseDisk: async () => context.isAlone() }, context);
}

async function shrinkOutput(
  context: PluginContext,
  intent: ShellResult['intent'],
  whole: string,
  { trailer, maxChars, ...output }: CommandOutput,
): Promise<Shrunk | undefined> {
  const shown = { text: whole.slice(0, whole.length - trailer.length), maxChars: maxChars - trailer.length };
  const mayUseDisk = async (): Promise<boolean> => context.isAlone();
  const shrunk = await shrink({ tool: 'shell', intent, ...output, ...shown, mayUseDisk }, context);
  return shrunk && { ...shrunk, text: shrunk.text + trailer };
}

/** `text` is all of the result. A command that was stopped has no `output`. */
export async function afterCommand(
  context: PluginContext,
  { command, cwd }: CommandRequest,
  text: string,
  output: CommandOutput | 'still running' | undefined,
): Promise<Shrunk | undefined> {
  const intent = intentOf(command, cwd, homedir());
  const losses = (await quietly(() => checkFiles(context, command, intent, output === 'still running'))) ?? [];
  const shrunk =
    typeof output === 'object' ? await quietly(() => shrinkOutput(context, intent, text, output)) : undefined;
  if (losses.length === 0) return shrunk;
  return { text: [shrunk?.text ?? text, ...losses].join('\n\n'), notes: shrunk?.notes ?? [] };
}

/** The names that a call searches for, which a later skeleton favours. */
export function searchedBy(request: Request): readonly string[] {
  if (request.tool === 'search') return namesInPattern(request.pattern);
  return request.tool === 'shell' ? intentOf(request.command, request.cwd, homedir()).searched : [];
}
