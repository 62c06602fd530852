// src/ledger/cost.ts
import { estimateTokens, TOKENS_PER_LINE_NUMBER } from "./tokens.mjs";
var READ_CAP = 25e3;
var READ_REFUSES_BYTES = 256 * 1024;
var LINES_AT_ONCE = 500;
var PRICES = { input: 1, cacheWrite: 1.25, cacheRead: 0.1, output: 5 };
function readTokens({ text, starts, count }, first = 1, last = count, cap = READ_CAP) {
  const end = Math.floor(Math.min(last, count)) + 1;
  let tokens = 0;
  for (let from = Math.floor(first); from < end && tokens < cap; from += LINES_AT_ONCE) {
    const to = Math.min(end, from + LINES_AT_ONCE);
    tokens += (to - from) * TOKENS_PER_LINE_NUMBER + estimateTokens(text.slice(starts[from], starts[to]));
  }
  return Math.min(cap, Math.round(tokens));
}
function shareSaved(before, after) {
  return before === 0 ? 0 : 1 - after / before;
}
export {
  PRICES,
  READ_CAP,
  READ_REFUSES_BYTES,
  readTokens,
  shareSaved
};
