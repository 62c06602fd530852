// src/ledger/cost.ts
import { estimateTokens, TOKENS_PER_LINE_NUMBER } from "./tokens.mjs";
var READ_CAP = 25e3;
var READ_REFUSES_BYTES = 256 * 1024;
var PRICES = { input: 1, cacheWrite: 1.25, cacheRead: 0.1, output: 5 };
function textTokens(text) {
  return Math.round(estimateTokens(text));
}
function readTokens(source, first = 1, last = source.count, cap = READ_CAP) {
  let tokens = 0;
  for (let line = first; line <= Math.min(last, source.count) && tokens < cap; line++) {
    tokens += TOKENS_PER_LINE_NUMBER + estimateTokens(source.text, source.starts[line], source.end(line));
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
  shareSaved,
  textTokens
};
