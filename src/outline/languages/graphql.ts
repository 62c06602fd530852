// GraphQL. Types and operations are definitions, and so are the fields of Query, Mutation and Subscription.
import { CLOSE_BRACE } from '../../text/chars.ts';
import { withBlockDocs } from '../block-docs.ts';
import { type Declaration, declare, type Scope, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Literal } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { lineComment } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf, textAt, tokenAt } from '../scan/tokens.ts';

const TYPES = words('type interface input enum union scalar schema directive');
const OPERATIONS = words('query mutation subscription fragment');
const ROOT_TYPE = /^(?:root_?)?(?:query|mutation|subscription)s?(?:_?root)?(?:_?type)?$/i;

/** Nearly every string is a description, which documents what follows it as a comment does. */
const description = (string: Literal): Literal => ({ ...string, kind: 'comment' });

function continues(layout: Layout, first: number, last: number, next: number, scope: Scope): boolean {
  const opening = layout.text[layout.from[next]];
  if (scope.kind !== 'top') return '@:('.includes(opening);
  if (layout.lastChar(last) === CLOSE_BRACE) return false;
  return '{@|&='.includes(opening) || layout.indents[next] > layout.indents[first];
}

function read({ tokens, scope }: Statement): Declaration {
  if (scope.kind !== 'top') {
    const isRootField = scope.kind === 'list' && ROOT_TYPE.test(scope.parent?.name ?? '');
    return tokens[0].isWord ? declare(isRootField ? 'function' : 'member', tokens[0]) : STATEMENT;
  }
  const at = tokens[0].text === 'extend' ? 1 : 0;
  const keyword = textAt(tokens, at);
  if (!TYPES.has(keyword) && !OPERATIONS.has(keyword)) return STATEMENT;
  const name = tokenAt(tokens, keyword === 'directive' ? at + 2 : at + 1);
  const opener = tokens[indexOf(tokens, keyword === 'union' ? '=' : '{')];
  return declare(TYPES.has(keyword) ? 'record' : 'function', name.isWord ? name : tokens[at], opener);
}

export const outline: Outliner = withBlockDocs(
  code({
    syntax: { literals: [lineComment('#'), description(quoted('"""', { multiline: true })), description(quoted('"'))] },
    continues,
    read,
    docs: 'any',
  }),
  /^\s*"/,
);
