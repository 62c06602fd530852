// Java.

import { matchesAt } from '../../text/chars.ts';
import { declaratorReader } from '../code/declarators.ts';
import { untilSemicolon } from '../code/endings.ts';
import { type Declaration, STATEMENT, type Statement } from '../code/grammar.ts';
import { returnedClass, withAnonymousClass } from '../code/nested.ts';
import { code } from '../code/outline.ts';
import { readVariants } from '../code/variants.ts';
import type { Outliner } from '../outline.ts';
import { C_COMMENTS, CHARACTER } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';

const CALL = /[\w$.]+\(/y;
const ANONYMOUS_CLASS = /\bnew [^;{]{1,300}\)\s*\{/;

const readJava = declaratorReader({
  types: { class: 'type', interface: 'type', record: 'type', enum: 'record' },
  imports: 'import package',
});

function read(statement: Statement): Declaration {
  const found = readVariants(statement) ?? readJava(statement);
  // `put(a, b);` in an initialiser block is a call: a method with no body has a type ahead of its name.
  const isCall =
    found.role === 'function' && !found.opener && matchesAt(CALL, statement.layout.text, statement.tokens[0].at);
  if (statement.tokens[0].text === 'new' || (isCall && statement.scope.kind !== 'list')) return STATEMENT;
  return withAnonymousClass(statement, isCall ? { ...found, role: 'member' } : found, ANONYMOUS_CLASS);
}

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, quoted('"""', { multiline: true }), quoted('"'), CHARACTER] },
  continues: untilSemicolon,
  read,
  isNestedDefinition: returnedClass(/return new [^\n;]{1,300}\{\r?\n/y),
  docs: 'lines',
});
