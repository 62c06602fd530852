// src/hosts/claude/hook/transcript.ts
import { statSync } from "node:fs";
import { readRange } from "../../../node/files.mjs";
var BOUNDARY = '"subtype":"compact_boundary"';
var PIECE_BYTES = 4 * 1024 * 1024;
function transcriptOf(mainTranscript, agent) {
  return agent ? `${mainTranscript.replace(/\.jsonl$/, "")}/subagents/agent-${agent}.jsonl` : mainTranscript;
}
function eraIn(transcript, last) {
  const size = statSync(transcript, { throwIfNoEntry: false })?.size ?? 0;
  const era = last?.era ?? 0;
  for (let from = last?.seen ?? size; from < size; from += PIECE_BYTES) {
    const start = Math.max(0, from - BOUNDARY.length + 1);
    const piece = readRange(transcript, start, Math.min(size, from + PIECE_BYTES) - start);
    if (piece.includes(BOUNDARY)) return { era: era + 1, seen: size };
  }
  return { era, seen: size };
}
export {
  eraIn,
  transcriptOf
};
