// src/ledger/cost.ts
import { EVERY_LINE } from "../text/spans.mjs";
import { estimateTokens, TOKENS_PER_LINE_NUMBER } from "./tokens.mjs";
var NO_CAPS = {
  tokens: Infinity,
  lines: Infinity,
  bytes: Infinity,
  refusesBytes: Infinity,
  numbersLines: true
};
var LINES_AT_ONCE = 500;
function lastLineUnder({ starts, count }, { first, last }, caps) {
  let end = Math.min(last, count, first + caps.lines - 1);
  while (end > first && starts[end + 1] - starts[first] > caps.bytes) end--;
  return end;
}
function readTokens(source, caps, span = EVERY_LINE) {
  const { text, starts } = source;
  const end = lastLineUnder(source, span, caps) + 1;
  const perLine = caps.numbersLines ? TOKENS_PER_LINE_NUMBER : 0;
  let tokens = 0;
  for (let from = span.first; from < end && tokens < caps.tokens; from += LINES_AT_ONCE) {
    const to = Math.min(end, from + LINES_AT_ONCE);
    tokens += (to - from) * perLine + estimateTokens(text.slice(starts[from], starts[to]));
  }
  return Math.min(caps.tokens, Math.round(tokens));
}
function shareSaved(before, after) {
  return before === 0 ? 0 : 1 - after / before;
}
export {
  NO_CAPS,
  readTokens,
  shareSaved
};
