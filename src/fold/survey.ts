// Reads each line against the rest of its log: what is routine here, what is rare, and what stands under what.
import { countBy } from './groups.ts';
import { bodyOf } from './margin.ts';
import { formOf, mixed } from './shape.ts';
import type { LogLine } from './sieve.ts';
import { LONGEST_LINE } from './terminal.ts';
import { isFailure, type Tone, toneOf } from './tone.ts';
import { hasWords, isFileName, isLibrary, isMention, isRule } from './wording.ts';

export interface Line extends LogLine {
  /** Its place among the lines held. */
  readonly index: number;
  /** The text less its margin and indentation. */
  readonly words: string;
  readonly indent: number;
  readonly shape: number;
  readonly silhouette: number;
  tone: Tone;
  /** How many lines have its shape. */
  occurrences: number;
  /** Whether it is one of many lines that are alike but for their words, as the names of tests are. */
  listed: boolean;
  /** Whether lines like it mostly turn up where nothing failed. */
  routine: boolean;
  /** Whether it is a frame of a library or the runtime. */
  foreign: boolean;
  /** The line that it stands under, such as its suite or its file. */
  heading: Line | undefined;
}

/** A shape is rare up to this many occurrences. */
export const RARE = 3;
/** A silhouette is a list when it has this many shapes, and they repeat no more than this on average. */
const LIST = { shapes: 12, repeats: 8 };
/** How far from a failure a line is taken to be part of it, for the statistics. */
const NEAR = { before: 2, after: 12 };
/** How far below a name between rules a line still stands under it. */
const BANNER_REACH = 12;

function read({ number, text, cut }: LogLine, index: number): Line {
  const body = bodyOf(text.slice(0, LONGEST_LINE));
  const words = body.trim();
  const tone = toneOf(words);
  const { shape, silhouette } = formOf(body);
  return {
    number,
    text,
    cut,
    index,
    words,
    indent: body.slice(0, body.length - body.trimStart().length).replaceAll('\t', '        ').length,
    // Tones can differ by a number alone, such as a status of 500.
    shape: mixed(shape, tone.charCodeAt(0)),
    silhouette,
    tone,
    occurrences: 0,
    listed: false,
    routine: false,
    foreign: tone === 'frame' && isLibrary(words),
    heading: undefined,
  };
}

/** The next line in a direction, unless the sieve dropped it. */
export function neighbour(lines: readonly Line[], line: Line, step: number): Line | undefined {
  const next = lines[line.index + step];
  return next?.number === line.number + step ? next : undefined;
}

/** A failure's block ends at the next test that passes, if not before. */
function awayFromFailures(lines: readonly Line[]): Line[] {
  const near = new Uint8Array(lines.length);
  let last = -Infinity;
  for (const { tone, index } of lines) {
    if (isFailure(tone)) near.fill(1, Math.max(0, index - NEAR.before), index);
    if (isFailure(tone) || (tone === 'frame' && index - last <= NEAR.after)) last = index;
    if (tone === 'pass') last = -Infinity;
    if (index - last <= NEAR.after) near[index] = 1;
  }
  return lines.filter(({ index }) => !near[index]);
}

function markRoutine(lines: readonly Line[]): void {
  const shapes = countBy(lines, ({ shape }) => shape);
  const quiet = awayFromFailures(lines);
  const quietShapes = countBy(quiet, ({ shape }) => shape);
  const sizes = countBy(quiet, ({ silhouette }) => silhouette);
  const varieties = countBy(new Map(quiet.map((line) => [line.shape, line])).values(), ({ silhouette }) => silhouette);
  for (const line of lines) {
    const variety = varieties.get(line.silhouette) ?? 0;
    const often = quietShapes.get(line.shape) ?? 0;
    line.occurrences = shapes.get(line.shape) ?? 0;
    line.listed = variety >= LIST.shapes && (sizes.get(line.silhouette) ?? 0) <= variety * LIST.repeats;
    line.routine = line.listed || (often > RARE && often * 2 > line.occurrences);
    if (line.listed && isMention(line.words)) line.tone = 'plain';
  }
}

/** Some traces give a frame two lines: the function over its place, or the place over its source. */
function markForeign(lines: readonly Line[]): void {
  for (const frame of lines.filter(({ foreign }) => foreign)) {
    const [above, below] = [neighbour(lines, frame, -1), neighbour(lines, frame, 1)];
    if (below && below.indent > frame.indent && !isFailure(below.tone)) below.foreign ||= below.tone !== 'frame';
    else if (above && above.indent < frame.indent && /^[\d:\s]*\S+$|\)$/.test(above.words)) {
      above.foreign ||= above.tone === 'plain' && lines[frame.index + 1]?.indent <= above.indent + 1;
    }
  }
}

function markHeadings(lines: readonly Line[]): void {
  let open: Line[] = [];
  let file: Line | undefined;
  let banner: Line | undefined;
  for (const line of lines) {
    const above = neighbour(lines, line, -1);
    if (!above) [open, file] = [[], undefined];
    if (!hasWords(line.words)) continue;
    while ((open.at(-1)?.indent ?? -1) >= line.indent) open.pop();
    if (banner && line.number - banner.number > BANNER_REACH) banner = undefined;
    // A complaint that opens with its line number needs the name of its file.
    line.heading = (/^(?:line )?\d+[: ]/i.test(line.words) ? file : undefined) ?? open.at(-1) ?? banner;
    open.push(line);
    if (isFileName(line.words)) file = line;
    if (above && isRule(above.words) && isRule(lines[line.index + 1]?.words ?? '')) banner = line;
  }
}

export function survey(held: readonly LogLine[]): Line[] {
  const lines = held.map(read);
  markRoutine(lines);
  markForeign(lines);
  markHeadings(lines);
  return lines;
}
