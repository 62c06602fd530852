// src/fold/choose.ts
function unbroken(byteLimit, ...parts) {
  return { units: parts.flat(), byteLimit, unbroken: true };
}
function priority(byteLimit, ...parts) {
  return { units: parts.flat(), byteLimit };
}
var Choice = class {
  constructor(budget, lineCount) {
    this.chosen = /* @__PURE__ */ new Map();
    this.lines = 1;
    this.budget = budget;
    this.lineCount = lineCount;
    this.bytes = budget.markerBytes;
  }
  /** Adds all of a unit's lines if they fit, and returns whether they did. */
  add(unit, byteLimit) {
    let { lines, bytes } = this;
    const added = [];
    for (const line of "number" in unit ? [unit] : unit) {
      if (!this.hides(line.number)) continue;
      const markers = +this.hides(line.number - 1) + +this.hides(line.number + 1) - 1;
      lines += 1 + markers;
      bytes += this.budget.bytesOf(line) + markers * this.budget.markerBytes;
      this.chosen.set(line.number, line);
      added.push(line);
    }
    const fits = lines <= this.budget.lines && bytes <= Math.min(byteLimit, this.budget.bytes);
    if (fits) [this.lines, this.bytes] = [lines, bytes];
    else for (const { number } of added) this.chosen.delete(number);
    return fits;
  }
  /** Shows a line that is alone in its gap, if it is no longer than the marker for it. */
  closeGaps(lines) {
    for (const line of lines) {
      const { number } = line;
      if (this.hides(number) && !this.hides(number - 1) && !this.hides(number + 1)) this.add(line, this.bytes);
    }
  }
  inOrder() {
    return [...this.chosen.values()].sort((a, b) => a.number - b.number);
  }
  hides(number) {
    return number >= 1 && number <= this.lineCount && !this.chosen.has(number);
  }
};
function choose(lines, priorities, budget) {
  const choice = new Choice(budget, lines.at(-1)?.number ?? 0);
  for (const { units, byteLimit, unbroken: unbroken2 } of priorities) {
    for (const unit of units) if (!choice.add(unit, byteLimit) && unbroken2) break;
  }
  choice.closeGaps(lines);
  return choice.inOrder();
}
export {
  choose,
  priority,
  unbroken
};
