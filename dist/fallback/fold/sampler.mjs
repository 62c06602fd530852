// src/fold/sampler.ts
import { copyOf, LONGEST_LINE } from "./clip.mjs";
import { hashesOf, mixHash } from "./hashes.mjs";
import { reportsFailure } from "./line-kind.mjs";
var LINE_OVERHEAD = 100;
var START_QUOTA = 15e5;
var FAILURE_QUOTA = 25e5;
var RARE_LINE_QUOTA = 5e5;
var END_LINES = 512;
var WIDE = { before: 30, after: 120 };
var NARROW = { before: 3, after: 12 };
var MAX_FAILURES_PER_TEMPLATE = 130;
var MAX_FAILURES_PER_LAYOUT = 400;
var MAX_WIDE_WINDOWS = 20;
var MAX_RARE_LINES_PER_LAYOUT = 30;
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
var LogSampler = class {
  constructor() {
    this.held = [];
    this.recent = [];
    this.signatures = new Counter();
    this.values = new Counter();
    this.heldFailures = /* @__PURE__ */ new Map();
    this.newFailures = new Counter();
    this.rareLines = new Counter();
    this.start = { left: START_QUOTA };
    this.forFailures = { left: FAILURE_QUOTA };
    this.forRepeats = { left: FAILURE_QUOTA };
    this.forRareLines = { left: RARE_LINE_QUOTA };
    this.quota = this.start;
    this.holdUntil = 0;
    this.lineCount = 0;
    this.characters = 0;
  }
  add({ text, cut, end }) {
    const number = ++this.lineCount;
    this.characters += text.length + cut + 1;
    this.recent[number % END_LINES] = { number, text, cut, end };
    this.inspect(text.length > LONGEST_LINE ? text.slice(0, LONGEST_LINE) : text);
    if (this.start.left > 0) this.hold(number, this.start);
    else if (number <= this.holdUntil) this.hold(number, this.quota);
  }
  sample() {
    const { lineCount, characters } = this;
    const first = Math.max(1, lineCount - END_LINES + 1);
    const lines = this.held.filter(({ number }) => number < first);
    for (let number = first; number <= lineCount; number++) lines.push(this.recent[number % END_LINES]);
    return { lines, lineCount, characters };
  }
  inspect(text) {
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
  holdFailure(signature, layout) {
    const held = this.heldFailures.get(signature) ?? 0;
    const quota = held === 0 ? this.forFailures : this.forRepeats;
    if (held >= MAX_FAILURES_PER_TEMPLATE || quota.left <= 0) return;
    this.heldFailures.set(signature, held + 1);
    const alike = held === 0 ? this.newFailures.add(layout) : held;
    this.open(alike <= MAX_WIDE_WINDOWS && quota.left > FAILURE_QUOTA / 3 ? WIDE : NARROW, quota);
    quota.left -= LINE_OVERHEAD;
  }
  open({ before, after }, quota) {
    const from = Math.max(this.lineCount - before, (this.held.at(-1)?.number ?? 0) + 1);
    for (let number = from; number < this.lineCount; number++) this.hold(number, quota);
    if (this.lineCount + after <= this.holdUntil) return;
    this.holdUntil = this.lineCount + after;
    this.quota = quota;
  }
  hold(number, quota) {
    const { text, cut, end } = this.recent[number % END_LINES];
    this.held.push({ number, text: copyOf(text), cut, end });
    quota.left -= Math.min(text.length, LONGEST_LINE) + LINE_OVERHEAD;
  }
};
export {
  LogSampler
};
