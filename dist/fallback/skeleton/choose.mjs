// src/skeleton/choose.ts
import { compareLevels, LONG_BODY } from "../outline/outline.mjs";
import { hasLetters } from "../text/chars.mjs";
import { lineRange } from "../text/source.mjs";
import { showNames } from "./names.mjs";
import { Selection } from "./selection.mjs";
var LONG_GAP = 10;
var SHARE = 0.15;
var FLOOR_BYTES = 2e3;
var SIGNPOST_BYTES = 300;
var LONG_SIGNATURE = 12;
var PATIENCE = 4;
var NO_PROSE = /^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/;
var byLine = (a, b) => a.line - b.line;
var outerFirst = (a, b) => compareLevels(a, b) || a.line - b.line;
var Chooser = class {
  constructor(source, outline, budget) {
    this.source = source;
    this.outline = outline;
    this.inSignature = new Uint8Array(source.count + 2);
    const definitions = outline.definitions.toSorted(byLine);
    const lines = [];
    for (const { line } of definitions) if (line !== lines[lines.length - 1]) lines.push(line);
    this.selection = new Selection(source, lines, budget);
    showNames(this.selection, definitions, lines);
    const shown = definitions.filter(({ line }) => this.selection.has(line));
    if (shown.length === 0 && outline.members.length + outline.imports.length === 0) return;
    if (!this.markLongGaps(shown)) return;
    const share = Math.min(source.printedLength() * SHARE, budget.maxBytes);
    const spared = shown.length > 0 && this.hugeGap() ? SIGNPOST_BYTES : 0;
    this.selection.limit = { ...budget, maxBytes: Math.min(budget.maxBytes, Math.max(FLOOR_BYTES, share) - spared) };
    this.showDetail(shown.sort(outerFirst));
    this.selection.limit = budget;
    if (shown.length > 0) this.showSignposts();
  }
  /** Rank 2, and the marker that keeps a cut signature from looking whole. Returns whether all fit. */
  markLongGaps(shown) {
    const { selection, inSignature } = this;
    for (const { line, signatureEnd } of shown)
      if (signatureEnd > line) inSignature.fill(1, line + 1, signatureEnd + 1);
    const counts = selection.needsMarker;
    selection.needsMarker = (from, to) => to - from + 1 >= LONG_GAP || inSignature[from] === 1 || counts(from, to);
    return this.markGaps();
  }
  /** Marks the gaps that need it: first those that cut a signature, then the longest. */
  markGaps(needsMarker = this.selection.needsMarker) {
    const { selection, inSignature } = this;
    const gaps = selection.gaps().filter(({ from, to }) => needsMarker(from, to));
    gaps.sort((a, b) => inSignature[b.from] - inSignature[a.from] || b.to - b.from - (a.to - a.from));
    return gaps.every((gap) => selection.mark(gap));
  }
  /** Ranks 3 to 5. */
  showDetail(shown) {
    const { selection, outline } = this;
    this.showSignatures(shown);
    const members = outline.members.toSorted(outerFirst);
    const documented = [...shown, ...members];
    this.inEvenShares([
      each(members, (entry) => [...this.decoratorsOf(entry), entry.line]),
      each(documented, (entry) => this.proseOf(entry, 1)),
      each(outline.imports, ({ line, end }) => end > line && this.hasWords(end) ? [line, end] : [line])
    ]);
    const isLong = selection.needsMarker;
    const hidesText = (from, to) => isLong(from, to) || !selection.isFiller(from, to);
    if (!this.markGaps(hidesText)) return;
    selection.needsMarker = hidesText;
    this.inEvenShares([
      each(documented, (entry) => this.proseOf(entry, this.source.count)),
      each(outline.imports, ({ line, end }) => selection.has(line) ? lineRange(line + 1, end) : [])
    ]);
  }
  /** Short signatures whole, the cheapest first. Long ones take turns to show a parameter, and then the rest. */
  showSignatures(shown) {
    const short = [];
    const long = [];
    for (const entry of shown) {
      const { start, line, signatureEnd } = entry;
      if (line - start > LONG_SIGNATURE) short.push([start]);
      else if (start < line) short.push(this.decoratorsOf(entry));
      if (signatureEnd - line > LONG_SIGNATURE) long.push(entry);
      else if (signatureEnd > line) short.push(lineRange(line + 1, signatureEnd));
    }
    this.inEvenShares([
      each(
        short.sort((a, b) => a.length - b.length),
        (lines) => lines
      )
    ]);
    const firsts = new Map(long.toReversed().map((entry) => [entry.name, entry]));
    for (const isFirst of [true, false]) {
      const entries = long.filter((entry) => firsts.get(entry.name) === entry === isFirst);
      const parameters = entries.map((entry) => each(this.outline.parametersOf?.(entry) ?? [], (line) => [line]));
      this.inEvenShares(parameters, 1);
    }
    this.inEvenShares([each(long, ({ line, signatureEnd }) => lineRange(line + 1, signatureEnd))]);
  }
  hugeGap() {
    return this.selection.gaps().find(({ from, to }) => to - from > Math.max(LONG_BODY, this.source.count / 2));
  }
  /** One marker never hides most of a file: such a gap is split at the outermost lines near its quarters. */
  showSignposts() {
    const { selection, source, outline } = this;
    const gap = this.hugeGap();
    for (let quarter = 1; gap && quarter < 4; quarter++) {
      const first = gap.from + Math.floor((gap.to - gap.from) * (quarter - 0.25) / 4);
      const last = first + Math.min(LONG_BODY, gap.to - gap.from >> 3);
      const candidates = lineRange(first, last).filter((line) => outline.isCode(line) && this.hasWords(line));
      const indentOf = (line) => source.line(line).search(/\w/);
      const best = candidates.sort((a, b) => indentOf(a) - indentOf(b))[0];
      if (best) selection.show([best]);
    }
  }
  /** The queue that has spent least goes next. */
  inEvenShares(queues, patience = PATIENCE) {
    const { selection } = this;
    const open = queues.map((next) => ({ next, spent: 0, misses: 0 }));
    while (open.length > 0) {
      const queue = open[0];
      const lines = queue.next();
      const before = selection.bytes;
      if (lines?.length) queue.misses = selection.show(lines) ? 0 : queue.misses + 1;
      queue.spent += selection.bytes - before;
      if (lines === void 0 || queue.misses >= patience) open.shift();
      else if (open.length > 1 && queue.spent > open[1].spent) open.sort((a, b) => a.spent - b.spent);
    }
  }
  /** The decorators and attributes ahead of an entry's name, less the comments among them. */
  decoratorsOf({ start, line }) {
    return lineRange(start, line - 1).filter((each2) => this.outline.isCode(each2));
  }
  hasWords(line) {
    return hasLetters(this.source.text, this.source.starts[line], this.source.end(line));
  }
  /** The first lines with words in the doc comment of an entry that is shown. */
  proseOf(entry, most) {
    const lines = this.selection.has(entry.line) && this.outline.docOf?.(entry) || [];
    const prose = [];
    for (let i = 0; i < lines.length && prose.length < most; i++) {
      if (this.hasWords(lines[i]) && !NO_PROSE.test(this.source.line(lines[i]))) prose.push(lines[i]);
    }
    return prose;
  }
};
function each(items, linesOf) {
  let next = 0;
  return () => next < items.length ? linesOf(items[next++]) : void 0;
}
function choose(source, outline, budget) {
  return new Chooser(source, outline, budget).selection;
}
export {
  choose
};
