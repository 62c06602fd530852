// Kotlin.
import { matchesAt } from '../../text/chars.ts';
import { untilLineBreak } from '../code/endings.ts';
import { type Declaration, declare, type Statement } from '../code/grammar.ts';
import { asAccessor, keywordReader } from '../code/keywords.ts';
import { returnedClass, withAnonymousClass } from '../code/nested.ts';
import { code } from '../code/outline.ts';
import { readVariants } from '../code/variants.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import { CHARACTER, NESTING_COMMENTS, text } from '../scan/literals.ts';
import { closedBy, closedByThreeQuotes, quoted } from '../scan/quotes.ts';
import { indexOf, textAt } from '../scan/tokens.ts';

const BLOCK_ARGUMENT = /\(\s*\{/y;
const ANONYMOUS_OBJECT = /\bobject\s*[:{]/;
const BARE_CLASS = /(?:[@\w]+ ){0,8}class \w+(?:<.*>)? *(?:\/\/|$)/my;
const CONSTRUCTOR = /(?:@[\w.]+(?:\([^()]*\))?\s+|(?:public|private|protected|internal|actual)\s+){0,8}constructor\b/y;

/** A primary constructor may stand under the name of its class with no indentation. */
const continues: typeof untilLineBreak = (layout, first, last, next) =>
  untilLineBreak(layout, first, last, next) ||
  (matchesAt(BARE_CLASS, layout.text, layout.from[first]) && matchesAt(CONSTRUCTOR, layout.text, layout.from[next]));

function refine(statement: Statement, at: number, found: Declaration): Declaration {
  const { tokens, layout } = statement;
  const keyword = textAt(tokens, at);
  if (keyword === 'object' && textAt(tokens, at - 1) === 'companion' && !tokens[at + 1]?.isWord) {
    return { ...declare('type', tokens[at], tokens[indexOf(tokens, '{', at)]), name: 'Companion' };
  }
  // A `companion { … }` block holds static members, and is no object.
  if (keyword === '{' && textAt(tokens, at - 1) === 'companion')
    return { role: 'type', name: 'Companion', opener: tokens[at] };
  // The tests of `class CartTest : FunSpec({ … })` are an argument of its base class.
  const tests =
    found.role === 'type' && tokens.find(({ at, group }) => group && matchesAt(BLOCK_ARGUMENT, layout.text, at));
  if (tests) return { ...found, opener: tests, secondBody: found.opener?.group };
  if (keyword === 'init') return { role: 'holder', name: keyword };
  if (found.role !== 'member') return readVariants(statement) ?? found;
  return withAnonymousClass(
    statement,
    indexOf(tokens, 'by') < 0 ? asAccessor(statement, found) : found,
    ANONYMOUS_OBJECT,
  );
}

const rawEnd = closedByThreeQuotes();
/** After `$$`, a hole takes two dollar signs too. */
const twoDollarsEnd = closedBy('"', { hole: '$${' });
const templateEnd = closedByThreeQuotes('${');

export const outline: Outliner = code({
  syntax: {
    literals: [
      ...NESTING_COMMENTS,
      text('"""', (cursor, at) => (cursor.text[at - 1] === '$' ? rawEnd : templateEnd)(cursor, at + 3)),
      text('$$"', (cursor, at) => (cursor.text.startsWith('""', at + 3) ? NO_MATCH : twoDollarsEnd(cursor, at + 3))),
      quoted('"', { hole: '${' }),
      quoted('`', { raw: true }),
      CHARACTER,
    ],
  },
  continues,
  read: keywordReader({
    function: 'fun constructor typealias',
    type: 'class interface object',
    member: 'val var',
    import: 'import package',
    modifiers:
      'public private protected internal open final abstract sealed override data enum annotation inner value ' +
      'inline companion const lateinit suspend operator infix tailrec external expect actual fun',
    clause: 'context',
    nameless: 'constructor',
    expressionBodies: true,
    refine,
  }),
  // The body of `fun make() = object : Cart {` holds the overrides itself.
  isNestedDefinition: returnedClass(/return object\b|override fun /y),
  docs: 'lines',
});
