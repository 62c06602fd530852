// src/outline/languages/json.ts
import { isCloser, matchAt, OPEN_BRACE } from "../../text/chars.mjs";
import { ownDependencies } from "../data/lockfiles.mjs";
import { titlesIn } from "../data/titles.mjs";
import { outlineTree } from "../data/tree.mjs";
import { CODE } from "../scan/layout.mjs";
import { lex } from "../scan/lex.mjs";
import { C_COMMENTS } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
var SYNTAX = { literals: [...C_COMMENTS, quoted('"'), quoted("'")] };
var KEY = /[,{\s]{0,9}(?:"((?:[^"\\\n]|\\.){0,500})"|'([^'\n]{0,500})'|([\w$]{1,500}))\s*:/y;
function keyAt({ text, from }, line) {
  const key = matchAt(KEY, text, from[line]);
  return key ? key[1] ?? key[2] ?? key[3] : void 0;
}
function childrenOf(layout, outer) {
  let group = outer;
  while (group?.inner) group = group.inner;
  if (!group) return [];
  const { endLine } = group;
  const isObject = layout.text.charCodeAt(group.open) === OPEN_BRACE;
  const children = [];
  for (let first = layout.nextCode(group.line + 1, endLine); first <= endLine; ) {
    if (first === endLine && isCloser(layout.firstChar(first))) break;
    const end = layout.reach(first, endLine);
    const name = isObject ? keyAt(layout, first) : void 0;
    let line = first;
    while (!isObject && line < end && !layout.hasWords(line)) line++;
    if (!isObject || name !== void 0)
      children.push({ name, line, end, group: first < end ? layout.groups[first] : void 0 });
    first = layout.nextCode(end + 1, endLine);
  }
  return children;
}
function outline(source) {
  const layout = lex(source, SYNTAX);
  const first = layout.nextCode(1, source.count);
  const roots = childrenOf(layout, layout.groups[first]);
  const name = roots.length > 0 ? keyAt(layout, first) : void 0;
  if (name !== void 0) roots.unshift({ name, line: first, end: first, group: void 0 });
  const children = ({ group }) => childrenOf(layout, group);
  const tree = outlineTree(roots, children, (line) => layout.kinds[line] === CODE, titlesIn(source, children, false));
  return { ...tree, highlights: () => ownDependencies(source, roots, children) };
}
export {
  outline
};
