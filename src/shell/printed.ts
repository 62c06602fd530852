// Finds a file's lines in a command's output, bare or numbered.
import type { Source } from '../text/source.ts';
import { joined, type Span, spansOfLines } from '../text/spans.ts';

/** Offsets in the output. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
}

/** What `cat -n` and `nl` put ahead of a line. `nl` gives a blank line no number. */
const MARGIN = / *\d+\t| {7}(?=\r?\n)/y;
const MAX_ATTEMPTS = 20;

function pastMargin(output: string, at: number): number {
  MARGIN.lastIndex = at;
  return MARGIN.test(output) ? MARGIN.lastIndex : at;
}

/** Where the numbered lines of `body` end, if they stand in `output` from `at` on. The first one's number is behind. */
function endOfNumbered(output: string, at: number, lines: readonly string[]): number | undefined {
  let next = at;
  for (let i = 0; i < lines.length; i++) {
    if (i > 0) {
      if (output[next] !== '\n') return undefined;
      next = pastMargin(output, next + 1);
    }
    if (!output.startsWith(lines[i], next)) return undefined;
    next += lines[i].length;
  }
  return next;
}

/** Where the output holds all of the file. Hosts trim an output, so the white space at the file's two ends is left out. */
export function wholeFileIn(output: string, source: Source, start = 0): Stretch | undefined {
  const body = source.text.trim();
  if (body === '' || body.length > output.length) return undefined;
  const withIndent = (at: number): number => {
    const lineStart = output.lastIndexOf('\n', at) + 1;
    return /^\s*(?:\d+\t\s*)?$/.test(output.slice(lineStart, at)) ? lineStart : at;
  };
  const bare = output.indexOf(body, start);
  if (bare >= 0) return { from: withIndent(bare), to: bare + body.length };
  const lines = body.split('\n');
  let at = output.indexOf(lines[0], start);
  for (let attempt = 0; at >= 0 && attempt < MAX_ATTEMPTS; attempt++, at = output.indexOf(lines[0], at + 1)) {
    const to = endOfNumbered(output, at, lines);
    if (to !== undefined) return { from: withIndent(at), to };
  }
  return undefined;
}

/** The first place where the output holds all of the file, and which overlaps none of `taken`. */
export function wholeFileBeside(output: string, source: Source, taken: readonly Stretch[]): Stretch | undefined {
  for (let start = 0; ; ) {
    const found = wholeFileIn(output, source, start);
    const inTheWay = found && taken.find(({ from, to }) => from < found.to && found.from < to);
    if (!inTheWay) return found;
    if (inTheWay.to <= start) return undefined;
    start = inTheWay.to;
  }
}

/** A line number as `cat -n`, `grep -n` or an `awk` script prints it, perhaps after a path. */
const NUMBERED = /^(?:\S{1,400}?[:-])??\s{0,9}(\d{1,9})[:\-\t ]/;
/** Bare lines count only in a run that has this many characters, since short lines stand in every file. */
const RUN_CHARS = 60;
/** A run is not looked for from a line that the file has more often than this. */
const MAX_REPEATS = 8;

function numberedLineIn(printed: string, source: Source): number | undefined {
  const [margin = '', digits] = NUMBERED.exec(printed) ?? [];
  const line = Number(digits);
  if (!(line >= 1 && line <= source.count)) return undefined;
  return printed.slice(margin.length).trim() === source.line(line).trim() ? line : undefined;
}

/** The line numbers of each distinct line. */
function indexOf(source: Source): Map<string, number[]> {
  const index = new Map<string, number[]>();
  for (let line = 1; line <= source.count; line++) {
    const text = source.line(line).trimEnd();
    const lines = index.get(text);
    if (lines) lines.push(line);
    else index.set(text, [line]);
  }
  return index;
}

/** The run of equal lines around output line `at` and file line `line`. It does not reach back to `floor`. */
function runAround(output: readonly string[], at: number, floor: number, source: Source, line: number): Span {
  const isEqual = (offset: number): boolean =>
    line + offset >= 1 && line + offset <= source.count && output[at + offset] === source.line(line + offset).trimEnd();
  let [before, after] = [0, 0];
  while (at - before - 1 > floor && isEqual(-before - 1)) before++;
  while (isEqual(after + 1)) after++;
  return { first: line - before, last: line + after };
}

/** The file's lines among `output`, whose lines have no white space at their ends. */
export function spansIn(output: readonly string[], source: Source): Span[] {
  const spans: Span[] = [];
  const numbered: number[] = [];
  let index: Map<string, number[]> | undefined;
  let floor = -1;
  for (let at = 0; at < output.length; at++) {
    const line = numberedLineIn(`${output[at]} `, source);
    if (line) {
      numbered.push(line);
      continue;
    }
    index ??= indexOf(source);
    const starts = index.get(output[at]) ?? [];
    if (starts.length === 0 || starts.length > MAX_REPEATS) continue;
    const runs = starts.map((start) => ({ start, ...runAround(output, at, floor, source, start) }));
    const [{ start, first, last }] = runs.sort((a, b) => b.last - b.first - (a.last - a.first));
    if (source.starts[last + 1] - source.starts[first] >= RUN_CHARS) spans.push({ first, last });
    at += last - start;
    floor = at;
  }
  return joined([...spans, ...spansOfLines(numbered)]);
}
