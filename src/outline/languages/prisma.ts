// Prisma's schema. Each block is a definition, and its lines are fields.
import { declare } from '../code/grammar.ts';
import { keywordReader } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { C_COMMENTS } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, quoted('"')] },
  read: keywordReader({
    record: 'model view type enum datasource generator',
    refine: ({ tokens, scope }, _at, found) => (scope.kind === 'top' ? found : declare('member', tokens[0])),
  }),
  docs: 'any',
});
