// Shrinks a log to the lines that are needed to fix what failed: from a whole text, or from streams of any length.
// Text that is no log comes out whole if it fits, and otherwise keeps its structure.
import { byteLength } from '../text/bytes.ts';
import { annotate } from './annotate.ts';
import { choose, type FoldBudget, type Plan, priority } from './choose.ts';
import { isMostlyLog } from './classify.ts';
import { type Clipped, clip, clipToBytes, isWritten, LONGEST_LINE, withLastWords } from './clip.ts';
import { planContent } from './content.ts';
import { LineEnds } from './line-ends.ts';
import { renderFold, renderGap, renderLine } from './markers.ts';
import { planLog } from './priorities.ts';
import { type LogLine, type LogSample, LogSampler } from './sampler.ts';
import { eachVisibleLine, Terminal } from './terminal.ts';

export interface FoldLimits {
  /** The most lines of a log's fold, markers included. */
  readonly maxLines: number;
  readonly maxBytes: number;
  /** The most lines of a text that is no log. By default only its bytes are limited. */
  readonly maxContentLines?: number;
}

interface Input {
  write(piece: string): void;
  /** Takes in a last line that lacks its line feed. */
  end(): void;
}

/** A log up to this size comes out whole. */
const SHORT = { lines: 80, characters: 8000 };
/** Lines longer than `LONGEST_LINE` are held only this early in a text, where they may still be printed whole. */
const LONG_LINE_CHARACTERS = 64_000;
/** Shares of the byte limit. One line leaves room for both ends of a text and its verdict. */
const SHARE = { line: 0.2, ending: 0.05, all: 0.8 };
const SHORTEST_CLIP = 80;

function mayBeWhole({ lines, lineCount, characters }: LogSample, isLog: boolean): boolean {
  return lines.length === lineCount && (!isLog || (lineCount <= SHORT.lines && characters <= SHORT.characters));
}

function planFor(lines: readonly LogLine[], isLog: boolean, characters: number, budget: FoldBudget): Plan {
  return isLog ? planLog(annotate(lines), characters, budget) : planContent(annotate(lines), budget.bytes);
}

/** The lines to keep, in order and at their full length. */
export function foldText(text: string, budget: FoldBudget): LogLine[] {
  const sampler = new LogSampler();
  eachVisibleLine(text, (line) => sampler.add({ text: line, cut: 0 }));
  const sample = sampler.sample();
  const { lines, characters } = sample;
  const isLog = isMostlyLog(lines);
  const whole = priority(Infinity, mayBeWhole(sample, isLog) ? [lines] : []);
  return choose(lines, [whole, ...planFor(lines, isLog, characters, budget).priorities], budget);
}

/** What the markers count is known only once the lines are chosen, so it chooses again if they take too much room. */
function renderWithin(lines: readonly LogLine[], { priorities, counted }: Plan, budget: FoldBudget): string {
  for (let { bytes } = budget; bytes > 0; ) {
    const output = renderFold(lines, choose(lines, priorities, { ...budget, bytes }), counted);
    const excess = byteLength(output) - budget.bytes;
    if (excess <= 0) return output;
    bytes -= Math.max(excess, budget.bytes - bytes);
  }
  return renderFold(lines, [], []);
}

/** A line of JSON may take the room that the other lines leave. */
function clipLines(lines: readonly LogLine[], isLog: boolean, maxBytes: number): LogLine[] {
  const share = Math.max(maxBytes * SHARE.line, SHORTEST_CLIP);
  const held = isLog ? 0 : lines.reduce((sum, { text }) => sum + byteLength(text) + 1, 0);
  return lines.map((line) => {
    if (isLog || !/^\s*[[{]/.test(line.text)) return clipToBytes(clip(line, LONGEST_LINE), share);
    return clipToBytes(line, Math.max(share, maxBytes * SHARE.all - held + byteLength(line.text)));
  });
}

/** The last line keeps its end even if it was cut, since a verdict may stand there. */
function withEnding(lines: readonly LogLine[], maxBytes: number): LogLine[] {
  const last = lines.findLast(isWritten);
  return lines.map((line) => (line === last ? withLastWords(line, Math.ceil(maxBytes * SHARE.ending)) : line));
}

function render(sample: LogSample, limits: FoldLimits, lastFeed: string): string {
  const { lines, lineCount, characters } = sample;
  const { maxLines, maxBytes, maxContentLines = Infinity } = limits;
  const isLog = isMostlyLog(lines);
  const budget: FoldBudget = {
    lines: isLog ? maxLines : maxContentLines,
    bytes: maxBytes,
    markerBytes: byteLength(renderGap(lineCount)),
    bytesOf: (line) => byteLength(renderLine(line)),
  };
  if (mayBeWhole(sample, isLog) && lineCount <= budget.lines && characters <= maxBytes + 1) {
    const whole = withEnding(lines, maxBytes).map(renderLine).join('').replace(/\n$/, lastFeed);
    if (byteLength(whole) <= maxBytes) return whole;
  }
  const clipped = withEnding(clipLines(lines, isLog, maxBytes), maxBytes);
  return renderWithin(clipped, planFor(clipped, isLog, characters, budget), budget);
}

export class Fold {
  private sampler = new LogSampler();
  private readonly inputs: Input[] = [];
  private lacksLastFeed = false;

  /** Opens a stream. Several may be open at once: their lines are not mixed up. */
  open(): Input {
    const terminal = new Terminal((line) => this.add(line));
    const lineEnds = new LineEnds((text) => terminal.write(text));
    const end = (): void => {
      lineEnds.flush();
      this.lacksLastFeed = terminal.end() || this.lacksLastFeed;
    };
    const input = { write: (piece: string) => lineEnds.write(piece), end };
    this.inputs.push(input);
    return input;
  }

  /** The fold of what the streams have been given since the last call. They stay open. */
  take(limits: FoldLimits): string {
    for (const input of this.inputs) input.end();
    const output = render(this.sampler.sample(), limits, this.lacksLastFeed ? '' : '\n');
    [this.sampler, this.lacksLastFeed] = [new LogSampler(), false];
    return output;
  }

  private add(line: Clipped): void {
    this.sampler.add(this.sampler.characters < LONG_LINE_CHARACTERS ? line : clip(line, LONGEST_LINE));
  }
}

/** What `cb fold` prints for a text. */
export function foldOutput(text: string, limits: FoldLimits): string {
  const fold = new Fold();
  fold.open().write(text);
  return fold.take(limits);
}
