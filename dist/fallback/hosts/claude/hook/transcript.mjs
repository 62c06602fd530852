// src/hosts/claude/hook/transcript.ts
import { statSync } from "node:fs";
import { readRange } from "../../../node/files.mjs";
var BOUNDARY = '"subtype":"compact_boundary"';
var PIECE_BYTES = 4 * 1024 * 1024;
var sizeOf = (path) => statSync(path, { throwIfNoEntry: false })?.size ?? 0;
function transcriptOf(mainTranscript, agent) {
  return agent ? `${mainTranscript.replace(/\.jsonl$/, "")}/subagents/agent-${agent}.jsonl` : mainTranscript;
}
function lastIndexIn(path, text, from = 0, to = sizeOf(path)) {
  for (let end = to; end > from; end -= PIECE_BYTES) {
    const start = Math.max(0, Math.max(from, end - PIECE_BYTES) - Buffer.byteLength(text) + 1);
    const at = readRange(path, start, end - start).lastIndexOf(text);
    if (at >= 0) return start + at;
  }
  return -1;
}
function positionIn(transcript, last) {
  const size = sizeOf(transcript);
  const wasCompacted = lastIndexIn(transcript, BOUNDARY, last?.bookmark ?? size, size) >= 0;
  return { compactions: (last?.compactions ?? 0) + Number(wasCompacted), bookmark: size };
}
function transcriptHas(transcript, text) {
  return lastIndexIn(transcript, JSON.stringify(text).slice(1, -1)) >= 0;
}
function wasAttached(transcript, path, as) {
  const key = as === "mention" ? '"type":"file","filename"' : '"type":"nested_memory","path"';
  return lastIndexIn(transcript, `${key}:${JSON.stringify(path)}`, Math.max(0, lastIndexIn(transcript, BOUNDARY))) >= 0;
}
export {
  positionIn,
  transcriptHas,
  transcriptOf,
  wasAttached
};
