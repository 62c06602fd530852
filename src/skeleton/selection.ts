// The lines and markers chosen so far, and what they cost. It never passes the limit that it is given.
import { isWordChar } from '../text/chars.ts';
import { digitsOf, type Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { isClipped, lineBytes, markerBytes, renderLine, renderMarker } from './render.ts';

/** The most that a skeleton may take, markers included. */
export interface Budget {
  readonly maxLines: number;
  readonly maxBytes: number;
}

export function shareOf({ maxLines, maxBytes }: Budget, share: number): Budget {
  return { maxLines: maxLines * share, maxBytes: maxBytes * share };
}

/** A run of hidden lines. */
export interface Gap {
  readonly from: number;
  readonly to: number;
}

export type GapTest = (from: number, to: number) => boolean;

const SHOWN = 1;
/** On the first line of a gap that has a marker. */
const MARKED = 2;
const BLOCK_END = /^\s*(?:@?end|fi|done|esac|<\/\w+>|\/\/\/ <\/?\w+>)\W*$/;

/** How many of the sorted `values` are below `value`. */
export function countBelow(values: ArrayLike<number>, value: number): number {
  let low = 0;
  let high = values.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (values[middle] < value) low = middle + 1;
    else high = middle;
  }
  return low;
}

export class Selection {
  bytes = 0;
  lines = 0;
  limit: Budget;
  /** Which gaps need a marker. A line is shown only if the gaps that it leaves can have theirs. */
  needsMarker: GapTest = () => false;
  readonly source: Source;
  private readonly width: number;
  private readonly flags: Uint8Array;
  /** Sorted, with a line before the first and one after the last, so that every gap has two edges. */
  private readonly shown: number[];
  /** For each line, how many lines up to it name a definition. */
  private readonly definitions: Int32Array;

  constructor(source: Source, definitionLines: readonly number[], limit: Budget) {
    this.source = source;
    this.definitions = new Int32Array(source.count + 1);
    for (let i = 0; i < definitionLines.length; i++)
      this.definitions.fill(i + 1, definitionLines[i], definitionLines[i + 1]);
    this.limit = limit;
    this.width = digitsOf(source.count);
    this.flags = new Uint8Array(source.count + 2);
    this.shown = [0, source.count + 1];
  }

  has(line: number): boolean {
    return this.flags[line] === SHOWN;
  }

  definitionsIn(from: number, to: number): number {
    return this.definitions[to] - this.definitions[from - 1];
  }

  /** Whether the gap has nothing but blank lines, closers and the edges of comments. */
  isFiller(from: number, to: number): boolean {
    const { source } = this;
    for (let line = from; line <= to; line++) {
      let at = source.starts[line];
      const end = source.end(line);
      while (at < end && !isWordChar(source.text.charCodeAt(at))) at++;
      if (at < end && (end - at > 20 || !BLOCK_END.test(source.line(line)))) return false;
    }
    return true;
  }

  gaps(): Gap[] {
    const { shown } = this;
    const gaps: Gap[] = [];
    for (let i = 1; i < shown.length; i++) {
      if (shown[i] > shown[i - 1] + 1) gaps.push({ from: shown[i - 1] + 1, to: shown[i] - 1 });
    }
    return gaps;
  }

  /** The lines that are shown at their full length. */
  spans(): Span[] {
    const spans: { first: number; last: number }[] = [];
    for (let i = 1; i < this.shown.length - 1; i++) {
      const line = this.shown[i];
      if (isClipped(this.source.line(line))) continue;
      const previous = spans.at(-1);
      if (previous?.last === line - 1) previous.last = line;
      else spans.push({ first: line, last: line });
    }
    return spans;
  }

  /**
   * Shows all of `lines`, which are in order, or none. Returns whether they fit.
   * Lines that take no more room than the marker that they replace always do.
   */
  show(lines: readonly number[], limit = this.limit): boolean {
    if (lines.length > Math.max(this.lines, limit.maxLines)) return false;
    const { bytes, lines: count } = this;
    const marked = this.charge(lines);
    if (this.lines > Math.max(count, limit.maxLines) || this.bytes > Math.max(bytes, limit.maxBytes)) {
      this.bytes = bytes;
      this.lines = count;
      return false;
    }
    for (let i = 0; i < lines.length; i++) this.add(lines[i]);
    for (let i = 0; i < marked.length; i++) this.flags[marked[i]] = MARKED;
    return true;
  }

  /** Returns whether the gap now has its marker. */
  mark({ from, to }: Gap): boolean {
    if (this.flags[from] === MARKED) return true;
    const bytes = this.markerBytes(from, to);
    if (this.bytes + bytes > this.limit.maxBytes || this.lines >= this.limit.maxLines) return false;
    this.flags[from] = MARKED;
    this.spend(bytes, 1);
    return true;
  }

  render(): string {
    const { shown, source, width } = this;
    const rows: string[] = [];
    for (let i = 1; i < shown.length; i++) {
      const from = shown[i - 1] + 1;
      const line = shown[i];
      if (this.flags[from] === MARKED)
        rows.push(renderMarker(from, line - 1, this.definitionsIn(from, line - 1), width));
      if (line <= source.count) rows.push(renderLine(line, source.line(line), width));
    }
    return rows.join('\n');
  }

  private markerBytes(from: number, to: number): number {
    return markerBytes(from, to, this.definitionsIn(from, to), this.width);
  }

  /** Counts the cost of showing `lines`. Returns where the gaps start that will then have a marker. */
  private charge(lines: readonly number[]): number[] {
    const { shown, flags } = this;
    const marked: number[] = [];
    for (let i = 0; i < lines.length; ) {
      if (flags[lines[i]] === SHOWN) {
        i++;
        continue;
      }
      const index = countBelow(shown, lines[i]);
      let from = shown[index - 1] + 1;
      const to = shown[index] - 1;
      if (flags[from] === MARKED) this.spend(-this.markerBytes(from, to), -1);
      for (; i < lines.length && lines[i] <= to; from = lines[i++] + 1) {
        if (this.chargeGap(from, lines[i] - 1)) marked.push(from);
        this.spend(lineBytes(this.source, lines[i], this.width), 1);
      }
      if (this.chargeGap(from, to)) marked.push(from);
    }
    return marked;
  }

  /** Returns whether the gap needs a marker. */
  private chargeGap(from: number, to: number): boolean {
    if (from > to || !this.needsMarker(from, to)) return false;
    this.spend(this.markerBytes(from, to), 1);
    return true;
  }

  private spend(bytes: number, lines: number): void {
    this.bytes += bytes;
    this.lines += lines;
  }

  /** Records a line as shown, and clears the marker of the gap that held it. */
  private add(line: number): void {
    const { shown, flags } = this;
    if (flags[line] === SHOWN) return;
    const index = countBelow(shown, line);
    flags[shown[index - 1] + 1] = 0;
    flags[line] = SHOWN;
    shown.splice(index, 0, line);
  }
}
