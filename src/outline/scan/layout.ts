// What the lexer learns: for each line its kind, indentation and code, and the brackets that span lines.
import { hasLetters } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import type { Cursor } from './cursor.ts';

export const BLANK = 0;
export const CODE = 1;
/** The line starts inside a string, or a backslash joins it to the one above. */
export const CONTINUED = 2;
export const COMMENT = 3;
export const DIRECTIVE = 4;
/** The rest of a directive, or a branch that is not compiled. */
export const INERT = 5;

/** A pair of brackets that spans lines. `open` and `close` are offsets. */
export interface Group {
  readonly open: number;
  close: number;
  readonly line: number;
  endLine: number;
  /** The indentation of the statement that opened it. */
  readonly indent: number;
  /** The next group that opens on the same line, as the brace does in `call({`. */
  inner: Group | undefined;
}

export class Layout {
  readonly source: Source;
  readonly text: string;
  readonly cursor: Cursor;
  readonly kinds: Uint8Array;
  readonly indents: Int32Array;
  /** Where each line's code starts and stops, less its trailing comment. */
  readonly from: Int32Array;
  readonly to: Int32Array;
  /** The outermost group that each line leaves open. */
  readonly groups: (Group | undefined)[];
  /** The last run of lines that `nextCode` skipped. Each of many nested blocks may end at the same long comment. */
  private skippedFrom = 0;
  private skippedTo = 0;

  constructor(source: Source, cursor: Cursor) {
    const size = source.count + 2;
    const buffer = new ArrayBuffer(size * 13);
    this.source = source;
    this.text = source.text;
    this.cursor = cursor;
    this.indents = new Int32Array(buffer, 0, size);
    this.from = new Int32Array(buffer, size * 4, size);
    this.to = new Int32Array(buffer, size * 8, size);
    this.kinds = new Uint8Array(buffer, size * 12, size);
    this.groups = new Array(size);
  }

  firstChar(line: number): number {
    return this.text.charCodeAt(this.from[line]);
  }

  lastChar(line: number): number {
    return this.text.charCodeAt(this.to[line] - 1);
  }

  code(line: number): string {
    return this.text.slice(this.from[line], this.to[line]);
  }

  hasWords(line: number): boolean {
    return hasLetters(this.text, this.from[line], this.to[line]);
  }

  /** The first line of code from `line` on, or `limit + 1`. */
  nextCode(line: number, limit: number): number {
    if (line > limit || this.kinds[line] === CODE) return line;
    let next = line === this.skippedFrom ? Math.min(this.skippedTo, limit + 1) : line;
    while (next <= limit && this.kinds[next] !== CODE) next++;
    this.skippedFrom = line;
    this.skippedTo = next;
    return next;
  }

  previousCode(line: number): number {
    let previous = line - 1;
    while (previous > 1 && this.kinds[previous] !== CODE && this.kinds[previous] !== CONTINUED) previous--;
    return previous;
  }

  /** The line on which every bracket and string that `line` opens has closed, and those opened on the way. */
  reach(line: number, limit: number): number {
    let end = line;
    while (end < limit) {
      const group = this.groups[end];
      if (group !== undefined && group.endLine > end) end = group.endLine;
      else if (this.kinds[end + 1] === CONTINUED) end++;
      else return end;
    }
    return limit;
  }

  /** The last line of the code after `line` that is indented deeper than `indent`. */
  blockEnd(line: number, indent: number, limit: number): number {
    let end = line;
    let next = this.nextCode(end + 1, limit);
    while (next <= limit && this.indents[next] > indent) {
      end = this.reach(next, limit);
      next = this.nextCode(end + 1, limit);
    }
    return end;
  }
}
