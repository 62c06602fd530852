// Kotlin.
import { untilLineBreak } from '../code/endings.ts';
import { type Declaration, declare, type Statement } from '../code/grammar.ts';
import { asAccessor, keywordReader } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { CHARACTER, NESTING_COMMENTS, text } from '../scan/literals.ts';
import { closedByThreeQuotes, quoted } from '../scan/quotes.ts';
import { indexOf, textAt } from '../scan/tokens.ts';

function refine(statement: Statement, at: number, found: Declaration): Declaration {
  const { tokens, layout } = statement;
  const keyword = textAt(tokens, at);
  if (keyword === 'object' && textAt(tokens, at - 1) === 'companion' && !tokens[at + 1]?.isWord) {
    return { ...declare('type', tokens[at], tokens[indexOf(tokens, '{', at)]), name: 'Companion' };
  }
  if (found.name === '"') return { ...found, name: layout.text.slice(tokens[at + 1].at + 1, tokens[at + 1].end - 1) };
  if (keyword === 'init') return { role: 'member' };
  return indexOf(tokens, 'by') < 0 ? asAccessor(statement, found) : found;
}

const rawEnd = closedByThreeQuotes();
const templateEnd = closedByThreeQuotes('${');

export const outline: Outliner = code({
  syntax: {
    literals: [
      ...NESTING_COMMENTS,
      text('"""', (cursor, at) => (cursor.text[at - 1] === '$' ? rawEnd : templateEnd)(cursor, at + 3)),
      quoted('"', { hole: '${' }),
      quoted('`', { raw: true }),
      CHARACTER,
    ],
  },
  continues: untilLineBreak,
  read: keywordReader({
    function: 'fun constructor typealias',
    type: 'class interface object',
    member: 'val var',
    import: 'import package',
    modifiers:
      'public private protected internal open final abstract sealed override data enum annotation inner value ' +
      'inline companion const lateinit suspend operator infix tailrec external expect actual fun',
    nameless: 'constructor',
    expressionBodies: true,
    refine,
  }),
  docs: 'lines',
});
