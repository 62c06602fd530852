// src/ledger/tokens.ts
var LOWER = 0;
var UPPER = 1;
var DIGIT = 2;
var SPACE = 3;
var FEED = 4;
var MARK = 5;
var OTHER = 6;
var STARTS = [1, 1, 1, 0, 1, 1, 1];
var GOES_ON = [0, 0, 0, 0, 0, 0, 0];
var TOKENS_PER_LINE_NUMBER = 2;
function kindOf(code) {
  if (code >= 97 && code <= 122) return LOWER;
  if (code <= 32) return code === 10 ? FEED : SPACE;
  if (code >= 65 && code <= 90) return UPPER;
  if (code >= 48 && code <= 57) return DIGIT;
  return code < 128 ? MARK : OTHER;
}
function estimateTokens(text, from = 0, to = text.length) {
  let tokens = 0;
  let previous = FEED;
  for (let at = from; at < to; at++) {
    const kind = kindOf(text.charCodeAt(at));
    tokens += kind === previous || kind === LOWER && previous === UPPER ? GOES_ON[kind] : STARTS[kind];
    previous = kind;
  }
  return tokens;
}
export {
  TOKENS_PER_LINE_NUMBER,
  estimateTokens,
  kindOf
};
