// Protocol Buffers.
import { untilSemicolon } from '../code/endings.ts';
import { type Declaration, declare, STATEMENT, type Statement } from '../code/grammar.ts';
import { keywordReader } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { C_COMMENTS } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf } from '../scan/tokens.ts';

function refine({ tokens, scope }: Statement, _at: number, found: Declaration): Declaration {
  // The value of an option is data, whose keys may be spelled like keywords.
  if (scope.kind === 'data' || scope.kind === 'local' || tokens[0].text === 'option') return STATEMENT;
  const equals = indexOf(tokens, '=');
  const isField = scope.kind !== 'top' && equals > 0 && !(found.opener && found.opener.at < tokens[equals].at);
  return isField ? declare('member', tokens[equals - 1]) : found;
}

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, quoted('"'), quoted("'")] },
  continues: untilSemicolon,
  read: keywordReader({
    function: 'rpc',
    type: 'message service extend oneof',
    record: 'enum',
    import: 'import package syntax edition',
    modifiers: 'export local',
    refine,
  }),
  contents: () => 'data',
  docs: 'any',
});
