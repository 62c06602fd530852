// Python. A block is the lines indented under a line that ends in a colon.

import { COLON, matchAt } from '../../text/chars.ts';
import { ANNOTATION, type Declaration, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { keywordReader, readAssignment } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Literal } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { ESCAPE, lineComment, text, wordBefore } from '../scan/literals.ts';
import { closedBy, simpleString } from '../scan/quotes.ts';
import { textAt } from '../scan/tokens.ts';

const CLASS = /class (\w+)/y;
/** A `return` is searched this far for the name of a class. */
const RETURN_LENGTH = 120;
const CLAUSES = words('else try finally except lambda');

/** Since 3.12 the holes of an f-string may hold its own quotes. Where they cannot be followed, it is a plain string. */
function string(quote: string): Literal {
  const multiline = quote.length > 1;
  const plainEnd = closedBy(quote, { multiline });
  const formattedEnd = closedBy(quote, { multiline, hole: '{' });
  return text(
    quote,
    (cursor, at) => {
      const from = at + quote.length;
      const end = plainEnd(cursor, from);
      const prefix = wordBefore(cursor.text, at);
      if (prefix === '' || !/^r?[ft]r?$/i.test(prefix)) return end;
      const body = cursor.text.slice(from, end).replace(/\{\{|\}\}/g, '');
      return body.split('{').length > body.split('}').length ? formattedEnd(cursor, from) : end;
    },
    multiline ? undefined : simpleString(quote, '{'),
  );
}

function refine(statement: Statement, at: number, found: Declaration): Declaration {
  const { tokens } = statement;
  if (tokens[0].text === '@') return ANNOTATION;
  if (found.role === 'function' && textAt(tokens, at) === 'type' && !tokens[at + 1].isWord) return STATEMENT;
  if (found.role !== 'statement') return { ...found, opener: undefined };
  if (textAt(tokens, 1) === '__name__') return { role: 'member' };
  return CLAUSES.has(tokens[0].text) ? STATEMENT : readAssignment(statement, 0);
}

/** Whether a line starts a class that the function's last line returns. */
function isReturnedClass(layout: Layout, line: number, _first: number, last: number): boolean {
  if (!layout.text.startsWith('return ', layout.from[last])) return false;
  const name = matchAt(CLASS, layout.text, layout.from[line])?.[1];
  return name !== undefined && layout.code(last).slice(0, RETURN_LENGTH).split(/\W+/).includes(name);
}

export const outline: Outliner = code({
  syntax: { literals: [lineComment('#'), ...['"""', "'''", '"', "'"].map(string), ESCAPE] },
  opensBlock: (layout, _first, last) => layout.lastChar(last) === COLON,
  read: keywordReader({ function: 'def type', type: 'class', import: 'import from', modifiers: 'async lazy', refine }),
  isNestedDefinition: isReturnedClass,
  docs: 'docstring',
});
