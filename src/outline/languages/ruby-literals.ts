// Ruby's strings. Most of their openers are operators too, so what stands before them decides.

import { isWordChar, matchAt, matchesAt } from '../../text/chars.ts';
import { type Cursor, type Literal, NO_MATCH } from '../scan/cursor.ts';
import {
  comment,
  ESCAPE,
  heredoc,
  lineComment,
  startsLine,
  terminatorEnd,
  text,
  wordBefore,
} from '../scan/literals.ts';
import { closedBy, quoted } from '../scan/quotes.ts';

const INTERPOLATED = { multiline: true, hole: '#{' };
const PERCENT = /%([qQwWiIrsx]?)([^\w\s])/y;
const CHARACTER = /\?(?:\\.|[^\w\s])(?!\w)/y;
const BEFORE_A_VALUE = /^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;

/** After a word, `puts /x/` passes a literal, while `a / b` and `a/b` divide. */
function expectsValue(cursor: Cursor, at: number): boolean {
  const { text } = cursor;
  if (startsLine(text, at)) return true;
  const end = cursor.before(at);
  if (!isWordChar(text.charCodeAt(end - 1)))
    return !')]}"\'.$'.includes(text[end - 1]) && !(text[end - 1] === ':' && end === at);
  const word = wordBefore(text, end);
  return BEFORE_A_VALUE.test(word) || (word !== 'def' && end < at && !' ='.includes(text[at + 1]));
}

function operand(quote: string): Literal {
  const end = closedBy(quote, INTERPOLATED);
  return text(quote, (cursor, at) => (expectsValue(cursor, at) ? end(cursor, at + 1) : NO_MATCH));
}

const PERCENT_LITERAL = text('%', (cursor, at) => {
  const opening = matchAt(PERCENT, cursor.text, at);
  if (!opening || !expectsValue(cursor, at)) return NO_MATCH;
  const [{ length }, , open] = opening;
  const close = ')]}>'['([{<'.indexOf(open)] ?? open;
  let depth = 1;
  for (let i = at + length; i < cursor.text.length; i++) {
    const char = cursor.text[i];
    if (char === '\\') i++;
    else if (char === close && --depth === 0) return i + 1;
    else if (char === open) depth++;
  }
  return cursor.giveUp(at, cursor.text.length);
});

export const RUBY_LITERALS: readonly Literal[] = [
  lineComment('#'),
  comment('=begin', (cursor, at) =>
    startsLine(cursor.text, at) ? terminatorEnd(cursor, at, '=end', false) : NO_MATCH,
  ),
  comment('__END__', ({ text }, at) => (startsLine(text, at) ? text.length : NO_MATCH)),
  // `$"` and `$'` are special variables, and open no string.
  text('$', ({ text }, at) => ('"\'`/\\'.includes(text[at + 1] ?? ' ') ? at + 2 : NO_MATCH)),
  quoted('"', INTERPOLATED),
  quoted("'", { multiline: true }),
  operand('`'),
  operand('/'),
  text('?', (cursor, at) =>
    matchesAt(CHARACTER, cursor.text, at) && expectsValue(cursor, at) ? CHARACTER.lastIndex : NO_MATCH,
  ),
  PERCENT_LITERAL,
  heredoc(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),
  ESCAPE,
];
