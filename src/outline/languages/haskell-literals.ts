// Haskell's comments, strings and quasi-quotes.
import { isWordChar, matchAt, matchesAt } from '../../text/chars.ts';
import { type Literal, NO_MATCH } from '../scan/cursor.ts';
import { CHARACTER, comment, text } from '../scan/literals.ts';

/** A character of an operator, as part of a pattern. */
export const SYMBOL = '[-!#$%&*+./<=>?@\\\\^|~:]';
const LINE_COMMENT = new RegExp(`(?<!${SYMBOL})--+(?!${SYMBOL})|(?<!${SYMBOL})--[|^] `, 'y');
/** A backslash before white space opens a gap, which the next backslash closes. */
const STRING_PIECE = /[^"\\\n]*(?:\\\s+\\|\\.)?/y;
/** `[name|`, unless it opens a list comprehension such as `[x|x <- xs]`. */
const QUASI_QUOTE = /\[[a-z_A-Z][\w.']{0,60}\|(?![^\n|]{0,60}<-)/y;

const BLOCK_COMMENT = comment('{-', (cursor, at) => {
  const marks = /\{-|-\}/g;
  marks.lastIndex = at;
  let depth = 0;
  for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
    depth += mark[0] === '{-' ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return cursor.unclosed();
});

const STRING = text('"', ({ text }, at) => {
  let end = at + 1;
  while (matchesAt(STRING_PIECE, text, end) && STRING_PIECE.lastIndex > end) end = STRING_PIECE.lastIndex;
  return text[end] === '"' ? end + 1 : end;
});

const QUOTATION = text('[', (cursor, at) => {
  const opening = matchAt(QUASI_QUOTE, cursor.text, at);
  if (!opening) return NO_MATCH;
  const close = cursor.text.indexOf('|]', at + opening[0].length);
  return close < 0 ? cursor.giveUp(at, cursor.text.length) : close + 2;
});

export const HASKELL_LITERALS: readonly Literal[] = [
  comment('--', (cursor, at) => (matchesAt(LINE_COMMENT, cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH)),
  BLOCK_COMMENT,
  // A line for the C preprocessor.
  comment('#', (cursor, at) => (at === 0 || cursor.text[at - 1] === '\n' ? cursor.lineEnd(at) : NO_MATCH)),
  STRING,
  // A name may end in a prime.
  text("'", (cursor, at) => (isWordChar(cursor.text.charCodeAt(at - 1)) ? NO_MATCH : CHARACTER.end(cursor, at))),
  QUOTATION,
];
