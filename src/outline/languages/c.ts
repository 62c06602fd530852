// C, C++ and Objective-C. One grammar reads all three, since a `.h` file may be any of them.

import { CLOSE_PAREN, COLON, isWordChar, matchAt, matchesAt, OPEN_BRACE } from '../../text/chars.ts';
import { declaratorReader, isMacro } from '../code/declarators.ts';
import { untilSemicolon } from '../code/endings.ts';
import type { Scope } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import { startsSubtest } from '../code/tests.ts';
import type { Outliner } from '../outline.ts';
import { DIRECTIVES } from '../scan/directives.ts';
import type { Layout } from '../scan/layout.ts';
import { C_COMMENTS, CHARACTER, text, through } from '../scan/literals.ts';
import { closedBy, simpleString } from '../scan/quotes.ts';
import { endsDirective, readObjectiveC } from './objective-c.ts';

const RAW_OPENING = /R"([^\s()\\"]{0,16})\(/y;
const LABEL = /(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y;
const CALL = /(\w+) *\(/y;
const CATCH = /catch *\(/y;
const stringEnd = closedBy('"');

const STRING = text(
  '"',
  (cursor, at) => {
    const raw = cursor.text[at - 1] === 'R' && matchAt(RAW_OPENING, cursor.text, at - 1);
    return raw ? through(cursor, RAW_OPENING.lastIndex, `)${raw[1]}"`) : stringEnd(cursor, at + 1);
  },
  `(?<!R)${simpleString('"')}`,
);

/** Labels, `@` directives and macro calls are whole statements with no semicolon. */
function continues(layout: Layout, first: number, last: number, next: number, scope: Scope): boolean {
  // The body of a function may be a `try` block.
  if (scope.kind !== 'local' && matchesAt(CATCH, layout.text, layout.from[next])) return true;
  if (!untilSemicolon(layout, first, last, next, scope) || endsDirective(layout, first, next)) return false;
  const { text, from, indents } = layout;
  const ending = layout.lastChar(last);
  if (ending === COLON) return !matchesAt(LABEL, text, from[first]);
  if (matchesAt(LABEL, text, from[next])) return false;
  if (ending !== CLOSE_PAREN || layout.firstChar(next) === OPEN_BRACE || indents[next] > indents[first]) return true;
  return !isWordChar(layout.firstChar(next)) || !isMacro(matchAt(CALL, text, from[first])?.[1] ?? '');
}

const readC = declaratorReader({
  types: { class: 'type', struct: 'type', union: 'type', enum: 'record', namespace: 'namespace' },
  imports: 'using import',
  isC: true,
});

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, STRING, CHARACTER, DIRECTIVES] },
  continues,
  read: (statement) => readObjectiveC(statement) ?? readC(statement),
  isNestedDefinition: startsSubtest,
  docs: 'any',
});
