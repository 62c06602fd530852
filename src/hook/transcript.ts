// Learns of compactions from the agent's transcript, so that the one PreToolUse entry is a whole install.
import { statSync } from 'node:fs';
import type { Era } from '../broker/memory.ts';
import { readRange } from '../node/files.ts';

/** Its quotes would be escaped inside any message, so only the host's own row matches. */
const BOUNDARY = '"subtype":"compact_boundary"';
const PIECE_BYTES = 4 * 1024 * 1024;

export function transcriptOf(mainTranscript: string, agent: string): string {
  return agent ? `${mainTranscript.replace(/\.jsonl$/, '')}/subagents/agent-${agent}.jsonl` : mainTranscript;
}

/** The era is the offset of the latest boundary. Only what was written since `last` is searched. */
export function eraIn(transcript: string, last: Era | undefined): Era {
  const size = statSync(transcript, { throwIfNoEntry: false })?.size ?? 0;
  let era = last?.era ?? 0;
  for (let from = last?.seen ?? size; from < size; from += PIECE_BYTES) {
    const start = Math.max(0, from - BOUNDARY.length);
    const found = readRange(transcript, start, Math.min(size, from + PIECE_BYTES) - start).lastIndexOf(BOUNDARY);
    if (found >= 0) era = start + found + 1;
  }
  return { era, seen: size };
}
