// Shell. Only braces nest: a `case` pattern has a parenthesis with no partner.

import { matchAt, matchesAt } from '../../text/chars.ts';
import { type Declaration, IMPORT, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { type Cursor, NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { comment, ESCAPE, heredoc, text } from '../scan/literals.ts';
import { closedBy, quoted } from '../scan/quotes.ts';
import { indexOf } from '../scan/tokens.ts';

const FUNCTION = /function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y;
const VARIABLE = /(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y;
const TITLE = /(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y;
const SOURCE = /(?:source|\.) /y;
const ARITHMETIC = /\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;

/** The offset past the `close` of `$(…)` or `${…}`, in which quotes start afresh. */
function expansionEnd(cursor: Cursor, at: number, open: string, close: string): number {
  const { text } = cursor;
  let depth = 0;
  for (let i = at + 1; i < text.length; i++) {
    const char = text[i];
    if (char === open && (open === '(' || depth === 0)) depth++;
    else if (char === close && --depth === 0) return i + 1;
    else if (char === '\n' && cursor.heredocs) i = cursor.heredocsEnd(i);
    else if ((open === '(' ? '\\"\'`$#<' : '\\"$').includes(char)) i = Math.max(i, cursor.literalEnd(i) - 1);
    // In "${name:-it's}" an apostrophe is just that; in ${name//'}'} it quotes.
    else if (char === "'" && text[i + 2] === "'") i += 2;
  }
  return cursor.unclosed();
}

const STRING = text('"', (cursor, at) => {
  const { text } = cursor;
  for (let i = at + 1; i < text.length; i++) {
    const char = text[i];
    if (char === '"') return i + 1;
    if (char === '\\') i++;
    else if (char === '`' || (char === '$' && text[i + 1] !== "'")) i = Math.max(i, cursor.literalEnd(i) - 1);
  }
  return cursor.unclosed();
});

function read({ layout, line, tokens }: Statement): Declaration {
  const { text, from } = layout;
  const header = matchAt(FUNCTION, text, from[line]) ?? matchAt(TITLE, text, from[line]);
  if (header) {
    const opener = tokens[indexOf(tokens, '{')];
    return { role: 'function', name: header[1] ?? header[2], opener: opener ?? tokens[tokens.length - 1] };
  }
  const variable = layout.indents[line] === 0 && matchAt(VARIABLE, text, from[line]);
  if (variable) return { role: 'member', name: variable[1] ?? variable[2] };
  return matchesAt(SOURCE, text, from[line]) ? IMPORT : STATEMENT;
}

const escapingEnd = closedBy("'", { multiline: true });
const isHeader = (layout: Layout, line: number): boolean => matchesAt(FUNCTION, layout.text, layout.from[line]);

export const outline: Outliner = code({
  syntax: {
    literals: [
      comment('#', (cursor, at) => (at === 0 || /[\s;&]/.test(cursor.text[at - 1]) ? cursor.lineEnd(at) : NO_MATCH)),
      text('$((', ({ text }, at) => (matchesAt(ARITHMETIC, text, at + 1) ? ARITHMETIC.lastIndex : NO_MATCH)),
      text('((', ({ text }, at) => (matchesAt(ARITHMETIC, text, at) ? ARITHMETIC.lastIndex : NO_MATCH)),
      text('$(', (cursor, at) => expansionEnd(cursor, at, '(', ')')),
      text('${', (cursor, at) => expansionEnd(cursor, at, '{', '}')),
      text("$'", (cursor, at) => escapingEnd(cursor, at + 2)),
      STRING,
      quoted("'", { multiline: true, raw: true }),
      quoted('`', { multiline: true }),
      text('<<<', (_cursor, at) => at + 3),
      heredoc(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
      ESCAPE,
    ],
    brackets: '{}',
  },
  continues: (layout, first, last, next) =>
    first === last &&
    '{('.includes(layout.text[layout.from[next]]) &&
    isHeader(layout, first) &&
    !layout.code(first).endsWith('}'),
  opensBlock: () => true,
  opening: /\($/,
  closing: /\)/y,
  read,
  docs: 'any',
});
