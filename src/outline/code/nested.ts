// The anonymous classes that are worth opening, though the function or the value around them is short.
import { matchesAt } from '../../text/chars.ts';
import { indexOf, tokenAt } from '../scan/tokens.ts';
import type { Declaration, Grammar, Statement } from './grammar.ts';

/** An anonymous class in a function shorter than this is a detail of that function. */
const FACTORY_LINES = 40;

/** For languages that return an instance of an anonymous class. `start` is sticky, and matches where one starts. */
export function returnedClass(start: RegExp): NonNullable<Grammar['isNestedDefinition']> {
  return ({ text, from }, line, first, last) => last - first >= FACTORY_LINES && matchesAt(start, text, from[line]);
}

/** A field holds the methods of each anonymous class in its value. `start` matches where one starts. */
export function withAnonymousClass(statement: Statement, field: Declaration, start: RegExp): Declaration {
  const { tokens, scope, layout, end } = statement;
  if (scope.kind === 'local' || field.role !== 'member') return field;
  const offset = layout.text.slice(tokens[0].at, layout.to[end]).search(start);
  if (offset < 0) return field;
  // A class that is the whole value shows its fields too.
  const value = indexOf(tokens, '=') + 1;
  const opener = tokenAt(tokens, value).at === tokens[0].at + offset ? tokens[indexOf(tokens, '{', value)] : undefined;
  return { ...field, role: 'holder', opener };
}
