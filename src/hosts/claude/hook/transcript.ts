// What the command hook learns from an agent's transcript, so that the one PreToolUse entry is a whole install.
import { statSync } from 'node:fs';
import { readRange } from '../../../node/files.ts';
import type { Position } from '../../../policy/events.ts';

/** Its quotes would be escaped inside any message, so only the host's own row matches. */
const BOUNDARY = '"subtype":"compact_boundary"';
const PIECE_BYTES = 4 * 1024 * 1024;

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

export function transcriptOf(mainTranscript: string, agent: string): string {
  return agent ? `${mainTranscript.replace(/\.jsonl$/, '')}/subagents/agent-${agent}.jsonl` : mainTranscript;
}

/** Where `text` last stands in the file, if it ends between the offsets `from` and `to`. Otherwise -1. */
function lastIndexIn(path: string, text: string, from = 0, to = sizeOf(path)): number {
  for (let end = to; end > from; end -= PIECE_BYTES) {
    // One byte short of the whole text, so that it is found across two pieces.
    const start = Math.max(0, Math.max(from, end - PIECE_BYTES) - Buffer.byteLength(text) + 1);
    const at = readRange(path, start, end - start).lastIndexOf(text);
    if (at >= 0) return start + at;
  }
  return -1;
}

/** Only what was written since `last` is searched. */
export function positionIn(transcript: string, last: Position | undefined): Position {
  const size = sizeOf(transcript);
  const wasCompacted = lastIndexIn(transcript, BOUNDARY, last?.bookmark ?? size, size) >= 0;
  return { compactions: (last?.compactions ?? 0) + Number(wasCompacted), bookmark: size };
}

export function transcriptHas(transcript: string, text: string): boolean {
  return lastIndexIn(transcript, JSON.stringify(text).slice(1, -1)) >= 0;
}

/** Whether, since the last compaction, the host has attached the file: as instructions, or because a prompt named it. */
export function wasAttached(transcript: string, path: string, as: 'instructions' | 'mention'): boolean {
  const key = as === 'mention' ? '"type":"file","filename"' : '"type":"nested_memory","path"';
  return lastIndexIn(transcript, `${key}:${JSON.stringify(path)}`, Math.max(0, lastIndexIn(transcript, BOUNDARY))) >= 0;
}
