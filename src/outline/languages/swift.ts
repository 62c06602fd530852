// Swift.

import { matchAt } from '../../text/chars.ts';
import { untilLineBreak } from '../code/endings.ts';
import { type Declaration, STATEMENT, type Statement } from '../code/grammar.ts';
import { asAccessor, keywordReader } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import { startsSubtest, titleAt } from '../code/tests.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import { DIRECTIVES } from '../scan/directives.ts';
import { NESTING_COMMENTS, patternEnd, text, through } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { textAt, tokenAt } from '../scan/tokens.ts';

const RAW_OPENING = /(#{1,20})("""(?=\s)|"|\/)/y;

/** `#"…"#`, `#"""…"""#` and the pattern `#/…/#`. */
const RAW = text('#', (cursor, at) => {
  const opening = matchAt(RAW_OPENING, cursor.text, at);
  return opening ? through(cursor, RAW_OPENING.lastIndex, opening[2] + opening[1]) : NO_MATCH;
});

const PATTERN = text('/', (cursor, at) =>
  '=(,:'.includes(cursor.text[cursor.before(at) - 1]) && !' ),'.includes(cursor.text[at + 1])
    ? patternEnd(cursor, at)
    : NO_MATCH,
);

function refine(statement: Statement, at: number, found: Declaration): Declaration {
  const { tokens, layout, scope } = statement;
  const last = tokens[tokens.length - 1];
  // A macro that declares something, as `#Preview("Empty cart") { … }` does.
  if (textAt(tokens, at) === '#' && last.text === '{' && scope.kind !== 'local') {
    const name = titleAt(layout.text, tokenAt(tokens, at + 2)) ?? textAt(tokens, at + 1);
    return { role: 'function', name, line: tokens[at].line, opener: last };
  }
  if (textAt(tokens, at) !== 'case') return asAccessor(statement, found);
  const others = tokens.filter((token, index) => token.isWord && textAt(tokens, index - 1) === ',');
  return scope.kind === 'local'
    ? STATEMENT
    : { ...found, name: [found.name, ...others.map(({ text }) => text)].join(', ') };
}

export const outline: Outliner = code({
  syntax: {
    literals: [
      ...NESTING_COMMENTS,
      quoted('"""', { multiline: true, hole: '\\(' }),
      quoted('"', { hole: '\\(' }),
      quoted('`', { raw: true }),
      RAW,
      PATTERN,
      DIRECTIVES,
    ],
  },
  continues: untilLineBreak,
  read: keywordReader({
    function: 'func init deinit subscript typealias associatedtype macro operator precedencegroup',
    type: 'class struct enum protocol extension actor',
    member: 'let var case',
    import: 'import',
    modifiers:
      'public private fileprivate internal open package final static class override required convenience mutating ' +
      'nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix ' +
      'infix consuming borrowing __consuming',
    nameless: 'init deinit subscript',
    refine,
  }),
  isNestedDefinition: startsSubtest,
  docs: 'lines',
});
