// What Copilot CLI's log of a session tells, and its hooks' input does not. It is written in batches, so it may be a
// call or two behind. A subagent has no log of its own.
import { statSync } from 'node:fs';
import { homedir } from 'node:os';
import { basename, join } from 'node:path';
import { randomId } from '../../node/context.ts';
import { readRange } from '../../node/files.ts';
import type { Call, Situation } from '../../session/context.ts';
import type { Conversation } from '../../session/conversation.ts';
import { parseJsonLines } from '../../text/json-lines.ts';

/** How much of the log's end is read: for its last entry, for the latest usage and prompt, and for the conversation. */
const [LAST_BYTES, RECENT_BYTES, CONVERSATION_BYTES] = [64 * 1024, 2 * 1024 * 1024, 32 * 1024 * 1024];
const ENTRY_ID = /"id":"([^"]+)","timestamp":/g;

interface Entry {
  readonly id: string;
  /** Set in a subagent's entries, which go into its parent's log. */
  readonly agentId?: string;
  readonly data: {
    readonly content?: string;
    readonly success?: boolean;
    readonly usage?: { readonly model?: string; readonly inputTokens?: number };
    readonly result?: { readonly content?: string };
    readonly error?: { readonly message?: string };
  };
}

export const copilotHome = (): string => process.env.COPILOT_HOME || join(homedir(), '.copilot');

function logEnd(session: string, bytes: number): string {
  const path = join(copilotHome(), 'session-state', basename(session), 'events.jsonl');
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  return size ? readRange(path, Math.max(0, size - bytes), Math.min(size, bytes)).toString() : '';
}

const idsIn = (log: string): string[] => Array.from(log.matchAll(ENTRY_ID), ([, id]) => id);

/** The main agent's entries of the types that this pattern matches. */
function entriesIn(log: string, types: string): Entry[] {
  const lines = log.match(new RegExp(`^\\{"type":"(?:${types})"[^\\n]*`, 'gm')) ?? [];
  return (parseJsonLines(lines.join('\n')) as Entry[]).filter(({ agentId }) => agentId === undefined);
}

export function situationOf(session: string): Situation {
  const log = logEnd(session, RECENT_BYTES);
  const usage = entriesIn(log, 'session.usage_record').at(-1)?.data.usage;
  const prompt = entriesIn(log, 'user.message').at(-1)?.data.content;
  return { model: usage?.model, contextTokens: usage?.inputTokens, prompt };
}

/**
 * Copilot tells a hook no id for the call, so we make one of the hook's time and of the log's last entry. A rewind
 * deletes that entry and a fork copies it. Where there is no log, the session's id takes its place.
 */
export function callAt(session: string, time: number): Call {
  return { id: `${time} ${idsIn(logEnd(session, LAST_BYTES)).at(-1) ?? session} ${randomId()}`, session, agent: '' };
}

/** The last two turns always count, since a log that is cut in every turn would have every repeat of a write held. */
function sinceLastCut(log: string): string {
  const cuts = entriesIn(log, 'session.(?:compaction_complete|truncation|context_cleared)');
  const cut = cuts.findLast(({ data }) => data.success !== false);
  const starts = [cut, entriesIn(log, 'assistant.turn_start').at(-2)];
  return log.slice(Math.min(...starts.map((entry) => (entry ? log.lastIndexOf(`"id":"${entry.id}"`) : 0))));
}

/** `compactedAt` is when the agent's latest compaction began. */
export function conversationAt({ id, session }: Call, compactedAt: number): Conversation {
  const log = sinceLastCut(logEnd(session, CONVERSATION_BYTES));
  const entries = new Set([session, ...idsIn(log)]);
  let results: string[] | undefined;
  return {
    statusOf(call) {
      const [time, entry] = call.split(' ');
      if (!entries.has(entry) || Number(time) < compactedAt) return 'gone';
      // Copilot asks about all the calls of one turn at once, and gives their hooks the same time.
      return time === id.split(' ')[0] ? 'pending' : 'sent';
    },
    resultsWith(text) {
      results ??= entriesIn(log, 'tool.execution_complete').map(
        ({ data }) => data.result?.content ?? data.error?.message ?? '',
      );
      return results.filter((result) => result.includes(text));
    },
  };
}
