// Learns of compactions from the agent's transcript, so that the one PreToolUse entry is a whole install.
import { statSync } from 'node:fs';
import { readRange } from '../../../node/files.ts';
import type { Era } from '../../../policy/memory.ts';

/** Its quotes would be escaped inside any message, so only the host's own row matches. */
const BOUNDARY = '"subtype":"compact_boundary"';
const PIECE_BYTES = 4 * 1024 * 1024;

export function transcriptOf(mainTranscript: string, agent: string): string {
  return agent ? `${mainTranscript.replace(/\.jsonl$/, '')}/subagents/agent-${agent}.jsonl` : mainTranscript;
}

/** Only what was written since `last` is searched. */
export function eraIn(transcript: string, last: Era | undefined): Era {
  const size = statSync(transcript, { throwIfNoEntry: false })?.size ?? 0;
  const era = last?.era ?? 0;
  for (let from = last?.seen ?? size; from < size; from += PIECE_BYTES) {
    // One byte short of a whole boundary, so that one is found across two pieces but never twice.
    const start = Math.max(0, from - BOUNDARY.length + 1);
    const piece = readRange(transcript, start, Math.min(size, from + PIECE_BYTES) - start);
    if (piece.includes(BOUNDARY)) return { era: era + 1, seen: size };
  }
  return { era, seen: size };
}
