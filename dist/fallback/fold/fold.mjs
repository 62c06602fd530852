// src/fold/fold.ts
import { byteLength } from "../text/bytes.mjs";
import { annotate } from "./annotate.mjs";
import { choose, priority } from "./choose.mjs";
import { isMostlyLog } from "./classify.mjs";
import { clip, clipToBytes, isWritten, LONGEST_LINE, withLastWords } from "./clip.mjs";
import { planContent } from "./content.mjs";
import { LineEnds } from "./line-ends.mjs";
import { renderFold, renderGap, renderLine } from "./markers.mjs";
import { planLog } from "./priorities.mjs";
import { LogSampler } from "./sampler.mjs";
import { eachVisibleLine, Terminal } from "./terminal.mjs";
var SHORT = { lines: 80, characters: 8e3 };
var LONG_LINE_CHARACTERS = 64e3;
var SHARE = { line: 0.2, ending: 0.05, all: 0.8 };
var SHORTEST_CLIP = 80;
function mayBeWhole({ lines, lineCount, characters }, isLog) {
  return lines.length === lineCount && (!isLog || lineCount <= SHORT.lines && characters <= SHORT.characters);
}
function planFor(lines, isLog, characters, budget) {
  return isLog ? planLog(annotate(lines), characters, budget) : planContent(annotate(lines), budget.bytes);
}
function foldText(text, budget) {
  const sampler = new LogSampler();
  eachVisibleLine(text, (line) => sampler.add({ text: line, cut: 0 }));
  const sample = sampler.sample();
  const { lines, characters } = sample;
  const isLog = isMostlyLog(lines);
  const whole = priority(Infinity, mayBeWhole(sample, isLog) ? [lines] : []);
  return choose(lines, [whole, ...planFor(lines, isLog, characters, budget).priorities], budget);
}
function renderWithin(lines, { priorities, counted }, budget) {
  for (let { bytes } = budget; bytes > 0; ) {
    const output = renderFold(lines, choose(lines, priorities, { ...budget, bytes }), counted);
    const excess = byteLength(output) - budget.bytes;
    if (excess <= 0) return output;
    bytes -= Math.max(excess, budget.bytes - bytes);
  }
  return renderFold(lines, [], []);
}
function clipLines(lines, isLog, maxBytes) {
  const share = Math.max(maxBytes * SHARE.line, SHORTEST_CLIP);
  const held = isLog ? 0 : lines.reduce((sum, { text }) => sum + byteLength(text) + 1, 0);
  return lines.map((line) => {
    if (isLog || !/^\s*[[{]/.test(line.text)) return clipToBytes(clip(line, LONGEST_LINE), share);
    return clipToBytes(line, Math.max(share, maxBytes * SHARE.all - held + byteLength(line.text)));
  });
}
function withEnding(lines, maxBytes) {
  const last = lines.findLast(isWritten);
  return lines.map((line) => line === last ? withLastWords(line, Math.ceil(maxBytes * SHARE.ending)) : line);
}
function render(sample, limits, lastFeed) {
  const { lines, lineCount, characters } = sample;
  const { maxLines, maxBytes, maxContentLines = Infinity } = limits;
  const isLog = isMostlyLog(lines);
  const budget = {
    lines: isLog ? maxLines : maxContentLines,
    bytes: maxBytes,
    markerBytes: byteLength(renderGap(lineCount)),
    bytesOf: (line) => byteLength(renderLine(line))
  };
  if (mayBeWhole(sample, isLog) && lineCount <= budget.lines && characters <= maxBytes + 1) {
    const whole = withEnding(lines, maxBytes).map(renderLine).join("").replace(/\n$/, lastFeed);
    if (byteLength(whole) <= maxBytes) return whole;
  }
  const clipped = withEnding(clipLines(lines, isLog, maxBytes), maxBytes);
  return renderWithin(clipped, planFor(clipped, isLog, characters, budget), budget);
}
var Fold = class {
  constructor() {
    this.sampler = new LogSampler();
    this.inputs = [];
    this.lacksLastFeed = false;
  }
  /** Opens a stream. Several may be open at once: their lines are not mixed up. */
  open() {
    const terminal = new Terminal((line) => this.add(line));
    const lineEnds = new LineEnds((text) => terminal.write(text));
    const end = () => {
      lineEnds.flush();
      this.lacksLastFeed = terminal.end() || this.lacksLastFeed;
    };
    const input = { write: (piece) => lineEnds.write(piece), end };
    this.inputs.push(input);
    return input;
  }
  /** The fold of what the streams have been given since the last call. They stay open. */
  take(limits) {
    for (const input of this.inputs) input.end();
    const output = render(this.sampler.sample(), limits, this.lacksLastFeed ? "" : "\n");
    [this.sampler, this.lacksLastFeed] = [new LogSampler(), false];
    return output;
  }
  add(line) {
    this.sampler.add(this.sampler.characters < LONG_LINE_CHARACTERS ? line : clip(line, LONGEST_LINE));
  }
};
function foldOutput(text, limits) {
  const fold = new Fold();
  fold.open().write(text);
  return fold.take(limits);
}
export {
  Fold,
  foldOutput,
  foldText
};
