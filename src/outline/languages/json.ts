// JSON, with or without comments.

import { isCloser, matchAt, OPEN_BRACE } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import { ownDependencies } from '../data/lockfiles.ts';
import { titlesIn } from '../data/titles.ts';
import { type Branch, outlineTree } from '../data/tree.ts';
import type { Outline } from '../outline.ts';
import { CODE, type Group, type Layout } from '../scan/layout.ts';
import { lex } from '../scan/lex.ts';
import type { Syntax } from '../scan/lexicon.ts';
import { C_COMMENTS } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';

interface Node extends Branch {
  readonly group: Group | undefined;
}

const SYNTAX: Syntax = { literals: [...C_COMMENTS, quoted('"'), quoted("'")] };
const KEY = /[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;

function keyAt({ text, from }: Layout, line: number): string | undefined {
  const key = matchAt(KEY, text, from[line]);
  return key ? (key[1] ?? key[2] ?? key[3]) : undefined;
}

function childrenOf(layout: Layout, outer: Group | undefined): Node[] {
  let group = outer;
  while (group?.inner) group = group.inner;
  if (!group) return [];
  const { endLine } = group;
  const isObject = layout.text.charCodeAt(group.open) === OPEN_BRACE;
  const children: Node[] = [];
  for (let first = layout.nextCode(group.line + 1, endLine); first <= endLine; ) {
    if (first === endLine && isCloser(layout.firstChar(first))) break;
    const end = layout.reach(first, endLine);
    const name = isObject ? keyAt(layout, first) : undefined;
    let line = first;
    while (!isObject && line < end && !layout.hasWords(line)) line++;
    if (!isObject || name !== undefined)
      children.push({ name, line, end, group: first < end ? layout.groups[first] : undefined });
    first = layout.nextCode(end + 1, endLine);
  }
  return children;
}

export function outline(source: Source): Outline {
  const layout = lex(source, SYNTAX);
  const first = layout.nextCode(1, source.count);
  const roots = childrenOf(layout, layout.groups[first]);
  const name = roots.length > 0 ? keyAt(layout, first) : undefined;
  if (name !== undefined) roots.unshift({ name, line: first, end: first, group: undefined });
  const children = ({ group }: Node): Node[] => childrenOf(layout, group);
  const tree = outlineTree(roots, children, (line) => layout.kinds[line] === CODE, titlesIn(source, children, false));
  return { ...tree, highlights: () => ownDependencies(source, roots, children) };
}
