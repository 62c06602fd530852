// R, where a function is a value that is given a name.
import { matchAt, OPEN_BRACE } from '../../text/chars.ts';
import { type Declaration, IMPORT, type Role, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { lineComment, text, through } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { type Token, textAt, tokenAt } from '../scan/tokens.ts';
import { readKnownCall, textBetween } from '../statement-text.ts';

const RAW_OPENING = /(?<=\b[rR])(["'])(-*)([([{])/y;
const CLOSERS: Readonly<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };
const KEYWORD = /^(?:if|else|for|while|repeat|function)$/;
const IMPORTS = /^(?:library|require|requireNamespace|source)$/;
const TITLED = new Map<string, Role>([
  ['describe', 'suite'],
  ['setRefClass', 'suite'],
  ...'test_that it setClass setGeneric setMethod setReplaceMethod setValidity'
    .split(' ')
    .map((word) => [word, 'function'] as const),
]);

/** `r"(…)"`, with any number of dashes between the quote and the bracket. */
const rawString = (quote: string) =>
  text(quote, (cursor, at) => {
    const [opening, , dashes, bracket] = matchAt(RAW_OPENING, cursor.text, at) ?? [];
    return opening ? through(cursor, at + opening.length, `${CLOSERS[bracket]}${dashes}${quote}`) : NO_MATCH;
  });

function continues(layout: Layout, first: number, last: number, next: number): boolean {
  const ending = layout.text[layout.to[last] - 1];
  if ('+-*/%>=~&|'.includes(ending)) return true;
  if (ending === ',') return false;
  // The body of a function or an `if` may start on the next line.
  const startsBody = layout.firstChar(next) === OPEN_BRACE || layout.indents[next] > layout.indents[first];
  return (ending === ')' && startsBody) || /^else\b/.test(layout.code(next));
}

/** The index past the `=`, `<-` or `<<-` that follows the name at `from`, or 0 if there is none. */
function pastAssignment(tokens: readonly Token[], from: number): number {
  let at = from;
  while (tokenAt(tokens, at).isWord || (at < tokens.length && '."@[:'.includes(tokens[at].text))) at++;
  if (at === from) return 0;
  if (textAt(tokens, at) === '=') return at + 1;
  while (textAt(tokens, at) === '<') at++;
  return textAt(tokens, at) === '-' && textAt(tokens, at - 1) === '<' ? at + 1 : 0;
}

function read(statement: Statement): Declaration {
  const { tokens } = statement;
  const from = tokens[0].text === ',' ? 1 : 0;
  if (KEYWORD.test(textAt(tokens, from)) && textAt(tokens, from + 1) !== '.') return STATEMENT;
  let value = pastAssignment(tokens, from);
  if (value === 0) {
    if (IMPORTS.test(tokens[0].text)) return IMPORT;
    return readKnownCall(statement, TITLED, textAt(tokens, 1) === '::' ? 2 : 0) ?? STATEMENT;
  }
  const name = textBetween(statement, tokens[from].at, tokens[value - 1].end)
    .replace(/\s*(?:=|<<?-)$/, '')
    .replace(/["'`]/g, '');
  // `a <- b <- function`
  while (!KEYWORD.test(textAt(tokens, value)) && pastAssignment(tokens, value)) value = pastAssignment(tokens, value);
  const isFunction = /^(?:function|\\)$/.test(textAt(tokens, value)) && textAt(tokens, value + 1) === '(';
  if (isFunction) return { role: 'function', name, opener: tokens[value + 2] };
  return { role: statement.end > statement.line ? 'holder' : 'member', name };
}

export const outline: Outliner = code({
  syntax: {
    literals: [
      lineComment('#'),
      ...['"', "'"].flatMap((quote) => [rawString(quote), quoted(quote, { multiline: true })]),
      quoted('`'),
    ],
  },
  continues,
  read,
  contents: ({ layout }, { open }) => (layout.text.charCodeAt(open) === OPEN_BRACE ? 'block' : 'data'),
  docs: 'any',
});
