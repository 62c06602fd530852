// Holds, in bounded memory, the part of a log that could be printed: its start, its end, and the lines around
// whatever is new in between. Most logs fit whole in the start.
import { formOf, mixed } from './shape.ts';
import { detached, LONGEST_LINE } from './terminal.ts';
import { tellsOfFailure } from './tone.ts';

export interface LogLine {
  /** Counted from 1, by line feeds. */
  readonly number: number;
  readonly text: string;
  /** How many characters are missing from the end of `text`. */
  readonly cut: number;
}

export interface Excerpt {
  readonly lines: readonly LogLine[];
  readonly lineCount: number;
  readonly characters: number;
}

// Room is in characters, with a charge for each line, so that it bounds both.
const LINE_CHARGE = 100;
const START_ROOM = 1_500_000;
const FAILURE_ROOM = 2_500_000;
const ODDITY_ROOM = 500_000;
const END_LINES = 512;

interface Window {
  readonly before: number;
  readonly after: number;
}
const WIDE: Window = { before: 30, after: 120 };
const NARROW: Window = { before: 3, after: 12 };

/** Enough to tell a crowd from a few failures that are each to be shown. */
const FAILURES_OF_A_SHAPE = 50;
const FAILURES_OF_A_SILHOUETTE = 400;
const WIDE_OF_A_KIND = 20;
const ODDITIES_OF_A_SILHOUETTE = 30;

/** Counts hashes in a fixed table. A newcomer takes the slot, so a collision makes a line seem new, never old. */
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

export class Sieve {
  private readonly held: LogLine[] = [];
  private readonly recent: LogLine[] = [];
  private readonly looks = new Counter();
  private readonly heldFailures = new Map<number, number>();
  private readonly newFailures = new Counter();
  private readonly oddities = new Counter();
  private readonly start = { room: START_ROOM };
  private readonly forFailures = { room: FAILURE_ROOM };
  private readonly forRepeats = { room: FAILURE_ROOM };
  private readonly forOddities = { room: ODDITY_ROOM };
  private payer = this.start;
  private holdUntil = 0;
  private lineCount = 0;
  private characters = 0;

  add(text: string, cut: number): void {
    const number = ++this.lineCount;
    this.characters += text.length + cut + 1;
    this.recent[number % END_LINES] = { number, text, cut };
    this.judge(text.length > LONGEST_LINE ? text.slice(0, LONGEST_LINE) : text);
    if (this.start.room > 0) this.hold(number, this.start);
    else if (number <= this.holdUntil) this.hold(number, this.payer);
  }

  excerpt(): Excerpt {
    const { lineCount, characters } = this;
    const first = Math.max(1, lineCount - END_LINES + 1);
    const lines = this.held.filter(({ number }) => number < first);
    for (let number = first; number <= lineCount; number++) lines.push(this.recent[number % END_LINES]);
    return { lines, lineCount, characters };
  }

  private judge(text: string): void {
    const { shape, silhouette, statuses } = formOf(text);
    const look = mixed(shape, statuses);
    const seen = this.looks.add(look);
    if (seen > FAILURES_OF_A_SHAPE || this.newFailures.count(silhouette) >= FAILURES_OF_A_SILHOUETTE) return;
    if (tellsOfFailure(text)) this.holdFailure(look, silhouette);
    else if (seen === 1 && this.forOddities.room > 0 && this.oddities.add(silhouette) <= ODDITIES_OF_A_SILHOUETTE) {
      this.open(NARROW, this.forOddities);
    }
  }

  /** Repeats have room of their own, so that they never cost a new failure its place. */
  private holdFailure(look: number, silhouette: number): void {
    const held = this.heldFailures.get(look) ?? 0;
    const payer = held === 0 ? this.forFailures : this.forRepeats;
    if (held >= FAILURES_OF_A_SHAPE || payer.room <= 0) return;
    this.heldFailures.set(look, held + 1);
    const alike = held === 0 ? this.newFailures.add(silhouette) : held;
    this.open(alike <= WIDE_OF_A_KIND && payer.room > FAILURE_ROOM / 3 ? WIDE : NARROW, payer);
    payer.room -= LINE_CHARGE;
  }

  private open({ before, after }: Window, payer: { room: number }): void {
    const from = Math.max(this.lineCount - before, (this.held.at(-1)?.number ?? 0) + 1);
    for (let number = from; number < this.lineCount; number++) this.hold(number, payer);
    if (this.lineCount + after <= this.holdUntil) return;
    this.holdUntil = this.lineCount + after;
    this.payer = payer;
  }

  private hold(number: number, payer: { room: number }): void {
    const { text, cut } = this.recent[number % END_LINES];
    this.held.push({ number, text: detached(text), cut });
    payer.room -= Math.min(text.length, LONGEST_LINE) + LINE_CHARGE;
  }
}
