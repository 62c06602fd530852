// src/fold/line-ends.ts
var PROBE_CHARACTERS = 64e3;
var FEW_LINES = 10;
var PROGRESS = /\d ?%|\[[0-2]?K/;
function endsLinesWithCr(start) {
  const feed = start.indexOf("\n");
  if (feed >= 0 && feed < start.length - 1) return false;
  const lines = start.split("\r");
  if (lines.length <= (feed < 0 ? 1 : FEW_LINES)) return false;
  return lines.filter((line) => PROGRESS.test(line)).length * 3 < lines.length;
}
var LineEnds = class {
  constructor(pass) {
    this.start = "";
    this.pass = pass;
  }
  write(piece) {
    if (this.usesCr === void 0) {
      this.start += piece;
      if (this.start.length > PROBE_CHARACTERS) this.flush();
      return;
    }
    const feed = this.usesCr ? piece.search(/\r?\n/) : 0;
    const end = feed < 0 ? piece.length : feed;
    this.usesCr = feed < 0;
    this.pass(end === 0 ? piece : piece.slice(0, end).replaceAll("\r", "\n") + piece.slice(end));
  }
  /** Decides by what has come so far, and passes it on. */
  flush() {
    const { start } = this;
    this.start = "";
    this.usesCr ??= endsLinesWithCr(start.slice(0, PROBE_CHARACTERS));
    this.write(start);
  }
};
export {
  LineEnds
};
