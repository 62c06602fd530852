// src/outline/scan/layout.ts
import { hasLetters } from "../../text/chars.mjs";
var BLANK = 0;
var CODE = 1;
var CONTINUED = 2;
var COMMENT = 3;
var DIRECTIVE = 4;
var INERT = 5;
var Layout = class {
  constructor(source, cursor) {
    /** The last run of lines that `nextCode` skipped. Each of many nested blocks may end at the same long comment. */
    this.skippedFrom = 0;
    this.skippedTo = 0;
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
  firstChar(line) {
    return this.text.charCodeAt(this.from[line]);
  }
  lastChar(line) {
    return this.text.charCodeAt(this.to[line] - 1);
  }
  code(line) {
    return this.text.slice(this.from[line], this.to[line]);
  }
  hasWords(line) {
    return hasLetters(this.text, this.from[line], this.to[line]);
  }
  /** The first line of code from `line` on, or `limit + 1`. */
  nextCode(line, limit) {
    if (line > limit || this.kinds[line] === CODE) return line;
    let next = line === this.skippedFrom ? Math.min(this.skippedTo, limit + 1) : line;
    while (next <= limit && this.kinds[next] !== CODE) next++;
    this.skippedFrom = line;
    this.skippedTo = next;
    return next;
  }
  previousCode(line) {
    let previous = line - 1;
    while (previous > 1 && this.kinds[previous] !== CODE && this.kinds[previous] !== CONTINUED) previous--;
    return previous;
  }
  /** The line on which every bracket and string that `line` opens has closed, and those opened on the way. */
  reach(line, limit) {
    let end = line;
    while (end < limit) {
      const group = this.groups[end];
      if (group !== void 0 && group.endLine > end) end = group.endLine;
      else if (this.kinds[end + 1] === CONTINUED) end++;
      else return end;
    }
    return limit;
  }
  /** The last line of the code after `line` that is indented deeper than `indent`. */
  blockEnd(line, indent, limit) {
    let end = line;
    let next = this.nextCode(end + 1, limit);
    while (next <= limit && this.indents[next] > indent) {
      end = this.reach(next, limit);
      next = this.nextCode(end + 1, limit);
    }
    return end;
  }
};
export {
  BLANK,
  CODE,
  COMMENT,
  CONTINUED,
  DIRECTIVE,
  INERT,
  Layout
};
