// What is worth finding inside a function that is too short to be opened.
import { matchesAt } from '../../text/chars.ts';
import type { Grammar } from './grammar.ts';

/** An anonymous class in a function shorter than this is a detail of that function. */
const FACTORY_LINES = 40;

/** For languages that return an instance of an anonymous class. `start` is sticky, and matches where one starts. */
export function returnedClass(start: RegExp): NonNullable<Grammar['isNestedDefinition']> {
  return ({ text, from }, line, first, last) => last - first >= FACTORY_LINES && matchesAt(start, text, from[line]);
}
