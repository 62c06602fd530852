// src/outline/languages/yaml.ts
import { isCloser, matchAt, matchesAt } from "../../text/chars.mjs";
import { ownDependencies } from "../data/lockfiles.mjs";
import { titlesIn } from "../data/titles.mjs";
import { outlineTree } from "../data/tree.mjs";
import { indentsOf } from "../scan/indents.mjs";
var KEY = /("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]{0,40}:(?=\s|$)/y;
var NO_VALUE = /(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y;
var ITEM = /-(?: +|(?=\s|$))/y;
var NEW_DOCUMENT = /(?:---|\.\.\.)(?:\s|$)|%/y;
var Reader = class {
  constructor(source) {
    this.source = source;
    this.indents = indentsOf(source);
    for (let line = 1; line <= source.count; line++) {
      if (source.text[source.starts[line] + this.indents[line]] === "#") this.indents[line] = -1;
    }
  }
  isKey(line) {
    return this.indents[line] >= 0 && matchesAt(KEY, this.source.text, this.source.starts[line] + this.indents[line]);
  }
  /** The keys and items of every document. A document that is a Kubernetes object is one record instead. */
  roots() {
    const { text, starts, count } = this.source;
    const documents = [];
    let first = 1;
    for (let line = 1; line <= count + 1; line++) {
      if (line <= count && !(this.indents[line] === 0 && matchesAt(NEW_DOCUMENT, text, starts[line]))) continue;
      documents.push(this.nodes(first, line - 1));
      first = line + 1;
    }
    return documents.flatMap((nodes) => {
      if (!["kind", "metadata"].every((key) => nodes.some(({ name }) => name === key))) return nodes;
      const { line } = nodes[0];
      return { name: void 0, line, end: nodes[nodes.length - 1].end, inside: { line }, isDocument: true };
    });
  }
  nodes(first, last, firstColumn) {
    const nodes = [];
    for (let line = first; line <= last; line++) {
      const column = (line === first ? firstColumn : void 0) ?? this.indents[line];
      if (column < 0) continue;
      const node = this.nodeAt(line, column, last);
      if (node) nodes.push(node);
      line = node?.end ?? line;
    }
    return nodes;
  }
  nodeAt(line, column, last) {
    const { text, starts } = this.source;
    const at = starts[line] + column;
    if (matchesAt(ITEM, text, at)) {
      const content = ITEM.lastIndex;
      const end2 = this.blockEnd(line, column, last, false);
      if (matchesAt(NO_VALUE, text, at + 1))
        return { name: void 0, line: Math.min(line + 1, end2), end: end2, inside: { line: line + 1 } };
      const inside = matchesAt(KEY, text, content) ? { line, column: content - starts[line] } : void 0;
      return { name: void 0, line, end: end2, inside };
    }
    const key = matchAt(KEY, text, at);
    if (!key) return void 0;
    const isOpen = matchesAt(NO_VALUE, text, KEY.lastIndex);
    const end = this.blockEnd(line, column, last, isOpen);
    return { name: key[1].replace(/^["']|["']$/g, ""), line, end, inside: isOpen ? { line: line + 1 } : void 0 };
  }
  /** The items of a list may stand at the column of their key, and so may the bracket that closes a value. */
  blockEnd(line, column, last, takesItems) {
    const { text, starts } = this.source;
    let end = line;
    for (let next = line + 1; next <= last; next++) {
      const indent = this.indents[next];
      if (indent < 0) continue;
      if (indent < column) break;
      const at = starts[next] + indent;
      if (indent === column && !isCloser(text.charCodeAt(at)) && !(takesItems && matchesAt(ITEM, text, at))) break;
      end = next;
    }
    return end;
  }
};
function outline(source) {
  const reader = new Reader(source);
  const childrenOf = ({ inside, end }) => inside ? reader.nodes(inside.line, end, inside.column) : [];
  const roots = reader.roots();
  const tree = outlineTree(roots, childrenOf, (line) => reader.isKey(line), titlesIn(source, childrenOf, true));
  return { ...tree, highlights: () => ownDependencies(source, roots, childrenOf) };
}
export {
  outline
};
