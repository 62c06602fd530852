// src/fold/choose.ts
import { annotate } from "./annotate.mjs";
import { prioritiesOf } from "./priorities.mjs";
var SHORT_LINES = 80;
var SHORT_CHARACTERS = 8e3;
var Choice = class {
  constructor(budget, lineCount) {
    this.chosen = /* @__PURE__ */ new Map();
    this.lines = 1;
    this.budget = budget;
    this.lineCount = lineCount;
    this.bytes = budget.markerBytes;
  }
  /** Adds consecutive lines, none of them chosen yet, if they all fit. */
  add(run, byteLimit) {
    const markers = +this.hides(run[0].number - 1) + +this.hides(run[0].number + run.length) - 1;
    const lines = this.lines + run.length + markers;
    const bytes = run.reduce(
      (sum, line) => sum + this.budget.bytesOf(line),
      this.bytes + markers * this.budget.markerBytes
    );
    if (lines > this.budget.lines || bytes > Math.min(byteLimit, this.budget.bytes)) return;
    for (const line of run) this.chosen.set(line.number, line);
    this.lines = lines;
    this.bytes = bytes;
  }
  /** Shows a line that is alone in its gap, if it is no longer than the marker for it. */
  closeGaps(lines) {
    for (const line of lines) {
      const { number } = line;
      if (this.hides(number) && !this.hides(number - 1) && !this.hides(number + 1)) this.add([line], this.bytes);
    }
  }
  hides(number) {
    return number >= 1 && number <= this.lineCount && !this.chosen.has(number);
  }
  inOrder() {
    return [...this.chosen.values()].sort((a, b) => a.number - b.number);
  }
};
function choose(sample, budget) {
  const { lineCount, characters } = sample;
  if (lineCount === 0) return [];
  const choice = new Choice(budget, lineCount);
  if (lineCount <= SHORT_LINES && characters <= SHORT_CHARACTERS) choice.add(sample.lines, Infinity);
  for (const { lines, byteLimit } of prioritiesOf(annotate(sample.lines), characters)) {
    for (const line of lines) if (choice.hides(line.number)) choice.add([line], byteLimit);
  }
  choice.closeGaps(sample.lines);
  return choice.inOrder();
}
export {
  choose
};
