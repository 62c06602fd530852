// Perl's strings, patterns and comments. What a mark opens depends on the word or the operator ahead of it.
import { isWordChar, matchesAt, pastRun } from '../../text/chars.ts';
import { type Cursor, type Literal, NO_MATCH } from '../scan/cursor.ts';
import { heredoc, lineComment, text, wordBefore } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';

const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}', '<': '>' };
const QUOTE_OPERATOR = /^(?:q[qwrx]?|m|(s|tr|y))$/;
const BEFORE_A_PATTERN = /^(?:split|if|elsif|unless|while|until|and|or|not|xor|return|grep|map|when|like|unlike)$/;
const POD_END = /\n=cut\b.*/g;
const END_OF_CODE = /__(?:END|DATA)__\b/y;
const SPACES = /\s*/y;

/** The offset past the mark that closes the one at `at`. Brackets nest. */
function delimitedEnd(cursor: Cursor, at: number): number {
  const { text } = cursor;
  const open = text[at];
  const close = CLOSERS[open] ?? open;
  let depth = 1;
  for (let next = at + 1; next < text.length; next++) {
    const char = text[next];
    if (char === '\\') next++;
    else if (char === close && --depth === 0) return next + 1;
    else if (char === open) depth++;
  }
  return cursor.giveUp(at, text.length);
}

/** The word that ends at `end`, unless it is a variable, a method, a file test, a sub or the flags of a pattern. */
function operatorBefore(text: string, end: number): string {
  const word = wordBefore(text, end);
  const start = end - word.length;
  return /(?:[@%&*#/}\\-]|->|::|\bsub +)$/.test(text.slice(Math.max(0, start - 8), start)) ? '' : word;
}

/** `q(…)`, `m|…|`, `s{…}{…}` and the like, from their first delimiter. */
function quoteOperatorEnd(cursor: Cursor, at: number): number {
  const { text } = cursor;
  const end = text[at - 1] === ' ' && !'#,:'.includes(text[at]) ? at - 1 : at;
  if (!'qwrxmsy'.includes(text[end - 1] ?? ' ')) return NO_MATCH;
  const operator = QUOTE_OPERATOR.exec(operatorBefore(text, end));
  if (!operator || text.startsWith('::', at)) return NO_MATCH;
  const first = delimitedEnd(cursor, at);
  if (first === NO_MATCH || !operator[1]) return first;
  return delimitedEnd(cursor, CLOSERS[text[at]] ? pastRun(SPACES, text, first) : first - 1);
}

/** A slash opens a pattern where a value is expected, and divides anywhere else. */
const PATTERN = text('/', (cursor, at) => {
  const end = cursor.before(at);
  const opens = isWordChar(cursor.text.charCodeAt(end - 1))
    ? BEFORE_A_PATTERN.test(operatorBefore(cursor.text, end))
    : '~(,=!&|?:;{['.includes(cursor.text[end - 1] ?? ';');
  return opens ? delimitedEnd(cursor, at) : NO_MATCH;
});

const startsColumn = (text: string, at: number): boolean => at === 0 || text[at - 1] === '\n';

/** Text that Perl skips whatever it holds. Unlike a comment, it is not cut short in a damaged file. */
const skipped = (open: string, end: Literal['end']): Literal => ({ open, kind: 'directive', end });

const POD = skipped('=', ({ text }, at) => {
  if (!startsColumn(text, at) || !/[a-z]/.test(text[at + 1] ?? '')) return NO_MATCH;
  POD_END.lastIndex = Math.max(0, at - 1);
  return POD_END.test(text) ? POD_END.lastIndex : text.length;
});

export const PERL_LITERALS: readonly Literal[] = [
  // `$#list`, `$"` and `$]` are variables, and open or close nothing.
  ...[...'#"\'`/([]'].map((mark) => text(`$${mark}`, (_cursor, at) => at + 2)),
  heredoc(/<<~?(?: *"([^"\n]+)"| *'([^'\n]+)'|\\?([A-Za-z_]\w*))/y),
  ...[...'([{</|!#,\'"~%^@:'].map((mark) => text(mark, quoteOperatorEnd)),
  lineComment('#'),
  POD,
  skipped('__', ({ text }, at) =>
    startsColumn(text, at) && matchesAt(END_OF_CODE, text, at) ? text.length : NO_MATCH,
  ),
  ...['"', "'", '`'].map((quote) => quoted(quote, { multiline: true })),
  PATTERN,
];
