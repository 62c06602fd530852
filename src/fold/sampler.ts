// Holds, in bounded memory, the part of a log that could be printed: its start, its end, and the lines around
// whatever is new in between. Most logs fit whole in the start.

import { type Clipped, copyOf, LONGEST_LINE } from './clip.ts';
import { hashesOf, mixHash } from './hashes.ts';
import { reportsFailure } from './line-kind.ts';

export interface LogLine extends Clipped {
  /** Counted from 1, by line feeds. */
  readonly number: number;
}

export interface LogSample {
  readonly lines: readonly LogLine[];
  readonly lineCount: number;
  readonly characters: number;
}

// Each quota is in characters. A line is charged a fixed overhead too, so a quota also bounds the number of lines.
const LINE_OVERHEAD = 100;
const START_QUOTA = 1_500_000;
const FAILURE_QUOTA = 2_500_000;
const RARE_LINE_QUOTA = 500_000;
const END_LINES = 512;

interface Window {
  readonly before: number;
  readonly after: number;
}
const WIDE: Window = { before: 30, after: 120 };
const NARROW: Window = { before: 3, after: 12 };

/** More than a cluster may list, so that the later steps can see that a cluster is too large. */
const MAX_FAILURES_PER_TEMPLATE = 130;
const MAX_FAILURES_PER_LAYOUT = 400;
const MAX_WIDE_WINDOWS = 20;
const MAX_RARE_LINES_PER_LAYOUT = 30;

/** Counts hashes in a fixed table. A new hash takes over its slot, so a collision makes a line seem new, never old. */
class Counter {
  private readonly slots = new Int32Array(1 << 17);

  add(hash: number): number {
    const at = (hash >>> 16) << 1;
    this.slots[at + 1] = this.count(hash) + 1;
    this.slots[at] = hash;
    return this.slots[at + 1];
  }

  count(hash: number): number {
    const at = (hash >>> 16) << 1;
    return this.slots[at] === hash ? this.slots[at + 1] : 0;
  }
}

export class LogSampler {
  private readonly held: LogLine[] = [];
  private readonly recent: LogLine[] = [];
  private readonly signatures = new Counter();
  private readonly values = new Counter();
  private readonly heldFailures = new Map<number, number>();
  private readonly newFailures = new Counter();
  private readonly rareLines = new Counter();
  private readonly start = { left: START_QUOTA };
  private readonly forFailures = { left: FAILURE_QUOTA };
  private readonly forRepeats = { left: FAILURE_QUOTA };
  private readonly forRareLines = { left: RARE_LINE_QUOTA };
  private quota = this.start;
  private holdUntil = 0;
  private lineCount = 0;
  characters = 0;

  add({ text, cut, end }: Clipped): void {
    const number = ++this.lineCount;
    this.characters += text.length + cut + 1;
    this.recent[number % END_LINES] = { number, text, cut, end };
    this.inspect(text.length > LONGEST_LINE ? text.slice(0, LONGEST_LINE) : text);
    if (this.start.left > 0) this.hold(number, this.start);
    else if (number <= this.holdUntil) this.hold(number, this.quota);
  }

  sample(): LogSample {
    const { lineCount, characters } = this;
    const first = Math.max(1, lineCount - END_LINES + 1);
    const lines = this.held.filter(({ number }) => number < first);
    for (let number = first; number <= lineCount; number++) lines.push(this.recent[number % END_LINES]);
    return { lines, lineCount, characters };
  }

  private inspect(text: string): void {
    const { template, layout, statuses, values } = hashesOf(text);
    const signature = mixHash(template, statuses);
    const seen = this.signatures.add(signature);
    const hasNewValues = this.values.add(mixHash(template, values)) === 1 && seen > 1 && this.start.left <= 0;
    if (hasNewValues && this.forRareLines.left > 0 && this.rareLines.add(template) <= MAX_RARE_LINES_PER_LAYOUT) {
      this.open(NARROW, this.forRareLines);
    }
    if (seen > MAX_FAILURES_PER_TEMPLATE || this.newFailures.count(layout) >= MAX_FAILURES_PER_LAYOUT) return;
    if (reportsFailure(text)) this.holdFailure(signature, layout);
    else if (seen === 1 && this.forRareLines.left > 0 && this.rareLines.add(layout) <= MAX_RARE_LINES_PER_LAYOUT) {
      this.open(NARROW, this.forRareLines);
    }
  }

  /** Repeated failures have a quota of their own, so that they cannot use up the space for new ones. */
  private holdFailure(signature: number, layout: number): void {
    const held = this.heldFailures.get(signature) ?? 0;
    const quota = held === 0 ? this.forFailures : this.forRepeats;
    if (held >= MAX_FAILURES_PER_TEMPLATE || quota.left <= 0) return;
    this.heldFailures.set(signature, held + 1);
    const alike = held === 0 ? this.newFailures.add(layout) : held;
    this.open(alike <= MAX_WIDE_WINDOWS && quota.left > FAILURE_QUOTA / 3 ? WIDE : NARROW, quota);
    quota.left -= LINE_OVERHEAD;
  }

  private open({ before, after }: Window, quota: { left: number }): void {
    const from = Math.max(this.lineCount - before, (this.held.at(-1)?.number ?? 0) + 1);
    for (let number = from; number < this.lineCount; number++) this.hold(number, quota);
    if (this.lineCount + after <= this.holdUntil) return;
    this.holdUntil = this.lineCount + after;
    this.quota = quota;
  }

  private hold(number: number, quota: { left: number }): void {
    const { text, cut, end } = this.recent[number % END_LINES];
    this.held.push({ number, text: copyOf(text), cut, end });
    quota.left -= Math.min(text.length, LONGEST_LINE) + LINE_OVERHEAD;
  }
}
