// src/fold/sieve.ts
import { formOf, mixed } from "./shape.mjs";
import { detached, LONGEST_LINE } from "./terminal.mjs";
import { tellsOfFailure } from "./tone.mjs";
var LINE_CHARGE = 100;
var START_ROOM = 15e5;
var FAILURE_ROOM = 25e5;
var ODDITY_ROOM = 5e5;
var END_LINES = 512;
var WIDE = { before: 30, after: 120 };
var NARROW = { before: 3, after: 12 };
var FAILURES_OF_A_SHAPE = 50;
var FAILURES_OF_A_SILHOUETTE = 400;
var WIDE_OF_A_KIND = 20;
var ODDITIES_OF_A_SILHOUETTE = 30;
var Counter = class {
  constructor() {
    this.slots = new Int32Array(1 << 17);
  }
  add(hash) {
    const at = hash >>> 16 << 1;
    this.slots[at + 1] = this.count(hash) + 1;
    this.slots[at] = hash;
    return this.slots[at + 1];
  }
  count(hash) {
    const at = hash >>> 16 << 1;
    return this.slots[at] === hash ? this.slots[at + 1] : 0;
  }
};
var Sieve = class {
  constructor() {
    this.held = [];
    this.recent = [];
    this.looks = new Counter();
    this.heldFailures = /* @__PURE__ */ new Map();
    this.newFailures = new Counter();
    this.oddities = new Counter();
    this.start = { room: START_ROOM };
    this.forFailures = { room: FAILURE_ROOM };
    this.forRepeats = { room: FAILURE_ROOM };
    this.forOddities = { room: ODDITY_ROOM };
    this.payer = this.start;
    this.holdUntil = 0;
    this.lineCount = 0;
    this.characters = 0;
  }
  add(text, cut) {
    const number = ++this.lineCount;
    this.characters += text.length + cut + 1;
    this.recent[number % END_LINES] = { number, text, cut };
    this.judge(text.length > LONGEST_LINE ? text.slice(0, LONGEST_LINE) : text);
    if (this.start.room > 0) this.hold(number, this.start);
    else if (number <= this.holdUntil) this.hold(number, this.payer);
  }
  excerpt() {
    const { lineCount, characters } = this;
    const first = Math.max(1, lineCount - END_LINES + 1);
    const lines = this.held.filter(({ number }) => number < first);
    for (let number = first; number <= lineCount; number++) lines.push(this.recent[number % END_LINES]);
    return { lines, lineCount, characters };
  }
  judge(text) {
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
  holdFailure(look, silhouette) {
    const held = this.heldFailures.get(look) ?? 0;
    const payer = held === 0 ? this.forFailures : this.forRepeats;
    if (held >= FAILURES_OF_A_SHAPE || payer.room <= 0) return;
    this.heldFailures.set(look, held + 1);
    const alike = held === 0 ? this.newFailures.add(silhouette) : held;
    this.open(alike <= WIDE_OF_A_KIND && payer.room > FAILURE_ROOM / 3 ? WIDE : NARROW, payer);
    payer.room -= LINE_CHARGE;
  }
  open({ before, after }, payer) {
    const from = Math.max(this.lineCount - before, (this.held.at(-1)?.number ?? 0) + 1);
    for (let number = from; number < this.lineCount; number++) this.hold(number, payer);
    if (this.lineCount + after <= this.holdUntil) return;
    this.holdUntil = this.lineCount + after;
    this.payer = payer;
  }
  hold(number, payer) {
    const { text, cut } = this.recent[number % END_LINES];
    this.held.push({ number, text: detached(text), cut });
    payer.room -= Math.min(text.length, LONGEST_LINE) + LINE_CHARGE;
  }
};
export {
  Sieve
};
