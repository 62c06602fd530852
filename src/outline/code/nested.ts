// The anonymous classes that are worth opening, though the function or the value around them is short.
import { matchesAt } from '../../text/chars.ts';
import { indexOf, textAt } from '../scan/tokens.ts';
import type { Declaration, Grammar, Statement } from './grammar.ts';

/** An anonymous class in a function shorter than this is a detail of that function. */
const FACTORY_LINES = 40;

/** For languages that return an instance of an anonymous class. `start` is sticky, and matches where one starts. */
export function returnedClass(start: RegExp): NonNullable<Grammar['isNestedDefinition']> {
  return ({ text, from }, line, first, last) => last - first >= FACTORY_LINES && matchesAt(start, text, from[line]);
}

/** A field whose value is an anonymous class, which starts with `keyword`, holds the methods of that class. */
export function withAnonymousClass({ tokens, scope }: Statement, field: Declaration, keyword: string): Declaration {
  const value = indexOf(tokens, '=') + 1;
  if (scope.kind === 'local' || textAt(tokens, value) !== keyword) return field;
  const brace = indexOf(tokens, '{', value);
  // `new int[] {` is an array.
  const isClass = tokens[brace]?.group && textAt(tokens, brace - 1) !== '[';
  return isClass ? { ...field, role: 'holder', opener: tokens[brace] } : field;
}
