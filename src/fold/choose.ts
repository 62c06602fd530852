// Chooses lines in order of priority until the budget is spent. Each gap between chosen lines costs one marker.

import { annotate } from './annotate.ts';
import { prioritiesOf } from './priorities.ts';
import type { LogLine, LogSample } from './sampler.ts';

export interface FoldBudget {
  /** The most lines, markers included. */
  readonly lines: number;
  readonly bytes: number;
  readonly markerBytes: number;
  bytesOf(line: LogLine): number;
}

const SHORT_LINES = 80;
const SHORT_CHARACTERS = 8000;

class Choice {
  private readonly chosen = new Map<number, LogLine>();
  private readonly budget: FoldBudget;
  private readonly lineCount: number;
  private lines = 1;
  private bytes: number;

  constructor(budget: FoldBudget, lineCount: number) {
    this.budget = budget;
    this.lineCount = lineCount;
    this.bytes = budget.markerBytes;
  }

  /** Adds consecutive lines, none of them chosen yet, if they all fit. */
  add(run: readonly LogLine[], byteLimit: number): void {
    const markers = +this.hides(run[0].number - 1) + +this.hides(run[0].number + run.length) - 1;
    const lines = this.lines + run.length + markers;
    const bytes = run.reduce(
      (sum, line) => sum + this.budget.bytesOf(line),
      this.bytes + markers * this.budget.markerBytes,
    );
    if (lines > this.budget.lines || bytes > Math.min(byteLimit, this.budget.bytes)) return;
    for (const line of run) this.chosen.set(line.number, line);
    this.lines = lines;
    this.bytes = bytes;
  }

  /** Shows a line that is alone in its gap, if it is no longer than the marker for it. */
  closeGaps(lines: readonly LogLine[]): void {
    for (const line of lines) {
      const { number } = line;
      if (this.hides(number) && !this.hides(number - 1) && !this.hides(number + 1)) this.add([line], this.bytes);
    }
  }

  hides(number: number): boolean {
    return number >= 1 && number <= this.lineCount && !this.chosen.has(number);
  }

  inOrder(): LogLine[] {
    return [...this.chosen.values()].sort((a, b) => a.number - b.number);
  }
}

export function choose(sample: LogSample, budget: FoldBudget): LogLine[] {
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
