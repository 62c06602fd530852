// src/skeleton/selection.ts
import { isWordChar } from "../text/chars.mjs";
import { digitsOf } from "../text/source.mjs";
import { lineBytes, markerBytes, renderLine, renderMarker } from "./render.mjs";
var SHOWN = 1;
var MARKED = 2;
var BLOCK_END = /^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;
function countBelow(values, value) {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = low + high >> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}
var Selection = class {
  constructor(source, definitionLines, limit) {
    this.bytes = 0;
    this.lines = 0;
    /** Which gaps need a marker. A line is shown only if the gaps that it leaves can have theirs. */
    this.needsMarker = () => false;
    this.source = source;
    this.definitions = definitionLines;
    this.limit = limit;
    this.width = digitsOf(source.count);
    this.flags = new Uint8Array(source.count + 2);
    this.shown = [0, source.count + 1];
  }
  has(line) {
    return this.flags[line] === SHOWN;
  }
  definitionsIn(from, to) {
    return countBelow(this.definitions, to + 1) - countBelow(this.definitions, from);
  }
  bytesOf(line) {
    return lineBytes(this.source, line, this.width);
  }
  /** Whether the gap has nothing but blank lines, closers and the edges of comments. */
  isFiller(from, to) {
    const { source } = this;
    for (let line = from; line <= to; line++) {
      let at = source.starts[line];
      const end = source.end(line);
      while (at < end && !isWordChar(source.text.charCodeAt(at))) at++;
      if (at < end && (end - at > 20 || !BLOCK_END.test(source.line(line)))) return false;
    }
    return true;
  }
  gaps() {
    const { shown } = this;
    const gaps = [];
    for (let i = 1; i < shown.length; i++) {
      if (shown[i] > shown[i - 1] + 1) gaps.push({ from: shown[i - 1] + 1, to: shown[i] - 1 });
    }
    return gaps;
  }
  /** Shows all of `lines`, which are in order, or none. Whatever makes the skeleton smaller fits. */
  show(lines) {
    const { bytes, lines: count } = this;
    this.split(lines, false);
    const fits = this.lines <= Math.max(count, this.limit.maxLines) && this.bytes <= Math.max(bytes, this.limit.maxBytes);
    if (fits) this.split(lines, true);
    else this.restore(bytes, count);
    return fits;
  }
  /** Returns whether the gap now has its marker. */
  mark({ from, to }) {
    if (this.flags[from] === MARKED) return true;
    const bytes = this.bytes + this.markerBytes(from, to);
    if (bytes > this.limit.maxBytes || this.lines >= this.limit.maxLines) return false;
    this.flags[from] = MARKED;
    this.restore(bytes, this.lines + 1);
    return true;
  }
  render() {
    const { shown, source, width } = this;
    const rows = [];
    for (let i = 1; i < shown.length; i++) {
      const from = shown[i - 1] + 1;
      const line = shown[i];
      if (this.flags[from] === MARKED)
        rows.push(renderMarker(from, line - 1, this.definitionsIn(from, line - 1), width));
      if (line <= source.count) rows.push(renderLine(line, source.line(line), width));
    }
    return rows.join("\n");
  }
  restore(bytes, lines) {
    this.bytes = bytes;
    this.lines = lines;
  }
  markerBytes(from, to) {
    return markerBytes(from, to, this.definitionsIn(from, to), this.width);
  }
  /** Splits the gaps that hold `lines`: first to add up the cost, then with `commit` to record it. */
  split(lines, commit) {
    const { shown, flags } = this;
    for (let i = 0; i < lines.length; ) {
      if (flags[lines[i]] === SHOWN) {
        i++;
        continue;
      }
      let index = countBelow(shown, lines[i]);
      let from = shown[index - 1] + 1;
      const to = shown[index] - 1;
      if (commit) flags[from] = 0;
      else if (flags[from] === MARKED) this.restore(this.bytes - this.markerBytes(from, to), this.lines - 1);
      for (; i < lines.length && lines[i] <= to; from = lines[i++] + 1) {
        this.leaveGap(from, lines[i] - 1, commit);
        if (commit) {
          flags[lines[i]] = SHOWN;
          shown.splice(index++, 0, lines[i]);
        } else {
          this.restore(this.bytes + this.bytesOf(lines[i]), this.lines + 1);
        }
      }
      this.leaveGap(from, to, commit);
    }
  }
  leaveGap(from, to, commit) {
    if (from > to || !this.needsMarker(from, to)) return;
    if (commit) this.flags[from] = MARKED;
    else this.restore(this.bytes + this.markerBytes(from, to), this.lines + 1);
  }
};
export {
  Selection,
  countBelow
};
