// Pairs brackets as the lexer meets them. In a damaged file, indentation says where an unclosed one ends.
import { CLOSE_BRACE, closerOf } from '../../text/chars.ts';
import type { Group, Layout } from './layout.ts';

/** Brackets nested deeper than this are only counted. */
const MAX_DEPTH = 1000;
/** How many unclosed brackets one closer may leave behind. */
const MAX_SKIPPED = 16;
const NEXT_INDENT = /[^\n]{0,200}\n(?:[ \t\r]*\n)*([ \t]*)/y;

export class Brackets {
  depth = 0;
  /** The indentation of the statement that the current line is part of. */
  indent = 0;
  private readonly layout: Layout;
  private readonly repairs: boolean;
  /** The offsets of the open brackets, and the groups of those that earlier lines opened. */
  private readonly offsets: number[] = [];
  private readonly groups: Group[] = [];

  constructor(layout: Layout, repairs: boolean) {
    this.layout = layout;
    this.repairs = repairs;
  }

  open(at: number): void {
    if (this.depth < MAX_DEPTH) this.offsets[this.depth] = at;
    this.depth++;
  }

  close(at: number, code: number, line: number): void {
    if (this.depth <= MAX_DEPTH) {
      const partner = this.repairs ? this.likelyPartner(at, code, line) : this.depth - 1;
      if (partner < 0 || !this.pairs(partner, code)) {
        this.layout.cursor.damaged = true;
        return;
      }
      this.unwind(partner + 1, line - 1);
    }
    const group = --this.depth < this.groups.length ? this.groups.pop() : undefined;
    if (group === undefined) return;
    group.close = at;
    group.endLine = line;
    if (group.indent < this.indent) this.indent = group.indent;
  }

  /** Brackets still open at the end of their line become groups. The rest need no record. */
  endLine(line: number): void {
    let outer: Group | undefined;
    while (this.groups.length < this.depth && this.groups.length < MAX_DEPTH) {
      const open = this.offsets[this.groups.length];
      const group: Group = { open, close: open, line, endLine: line, indent: this.indent, inner: undefined };
      if (outer) outer.inner = group;
      else this.layout.groups[line] = group;
      this.groups.push(group);
      outer = group;
    }
  }

  endFile(): void {
    if (this.depth > 0) this.layout.cursor.damaged = true;
    if (this.repairs) this.unwind(0, this.layout.source.count);
  }

  /** Gives up on the brackets above `depth`. None of them goes on past the line `limit`. */
  unwind(depth: number, limit: number): void {
    while (this.depth > depth) this.abandon(limit);
  }

  private pairs(index: number, closer: number): boolean {
    return closerOf(this.layout.text.charCodeAt(this.offsets[index])) === closer;
  }

  /** A closer that starts its line prefers the opener at its own indentation. */
  private likelyPartner(at: number, code: number, line: number): number {
    const { layout, groups } = this;
    const indent = at === layout.from[line] ? layout.indents[line] : -1;
    let nearest = -1;
    for (let index = this.depth - 1; index >= 0 && index >= this.depth - MAX_SKIPPED; index--) {
      if (!this.pairs(index, code)) continue;
      if (indent < 0 || groups[index].indent === indent) return index;
      if (nearest < 0) nearest = index;
      if (groups[index].indent < indent) break;
    }
    if (nearest < 0 || code !== CLOSE_BRACE || indent < groups[nearest].indent) return nearest;
    // If the next line is still indented inside the block, this closer is a stray one and closes nothing.
    NEXT_INDENT.lastIndex = at;
    const following = NEXT_INDENT.exec(layout.text)?.[1].replaceAll('\t', '        ').length ?? 0;
    return following > groups[nearest].indent ? -1 : nearest;
  }

  /** Ends the innermost bracket, which has no closer, where the lines indented under it end. */
  private abandon(limit: number): void {
    const group = --this.depth < this.groups.length ? this.groups.pop() : undefined;
    if (group === undefined) return;
    const { layout } = this;
    const from = group.inner ? Math.min(limit, group.inner.endLine) : group.line;
    group.endLine = Math.max(group.line, layout.blockEnd(from, group.indent, limit));
    group.close = Math.max(group.open, layout.source.starts[group.endLine + 1] - 2);
  }
}
