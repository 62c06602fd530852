// CSS. A rule is a definition, and a variable a member.

import { CLOSE_BRACE, matchesAt, SEMICOLON } from '../../text/chars.ts';
import type { Declaration, Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { type Literal, NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { blockComment, ESCAPE, text } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { textAt } from '../scan/tokens.ts';

const BARE_URL = /(?<=url)\([^"'()\n]*\)/iy;
const URL = text('(', ({ text }, at) => (matchesAt(BARE_URL, text, at) ? BARE_URL.lastIndex : NO_MATCH));
const CALLABLE = /^@(?:mixin|function|keyframes)\s+([\w-]+)/;

function continues(layout: Layout, _first: number, last: number): boolean {
  const ending = layout.lastChar(last);
  return ending !== SEMICOLON && ending !== CLOSE_BRACE;
}

function read({ layout, tokens, line, scope }: Statement): Declaration {
  const opener = tokens.find((token) => token.text === '{');
  const head = layout.text.slice(tokens[0].at, Math.min(opener?.at ?? layout.to[line], tokens[0].at + 200)).trim();
  const isAtRule = tokens[0].text === '@' && textAt(tokens, 2) !== ':';
  if (/^(\$|--)/.test(head) || (!isAtRule && head.startsWith('@'))) return { role: 'member', name: head.split(':')[0] };
  if (!opener && !(isAtRule && scope.depth === 0 && scope.kind === 'top')) return { role: 'statement' };
  const callable = CALLABLE.exec(head)?.[1];
  if (callable) return { role: 'function', name: callable, opener };
  const name = head.replace(/\s+/g, ' ').replace(/ ?;$/, '');
  // `@if … { } @else { }` is one statement with several bodies.
  if (isAtRule && tokens.some((token) => token.text === '{' && token !== opener)) return { role: 'holder', name };
  // What a rule holds is its body. Only at-rules and `:root` hold more to find.
  return { role: isAtRule || head.startsWith(':root') ? 'type' : 'function', name, opener };
}

export const stylesheet = (...more: Literal[]): Outliner =>
  code({ syntax: { literals: [blockComment('/*', '*/'), URL, ESCAPE, ...more] }, continues, read, docs: 'any' });

export const outline: Outliner = stylesheet(quoted('"'), quoted("'"));
