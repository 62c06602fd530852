// src/fold/terminal.ts
import { clip, copyOf, END_CHARACTERS, LONGEST_LINE } from "./clip.mjs";
var LONGEST_HELD = 32e3;
var LONGEST_PENDING = 2 * LONGEST_HELD;
var ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;
function withoutEscapes(text) {
  return text.includes("\x1B") ? text.replace(ESCAPES, "") : text;
}
function lastRedraw(line) {
  return line.trimEnd().lastIndexOf("\r") + 1;
}
function visibleText(line) {
  const first = line.indexOf("\r");
  if (first < 0) return line;
  if (first === line.length - 1) return line.slice(0, first);
  const start = lastRedraw(line);
  const end = line.indexOf("\r", start);
  return line.slice(start, end < 0 ? line.length : end);
}
function eachVisibleLine(raw, visit) {
  const plain = withoutEscapes(raw === "" || raw.endsWith("\n") ? raw : `${raw}
`);
  for (let from = 0, feed = plain.indexOf("\n"); feed >= 0; from = feed + 1, feed = plain.indexOf("\n", from)) {
    visit(visibleText(plain.slice(from, feed)));
  }
}
function clipped(text) {
  return clip({ text, cut: 0 }, LONGEST_HELD);
}
var Terminal = class {
  constructor(visit) {
    this.pending = "";
    this.visit = visit;
  }
  write(text) {
    const [first, last] = [text.indexOf("\n"), text.lastIndexOf("\n")];
    if (first >= 0) {
      this.finish(this.pending + text.slice(0, first));
      eachVisibleLine(text.slice(first + 1, last + 1), (line) => this.visit(clipped(line)));
    }
    this.pending += text.slice(last + 1);
    if (this.pending.length > LONGEST_PENDING) this.trimPending();
  }
  /** Returns whether the last line lacked its line feed. */
  end() {
    const unfinished = this.pending !== "" || this.overflow !== void 0;
    if (unfinished) this.finish(this.pending);
    return unfinished;
  }
  finish(raw) {
    const line = this.continuedBy(raw);
    this.pending = "";
    this.overflow = void 0;
    this.visit(line);
  }
  /** Holds back an escape that may be unfinished, and a carriage return that a redraw may follow. */
  trimPending() {
    const recent = this.pending.slice(-LONGEST_LINE);
    const unfinished = recent.includes("\x1B") ? recent.slice(recent.lastIndexOf("\x1B")) : "";
    const done = this.pending.slice(0, this.pending.length - unfinished.length);
    const plain = withoutEscapes(done);
    this.overflow = this.continuedBy(plain);
    this.pending = (plain.includes("\r", plain.trimEnd().length) ? "\r" : "") + copyOf(unfinished);
  }
  continuedBy(raw) {
    const plain = withoutEscapes(raw);
    const visible = visibleText(plain);
    if (!this.overflow || lastRedraw(plain) > 0) return clipped(visible);
    const { text, cut, end } = this.overflow;
    if (cut === 0) return clipped(text + visible);
    return { text, cut: cut + visible.length, end: copyOf((end + visible).slice(-END_CHARACTERS)) };
  }
};
export {
  LONGEST_HELD,
  Terminal,
  eachVisibleLine
};
