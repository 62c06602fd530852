// HCL, as Terraform, Packer and Nomad write it. A block is named by its type and labels: `resource.aws_vpc.main`.
import { type Declaration, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { C_COMMENTS, heredoc, lineComment } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf } from '../scan/tokens.ts';
import { headOf, textBetween } from '../statement-text.ts';

/** Blocks whose contents are names in their own right. Any other block is read as one piece. */
const HOLDERS = words('locals terraform job group build');
const ATTRIBUTE = /^"?([\w-]+)"?\s*=(?![=>])/;

function read(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  const attribute = ATTRIBUTE.exec(headOf(statement))?.[1];
  if (attribute) return { role: 'member', name: attribute };
  const brace = indexOf(tokens, '{');
  const isBlock =
    brace > 0 && tokens.slice(0, brace).every(({ isWord, text }) => isWord || text === '"' || text === '-');
  if (!isBlock || scope.kind === 'data') return STATEMENT;
  const opener = tokens[brace];
  const parts = textBetween(statement, tokens[0].at, opener.at).match(/[^\s"]+/g) ?? [];
  const name = parts.join('.');
  if (scope.kind === 'local' || (scope.kind === 'type' && parts.length === 1)) return { role: 'member', name };
  return { role: HOLDERS.has(tokens[0].text) ? 'type' : 'function', name, opener };
}

export const outline: Outliner = code({
  syntax: {
    literals: [lineComment('#'), ...C_COMMENTS, quoted('"', { hole: '${' }), heredoc(/<<-?([A-Za-z_][\w-]*)/y)],
  },
  read,
  docs: 'any',
});
