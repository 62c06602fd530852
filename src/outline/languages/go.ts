// Go. Declarations come alone or grouped under one keyword.
import { type Declaration, declare, type Statement } from '../code/grammar.ts';
import { keywordReader } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import { readTitledCall, startsSubtest } from '../code/tests.ts';
import type { Outliner } from '../outline.ts';
import type { Layout } from '../scan/layout.ts';
import { C_COMMENTS, CHARACTER } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf, type Token, textAt, tokenAt } from '../scan/tokens.ts';

const RECEIVER = /(\w+)(?:\[.*\])?\s*\)$/;

const bodyOf = (tokens: readonly Token[]): Token | undefined =>
  tokens.find(({ text }, i) => text === '{' && !/^(struct|interface)$/.test(textAt(tokens, i - 1)));

function readFunction({ tokens, layout }: Statement): Declaration {
  const [, receiver, name] = tokens;
  if (receiver.isWord) return declare('function', receiver, bodyOf(tokens));
  if (!name?.isWord || !'(['.includes(textAt(tokens, 3) || ' ')) return { role: 'statement' };
  const owner = RECEIVER.exec(layout.text.slice(receiver.at, Math.min(receiver.end, receiver.at + 200)))?.[1];
  return { ...declare('function', name, bodyOf(tokens)), name: `${owner}.${name.text}` };
}

function refine(statement: Statement, _at: number, found: Declaration): Declaration {
  const { tokens, scope } = statement;
  const [first] = tokens;
  if (scope.kind === 'list' || scope.kind === 'type') {
    const isMethod = scope.kind === 'type' && textAt(tokens, 1) === '(';
    return declare(isMethod ? 'function' : 'member', first);
  }
  if (!scope.keyword && tokenAt(tokens, 1).group && /^(import|const|var|type)$/.test(first.text)) {
    return { role: 'holder', opener: tokens[1], keyword: first.text };
  }
  if (first.text === 'func' && tokens.length > 1) return readFunction(statement);
  if (found.role === 'record') return indexOf(tokens, 'interface') > 0 ? { ...found, role: 'type' } : found;
  const value = indexOf(tokens, '=') + 1;
  // Ginkgo's `var _ = Describe(…)`
  if (found.name === '_') return readTitledCall(statement, value) ?? found;
  if (value === 0 || textAt(tokens, value) !== 'func' || tokens.at(-1)?.text === '(') return found;
  return { role: 'function', name: found.name ?? first.text, opener: bodyOf(tokens) };
}

/** Go ends a statement at every line break but one after an operator. */
const continues = (layout: Layout, first: number, last: number, next: number): boolean =>
  layout.indents[next] > layout.indents[first] && '+|&=.,'.includes(layout.text[layout.to[last] - 1]);

export const outline: Outliner = code({
  syntax: { literals: [...C_COMMENTS, quoted('"'), quoted('`', { multiline: true, raw: true }), CHARACTER] },
  continues,
  read: keywordReader({ function: 'func', record: 'type', member: 'const var', import: 'import package', refine }),
  isNestedDefinition: startsSubtest,
  docs: 'any',
});
