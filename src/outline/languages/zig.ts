// Zig, where a type is a constant, or what a function returns.
import { matchesAt, SEMICOLON } from '../../text/chars.ts';
import { type Declaration, declare, IMPORT, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Layout } from '../scan/layout.ts';
import { CHARACTER, lineComment, text } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf, type Token, textAt, tokenAt } from '../scan/tokens.ts';
import { headOf, unquoted } from '../statement-text.ts';

const MODIFIERS = words('pub export extern inline noinline threadlocal comptime packed "');
const CONTAINERS = words('struct enum union opaque');
const NEXT_STRING_LINE = /\n[ \t]*\\\\/y;

/** Lines that each start with `\\`. */
const LINES_STRING = text('\\\\', (cursor, at) => {
  let end = cursor.lineEnd(at);
  while (matchesAt(NEXT_STRING_LINE, cursor.text, end)) end = cursor.lineEnd(end + 1);
  return end;
});

function continues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.lastChar(last) === SEMICOLON) return false;
  return layout.indents[next] > layout.indents[first] || /^(?:else\b|\{)/.test(layout.code(next));
}

/** `name` or `@"any name"`. */
function nameAt(statement: Statement, at: number): string {
  const { tokens } = statement;
  return unquoted(statement, tokenAt(tokens, textAt(tokens, at) === '@' ? at + 1 : at));
}

/** If the value at `at` is a type with fields or declarations, the brace that opens it. */
function containerAt(tokens: readonly Token[], at: number): Token | undefined {
  const keyword = /^(?:extern|packed)$/.test(textAt(tokens, at)) ? at + 1 : at;
  return CONTAINERS.has(textAt(tokens, keyword)) ? tokens[indexOf(tokens, '{', keyword)] : undefined;
}

function readVariable(statement: Statement, at: number): Declaration {
  const { tokens } = statement;
  const name = nameAt(statement, at + 1);
  const value = indexOf(tokens, '=') + 1;
  if (/^@(?:import|cImport)\(/.test(headOf(statement, value))) return IMPORT;
  const opener = containerAt(tokens, value);
  if (opener) return { role: 'type', name, opener };
  const isErrorSet = textAt(tokens, value) === 'error' && textAt(tokens, value + 1) === '{';
  if (isErrorSet) return { role: 'record', name, opener: tokens[value + 1] };
  // A longer value may hold types, as when `switch` chooses one for the platform.
  return { role: statement.end > statement.line ? 'holder' : 'member', name };
}

function read(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  let at = 0;
  while (MODIFIERS.has(textAt(tokens, at))) at++;
  const keyword = textAt(tokens, at);
  const last = tokens[tokens.length - 1];
  const body = last.text === '{' ? last : undefined;
  if (keyword === 'fn' && textAt(tokens, at + 1) !== '(') {
    const makesType = textAt(tokens, tokens.length - 2) === 'type';
    return { role: body && makesType ? 'namespace' : 'function', name: nameAt(statement, at + 1), opener: body };
  }
  if (keyword === 'test' && body) {
    return { role: 'function', name: tokens.length > 2 ? nameAt(statement, at + 1) : 'test', opener: body };
  }
  if (keyword === 'const' || keyword === 'var') return readVariable(statement, at);
  if (keyword === 'usingnamespace') return IMPORT;
  const returned = keyword === 'return' && scope.kind === 'top' && containerAt(tokens, at + 1);
  if (returned) return { role: 'holder', opener: returned };
  const isField = tokenAt(tokens, at).isWord && ':,='.includes(textAt(tokens, at + 1)) && scope.kind !== 'data';
  return isField ? declare('member', tokens[at]) : STATEMENT;
}

export const outline: Outliner = code({
  syntax: { literals: [lineComment('//'), LINES_STRING, quoted('"'), CHARACTER] },
  continues,
  read,
  docs: 'lines',
});
