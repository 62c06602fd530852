// Holds, in bounded memory, the part of a log that could be printed: its start, its end, and the lines around
// whatever is new in between. Most logs fit whole in the start.
import { formOf, mixed } from './shape.ts';
import { detached, LONGEST_LINE } from './terminal.ts';
import { bodyOf, isFailure, toneOf } from './tone.ts';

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
  /** How often the whole log had this shape. It may count too few, and never too many. */
  occurrences(shape: number): number;
}

// Room is in characters, with a charge for each line, so that it bounds both.
const LINE_CHARGE = 100;
const START_ROOM = 1_500_000;
const FAILURE_ROOM = 4_000_000;
const ODDITY_ROOM = 500_000;
const END_LINES = 1024;

interface Window {
  readonly before: number;
  readonly after: number;
}
const WIDE: Window = { before: 30, after: 100 };
const NARROW: Window = { before: 2, after: 4 };

const EXAMPLES_OF_A_SHAPE = 8;
const WIDE_OF_A_SILHOUETTE = 30;
const FAILURES_OF_A_SILHOUETTE = 400;
const ODDITIES_OF_A_SILHOUETTE = 30;

/** Trouble that shows only in a number, which a shape does not see. */
const BAD_NUMBER = /[ :=]5\d\d\b|level":[56]|(?:code|status|exit|errors|failed|failures)"?[ :=]+[1-9]/;
/** Every failure has one of these. It is far quicker to look for than a tone. */
const ALARM =
  /[Ee]rr|ERR|[Ff]a[it]|FA[IT]|[Pp]anic|xception|not |[✗✘✕✖×❌●⨯]|\d\)|:\d+:|[A-Z]{4}|__|--|\*\*|[Cc]au[sg]|Trace|Unh|undef|fault|dumped/;

/** Counts hashes in a fixed table. A newcomer takes the slot, so a collision makes a line seem new, never old. */
class Counter {
  private readonly slots = new Int32Array(2 << 16);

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
  private readonly shapes = new Counter();
  private readonly badNumbers = new Counter();
  private readonly failures = new Counter();
  private readonly oddities = new Counter();
  private readonly start = { room: START_ROOM };
  private readonly forFailures = { room: FAILURE_ROOM };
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
    const first = Math.max(1, this.lineCount - END_LINES + 1);
    const lines = this.held.filter(({ number }) => number < first);
    for (let number = first; number <= this.lineCount; number++) lines.push(this.recent[number % END_LINES]);
    const { lineCount, characters, shapes } = this;
    return { lines, lineCount, characters, occurrences: (shape) => shapes.count(shape) };
  }

  private judge(text: string): void {
    const { shape, silhouette } = formOf(text);
    const seen = this.shapes.add(shape);
    const badNumber = BAD_NUMBER.test(text);
    if (seen > EXAMPLES_OF_A_SHAPE && !badNumber) return;
    if ((badNumber || ALARM.test(text)) && this.isNewFailure(text, shape, seen)) this.holdFailure(silhouette);
    else if (seen === 1 && this.oddities.add(silhouette) <= ODDITIES_OF_A_SILHOUETTE) {
      this.open(NARROW, this.forOddities);
    }
  }

  private isNewFailure(text: string, shape: number, seen: number): boolean {
    if (!isFailure(toneOf(bodyOf(text).trim()))) return false;
    return seen <= EXAMPLES_OF_A_SHAPE || this.badNumbers.add(mixed(shape, 1)) <= EXAMPLES_OF_A_SHAPE;
  }

  private holdFailure(silhouette: number): void {
    const seen = this.failures.add(silhouette);
    if (seen > FAILURES_OF_A_SILHOUETTE) return;
    const roomy = seen <= WIDE_OF_A_SILHOUETTE && this.forFailures.room > FAILURE_ROOM / 2;
    this.open(roomy ? WIDE : NARROW, this.forFailures);
  }

  private open({ before, after }: Window, payer: { room: number }): void {
    if (payer.room <= 0) return;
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
