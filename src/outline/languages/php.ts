// PHP. The page around the code is text.

import { COLON, matchAt, matchesAt } from '../../text/chars.ts';
import { untilSemicolon } from '../code/endings.ts';
import { type Declaration, declare, STATEMENT, type Statement } from '../code/grammar.ts';
import { keywordReader } from '../code/keywords.ts';
import { returnedClass } from '../code/nested.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { type Cursor, NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { blockComment, comment, terminatorEnd, text } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf, textAt } from '../scan/tokens.ts';

const HEREDOC = /<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y;
const LINE_COMMENT = /[^\n]*?(?=\?>|\n|$)/y;
const DECLARATION = /(?:function|class|final|abstract) /y;

/** From `from` to just past the next opening tag. */
function pageEnd({ text }: Cursor, from: number): number {
  const tag = text.indexOf('<?', from);
  if (tag < 0) return text.length;
  return tag + (text.slice(tag, tag + 5).toLowerCase() === '<?php' ? 5 : 2);
}

function lineCommentEnd({ text }: Cursor, at: number): number {
  return matchesAt(LINE_COMMENT, text, at) ? LINE_COMMENT.lastIndex : NO_MATCH;
}

function refine({ tokens, scope }: Statement, at: number, found: Declaration): Declaration {
  if (found.role === 'function' && found.name === '(') return STATEMENT;
  if (textAt(tokens, at) === 'case' && scope.kind !== 'list') return STATEMENT;
  // A constant may have a type ahead of its name.
  if (textAt(tokens, at) === 'const') return declare('member', tokens[Math.max(at, indexOf(tokens, '=') - 1)]);
  if (found.role !== 'statement') return found;
  if (textAt(tokens, at) === 'define') return { role: 'member' };
  const variable = tokens.find((token) => token.text.startsWith('$'));
  if (!variable || scope.kind !== 'type') return found;
  // A property with a block of hooks counts as a function.
  const last = tokens[tokens.length - 1];
  return last.text === '{' && last.group ? declare('function', variable, last) : declare('member', variable);
}

/** `if (…):` and a statement that a closing tag ends have no semicolon. */
const continues: typeof untilSemicolon = (layout: Layout, first, last, next, scope) =>
  untilSemicolon(layout, first, last, next, scope) &&
  (!matchesAt(DECLARATION, layout.text, layout.from[next]) || (layout.lastChar(last) !== COLON && next === last + 1));

export const outline: Outliner = code({
  syntax: {
    literals: [
      comment('//', lineCommentEnd),
      comment('#', (cursor, at) => (cursor.text[at + 1] === '[' ? NO_MATCH : lineCommentEnd(cursor, at))),
      blockComment('/*', '*/'),
      comment('?>', pageEnd),
      text('<<<', (cursor, at) => {
        const tag = matchAt(HEREDOC, cursor.text, at)?.[1];
        return tag ? terminatorEnd(cursor, HEREDOC.lastIndex, tag, false) : NO_MATCH;
      }),
      comment('<', (cursor, at) => (cursor.before(at) === 0 ? pageEnd(cursor, at) : NO_MATCH)),
      quoted("'", { multiline: true }),
      quoted('"', { multiline: true }),
      quoted('`', { multiline: true }),
    ],
  },
  continues,
  read: keywordReader({
    function: 'function',
    type: 'class interface trait',
    record: 'enum',
    namespace: 'namespace',
    member: 'const case',
    import: 'use require require_once include include_once',
    modifiers: 'public private protected static abstract final readonly var',
    refine,
  }),
  isNestedDefinition: returnedClass(/return new class\b/y),
  docs: 'lines',
});
