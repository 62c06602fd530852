// src/ledger/tokens.ts
var PIECE = /[ -/:-@[-`{-~]?(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,5})|\d{1,3}| ?[!-/:-@[-`{-~]{1,4}\r?\n?|\r?\n|[ \t]{1,64}(?= )|./gs;
var TOKENS_PER_LINE_NUMBER = 1.7;
function estimateTokens(text) {
  const markers = text.split("\u22EF").length - 1;
  return text.replace(PIECE, ".").length + markers;
}
export {
  TOKENS_PER_LINE_NUMBER,
  estimateTokens
};
