// src/outline/languages/haskell-literals.ts
import { isWordChar, matchAt, matchesAt } from "../../text/chars.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { CHARACTER, comment, text } from "../scan/literals.mjs";
var SYMBOL = "[-!#$%&*+./<=>?@\\\\^|~:]";
var LINE_COMMENT = new RegExp(`(?<!${SYMBOL})--+(?!${SYMBOL})|(?<!${SYMBOL})--[|^] `, "y");
var STRING_PIECE = /[^"\\\n]*(?:\\\s+\\|\\.)?/y;
var QUASI_QUOTE = /\[[a-z_A-Z][\w.']{0,60}\|(?![^\n|]{0,60}<-)/y;
var BLOCK_COMMENT = comment("{-", (cursor, at) => {
  const marks = /\{-|-\}/g;
  marks.lastIndex = at;
  let depth = 0;
  for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
    depth += mark[0] === "{-" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return cursor.unclosed();
});
var STRING = text('"', ({ text: text2 }, at) => {
  let end = at + 1;
  while (matchesAt(STRING_PIECE, text2, end) && STRING_PIECE.lastIndex > end) end = STRING_PIECE.lastIndex;
  return text2[end] === '"' ? end + 1 : end;
});
var QUOTATION = text("[", (cursor, at) => {
  const opening = matchAt(QUASI_QUOTE, cursor.text, at);
  if (!opening) return NO_MATCH;
  const close = cursor.text.indexOf("|]", at + opening[0].length);
  return close < 0 ? cursor.giveUp(at, cursor.text.length) : close + 2;
});
var HASKELL_LITERALS = [
  comment("--", (cursor, at) => matchesAt(LINE_COMMENT, cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH),
  BLOCK_COMMENT,
  // A line for the C preprocessor.
  comment("#", (cursor, at) => at === 0 || cursor.text[at - 1] === "\n" ? cursor.lineEnd(at) : NO_MATCH),
  STRING,
  // A name may end in a prime.
  text("'", (cursor, at) => isWordChar(cursor.text.charCodeAt(at - 1)) ? NO_MATCH : CHARACTER.end(cursor, at)),
  QUOTATION
];
export {
  HASKELL_LITERALS,
  SYMBOL
};
