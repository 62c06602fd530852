// Chooses lines in order of priority until the budget is spent. Each gap between chosen lines costs one marker.
import type { Counted } from './markers.ts';
import type { LogLine } from './sampler.ts';

export interface FoldBudget {
  /** The most lines, markers included. */
  readonly lines: number;
  readonly bytes: number;
  readonly markerBytes: number;
  bytesOf(line: LogLine): number;
}

/** One line, or several that are shown together or not at all. */
export type Unit = LogLine | readonly LogLine[];

export interface Priority {
  readonly units: readonly Unit[];
  /** They are added only while the output stays within this many bytes. */
  readonly byteLimit: number;
  /** Whether the first unit that does not fit keeps out those after it, even if they are smaller. */
  readonly unbroken?: boolean;
}

/** What to show of a text, most wanted first, and what the markers count of the rest. */
export interface Plan {
  readonly priorities: readonly Priority[];
  readonly counted: readonly Counted[];
}

export function unbroken(byteLimit: number, ...parts: (readonly Unit[])[]): Priority {
  return { units: parts.flat(), byteLimit, unbroken: true };
}

export function priority(byteLimit: number, ...parts: (readonly Unit[])[]): Priority {
  return { units: parts.flat(), byteLimit };
}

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

  /** Adds all of a unit's lines if they fit, and returns whether they did. */
  add(unit: Unit, byteLimit: number): boolean {
    let { lines, bytes } = this;
    const added: LogLine[] = [];
    for (const line of 'number' in unit ? [unit] : unit) {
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
  closeGaps(lines: readonly LogLine[]): void {
    for (const line of lines) {
      const { number } = line;
      if (this.hides(number) && !this.hides(number - 1) && !this.hides(number + 1)) this.add(line, this.bytes);
    }
  }

  inOrder(): LogLine[] {
    return [...this.chosen.values()].sort((a, b) => a.number - b.number);
  }

  private hides(number: number): boolean {
    return number >= 1 && number <= this.lineCount && !this.chosen.has(number);
  }
}

/** `lines` are those held of the text, and include its last. */
export function choose(lines: readonly LogLine[], priorities: readonly Priority[], budget: FoldBudget): LogLine[] {
  const choice = new Choice(budget, lines.at(-1)?.number ?? 0);
  for (const { units, byteLimit, unbroken } of priorities) {
    for (const unit of units) if (!choice.add(unit, byteLimit) && unbroken) break;
  }
  choice.closeGaps(lines);
  return choice.inOrder();
}
