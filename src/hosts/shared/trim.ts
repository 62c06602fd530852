// A trim at a prompt, for a host that lets us change what a request sends. It costs the person nothing, so we do not ask.
import { homedir } from 'node:os';
import type { PastCall, Turn } from '../../session/conversation.ts';
import { shellWord } from '../../text/shell.ts';
import { type Cache, couldPay } from '../../trim/price.ts';
import { recordTrim, saveTexts } from '../../trim/record.ts';
import { CHARS_PER_TOKEN, trim } from '../../trim/trim.ts';
import { noteText } from '../../trim/words.ts';
import type { PluginContext } from './calls.ts';
import { quietly } from './plugin.ts';
import type { Request } from './requests.ts';
import { type StoredTrim, storedForm } from './stubs.ts';

/** The tools whose calls hold a subagent's report, a question, a plan or a skill. */
const KEPT_TOOLS = /task|agent|question|(?<![a-z])ask|plan|todo|skill/i;

export interface HostCall extends Pick<PastCall, 'id' | 'input' | 'result' | 'isKept'> {
  readonly tool: string;
}

export interface HostTurn extends Turn {
  readonly calls: readonly HostCall[];
}

export interface AtPrompt {
  /** With the earlier trims applied. */
  readonly turns: readonly HostTurn[];
  readonly contextTokens: number;
  readonly cache: Cache;
  requestOf(call: HostCall): Request;
  /** Puts the trim into the host's session. */
  store(trim: StoredTrim): void;
}

export const tokensIn = (texts: readonly string[]): number => texts.join('').length / CHARS_PER_TOKEN;

/** Another plugin may mask a request after we have seen it, so beside one we save no text. */
export const mayTrim = ({ settings, isAlone }: PluginContext): boolean =>
  !settings.disabled && settings.trims !== false && isAlone();

function pathsOf(request: Request): string[] {
  if (request.tool === 'read') return [request.path];
  return request.tool === 'change' ? request.changes.map(({ path }) => path) : [];
}

/** The core knows a call by one path, or by a command that starts in the project's folder. */
function forEachFile(call: PastCall, request: Request): PastCall[] {
  if (request.tool === 'shell') return [{ ...call, command: `cd ${shellWord(request.cwd)}\n${request.command}` }];
  return pathsOf(request).map((path) => ({ ...call, path }));
}

/** Returns the line for the person, or nothing if there is no trim. It throws if a text cannot be saved. */
export async function trimAtPrompt(context: PluginContext, prompt: AtPrompt): Promise<string | undefined> {
  const [{ contextTokens, cache }, { now, profile }, folder] = [prompt, context, await context.saved.folder()];
  if (!folder || !couldPay(contextTokens, cache)) return undefined;
  // A provider checks the thinking of a round of calls that is still open, so that must not be dropped.
  if (prompt.turns.at(-1)?.calls.length !== 0) return undefined;
  const requests = new Map<string, Request[]>();
  for (const call of prompt.turns.flatMap(({ calls }) => calls))
    requests.set(call.id, [prompt.requestOf(call), ...(requests.get(call.id)?.slice(0, 1) ?? [])]);
  function pastCall(call: HostCall): PastCall {
    // Some providers use an id again, and a stub is stored by id.
    const [request, namesake] = requests.get(call.id) ?? [];
    const isKept =
      call.isKept || !!namesake || KEPT_TOOLS.test(call.tool) || pathsOf(request).some(profile.isInstructions);
    return { ...call, isKept, command: request.tool === 'shell' ? request.command : undefined };
  }
  const turns = prompt.turns.map((turn) => ({ ...turn, calls: turn.calls.map(pastCall) }));
  // No host tells the size of its system prompt, so the rewrite is priced as if none of it stayed in the cache.
  const made = trim(turns, {
    contextTokens,
    standingTokens: 0,
    cache,
    now,
    folder,
    isInstructions: profile.isInstructions,
  });
  if (!made) return undefined;
  await saveTexts(made, context);
  prompt.store(storedForm(made));
  const withdrawn = made.withdrawn.flatMap((call) =>
    (requests.get(call.id) ?? []).flatMap((each) => forEachFile(call, each)),
  );
  await quietly(() => recordTrim({ ...made, withdrawn }, context, homedir()));
  return noteText(made);
}
