// What the command hook learns from an agent's transcript, so that the one PreToolUse entry is a whole install.
import { statSync } from 'node:fs';
import { readRange } from '../../../node/files.ts';
import type { CallStatus, Conversation } from '../../../session/conversation.ts';
import { parseJsonLines } from '../../../text/json-lines.ts';

/** Its quotes would be escaped inside any message, so only the host's own row matches. */
const BOUNDARY = '"subtype":"compact_boundary"';
/** The host writes its transcript in batches, about ten times a second. */
const FLUSH = { tries: 20, everyMs: 25 };

interface Row {
  readonly message?: { readonly id?: string; readonly content?: string | readonly { readonly content?: unknown }[] };
}

function bytesOf(path: string): Buffer {
  const size = statSync(path, { throwIfNoEntry: false })?.size;
  return size ? readRange(path, 0, size) : Buffer.alloc(0);
}

/** The rows that hold the text. No other row is parsed. */
function rowsWith(bytes: Buffer, text: string): Row[] {
  const lines: string[] = [];
  for (let at = bytes.indexOf(text); at >= 0; ) {
    const end = bytes.indexOf('\n', at) + 1 || bytes.length;
    lines.push(bytes.toString('utf8', bytes.lastIndexOf('\n', at) + 1, end));
    at = bytes.indexOf(text, end);
  }
  return parseJsonLines(lines.join('')) as Row[];
}

const callKey = (id: string): string => `"id":${JSON.stringify(id)}`;

/** Returns once the transcript has the call, or has had time to. Only then can it tell the calls of the same turn. */
export async function waitForCall(transcript: string, id: string): Promise<void> {
  for (let tries = 0; tries < FLUSH.tries; tries++) {
    const bytes = bytesOf(transcript);
    if (bytes.length === 0 || bytes.includes(callKey(id))) return;
    await new Promise((resolve) => setTimeout(resolve, FLUSH.everyMs));
  }
}

/**
 * A transcript only grows, so it shows a compaction but not a rewind. `bookmarks` has its size at each of this agent's own
 * calls, which places those that the host has yet to write. Any other call that it lacks belongs to another session.
 */
export function conversationIn(
  transcripts: readonly string[],
  current: string,
  bookmarks: ReadonlyMap<string, number>,
): Conversation {
  const bytes = transcripts.map(bytesOf).reduce((all, more) => Buffer.concat([all, more]));
  const boundary = bytes.lastIndexOf(BOUNDARY);
  const replyOf = (id: string): string | undefined => rowsWith(bytes, callKey(id))[0]?.message?.id;
  const currentReply = replyOf(current);
  const currentTurn = currentReply ? bytes.indexOf(callKey(currentReply)) : Infinity;
  return {
    statusOf(id): CallStatus {
      const at = bytes.lastIndexOf(callKey(id));
      if (at < 0) return (bookmarks.get(id) ?? -Infinity) > boundary ? 'sent' : 'gone';
      return at < boundary ? 'gone' : at > currentTurn ? 'pending' : 'sent';
    },
    resultsWith: (text) =>
      rowsWith(bytes, JSON.stringify(text).slice(1, -1))
        .flatMap(({ message }) => (typeof message?.content === 'object' ? message.content : []))
        .flatMap(({ content }) => (typeof content === 'string' && content.includes(text) ? content : [])),
  };
}

/** Whether, since the last compaction, the host has attached a file: as instructions, or because a prompt named it. */
export function attachmentsIn(transcript: string): (path: string, as: 'instructions' | 'mention') => boolean {
  const bytes = bytesOf(transcript);
  const from = Math.max(0, bytes.lastIndexOf(BOUNDARY));
  return (path, as) => {
    const key = as === 'mention' ? '"type":"file","filename"' : '"type":"nested_memory","path"';
    return bytes.includes(`${key}:${JSON.stringify(path)}`, from);
  };
}
