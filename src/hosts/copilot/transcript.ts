// What Copilot CLI's log of a session tells, and its hooks' input does not: the model, the context's size, the prompt.
// It is written in batches, so it may be a call or two behind.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { readRange } from '../../node/files.ts';
import type { Situation } from '../../policy/request.ts';

const RECENT_BYTES = 2 * 1024 * 1024;

interface Entry {
  /** Set in a subagent's entries, which go into its parent's log. */
  readonly agentId?: string;
  readonly data: {
    readonly content?: string;
    readonly usage?: { readonly model?: string; readonly inputTokens?: number };
  };
}

/** The end of the log, in whole lines of JSON. A subagent has no log of its own, and gets none. */
export function recentLines(session: string): string[] {
  const home = process.env.COPILOT_HOME || join(homedir(), '.copilot');
  const path = join(home, 'session-state', basename(session), 'events.jsonl');
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  if (size === undefined) return [];
  const from = Math.max(0, size - RECENT_BYTES);
  return readRange(path, from, size - from)
    .toString()
    .split('\n')
    .slice(from > 0 ? 1 : 0, -1);
}

export function situationIn(lines: readonly string[]): Situation {
  const latest = (type: string): Entry['data'] | undefined =>
    lines
      .filter((line) => line.startsWith(`{"type":"${type}"`))
      .map((line): Entry => JSON.parse(line))
      .findLast(({ agentId }) => agentId === undefined)?.data;
  const usage = latest('session.usage_record')?.usage;
  return { model: usage?.model, contextTokens: usage?.inputTokens, prompt: latest('user.message')?.content };
}
