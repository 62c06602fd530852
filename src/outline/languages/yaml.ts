// YAML, by indentation alone. A key that has a value on its line is never opened, so no text is taken for keys.

import { isCloser, matchAt, matchesAt } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import { ownDependencies } from '../data/lockfiles.ts';
import { titlesIn } from '../data/titles.ts';
import { type Branch, outlineTree } from '../data/tree.ts';
import type { Outline } from '../outline.ts';
import { indentsOf } from '../scan/indents.ts';

interface Node extends Branch {
  /** Where its children start: the line, and the column if they start in the middle of it. */
  readonly inside?: { readonly line: number; readonly column?: number };
}

const KEY = /("[^\n]{0,999}?"|'[^\n]{0,999}?'|[^\s#"'[{][^\n]{0,999}?)[ \t]{0,40}:(?=\s|$)/y;
const NO_VALUE = /(?:[ \t]+[&!]\S*){0,2}[ \t]*(?:#|\r?\n|$)/y;
const ITEM = /-(?: +|(?=\s|$))/y;
/** A line of a Helm or Jinja template, which may stand at any column. One that indents its output is a value. */
const TEMPLATE = /\{[{%](.*\| *n?indent )?/y;
const NEW_DOCUMENT = /(?:---|\.\.\.)(?:\s|$)|%/y;

class Reader {
  private readonly source: Source;
  /** -1 for a blank line or a comment. */
  private readonly indents: Int32Array;

  constructor(source: Source) {
    this.source = source;
    this.indents = indentsOf(source);
    for (let line = 1; line <= source.count; line++) {
      if (source.text[source.starts[line] + this.indents[line]] === '#') this.indents[line] = -1;
    }
  }

  isKey(line: number): boolean {
    return this.indents[line] >= 0 && matchesAt(KEY, this.source.text, this.source.starts[line] + this.indents[line]);
  }

  /** The keys and items of every document. A document that is a Kubernetes object is one record instead. */
  roots(): Node[] {
    const { text, starts, count } = this.source;
    const documents: Node[][] = [];
    let first = 1;
    for (let line = 1; line <= count + 1; line++) {
      if (line <= count && !(this.indents[line] === 0 && matchesAt(NEW_DOCUMENT, text, starts[line]))) continue;
      documents.push(this.nodes(first, line - 1));
      first = line + 1;
    }
    return documents.flatMap((nodes) => {
      if (!['kind', 'metadata'].every((key) => nodes.some(({ name }) => name === key))) return nodes;
      const { line } = nodes[0];
      return { name: undefined, line, end: nodes[nodes.length - 1].end, inside: { line }, isDocument: true };
    });
  }

  nodes(first: number, last: number, firstColumn?: number): Node[] {
    const nodes: Node[] = [];
    for (let line = first; line <= last; line++) {
      const column = (line === first ? firstColumn : undefined) ?? this.indents[line];
      if (column < 0) continue;
      const node = this.nodeAt(line, column, last);
      if (node) nodes.push(node);
      line = node?.end ?? line;
    }
    return nodes;
  }

  private nodeAt(line: number, column: number, last: number): Node | undefined {
    const { text, starts } = this.source;
    const at = starts[line] + column;
    if (matchesAt(ITEM, text, at)) {
      const content = ITEM.lastIndex;
      const end = this.blockEnd(line, column, last, false);
      if (matchesAt(NO_VALUE, text, at + 1))
        return { name: undefined, line: Math.min(line + 1, end), end, inside: { line: line + 1 } };
      const inside = matchesAt(KEY, text, content) ? { line, column: content - starts[line] } : undefined;
      return { name: undefined, line, end, inside };
    }
    const key = matchAt(KEY, text, at);
    if (!key) return undefined;
    const isOpen = matchesAt(NO_VALUE, text, KEY.lastIndex);
    const end = this.blockEnd(line, column, last, isOpen);
    return { name: key[1].replace(/^["']|["']$/g, ''), line, end, inside: isOpen ? { line: line + 1 } : undefined };
  }

  /** The items of a list may stand at the column of their key, and so may the bracket that closes a value. */
  private blockEnd(line: number, column: number, last: number, takesItems: boolean): number {
    const { text, starts } = this.source;
    let end = line;
    for (let next = line + 1; next <= last; next++) {
      const indent = this.indents[next];
      if (indent < 0) continue;
      const at = starts[next] + indent;
      const template = indent <= column && matchAt(TEMPLATE, text, at);
      if (template) {
        if (template[1]) end = next;
        continue;
      }
      if (indent < column) break;
      if (indent === column && !isCloser(text.charCodeAt(at)) && !(takesItems && matchesAt(ITEM, text, at))) break;
      end = next;
    }
    return end;
  }
}

export function outline(source: Source): Outline {
  const reader = new Reader(source);
  const childrenOf = ({ inside, end }: Node): Node[] => (inside ? reader.nodes(inside.line, end, inside.column) : []);
  const roots = reader.roots();
  const tree = outlineTree(roots, childrenOf, (line) => reader.isKey(line), titlesIn(source, childrenOf, true));
  return { ...tree, highlights: () => ownDependencies(source, roots, childrenOf) };
}
