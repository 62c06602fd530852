// Reads each line against the rest of its log: what is routine here, what is rare, and what stands under what.
import { formOf, mixed } from './shape.ts';
import type { Excerpt, LogLine } from './sieve.ts';
import { LONGEST_LINE } from './terminal.ts';
import { bodyOf, isFailure, type Tone, toneOf } from './tone.ts';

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
  /** How many rare shapes have its silhouette. Many make a list of names, whose lines are all alike but for words. */
  peers: number;
  /** Whether lines like it also turn up where nothing failed. */
  routine: boolean;
  /** The line that it stands under, such as its suite or its file. */
  heading?: Line;
}

/** A shape is rare up to this many occurrences. */
export const RARE = 3;
/** From this many peers on, a silhouette is a list of names. */
export const LIST = 12;
const NEAR = 10;
const PATH_ALONE = /^(?:\w+:? )?\S*[\w-]\.[a-z]\w*:?$/;

export function countBy<Item, Key>(items: Iterable<Item>, keyOf: (item: Item) => Key): Map<Key, number> {
  const counts = new Map<Key, number>();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}

function read({ number, text, cut }: LogLine, index: number): Line {
  const body = bodyOf(text.slice(0, LONGEST_LINE));
  const words = body.trim();
  const indent = body.slice(0, body.length - body.trimStart().length).replaceAll('\t', '        ').length;
  const tone = toneOf(words);
  const { shape, silhouette } = formOf(body);
  return {
    number,
    text,
    cut,
    index,
    words,
    indent,
    tone,
    shape: mixed(shape, +isFailure(tone)),
    silhouette,
    occurrences: 0,
    peers: 0,
    routine: false,
    heading: undefined,
  };
}

function awayFromFailures(lines: readonly Line[]): Line[] {
  const near = new Uint8Array(lines.length);
  for (const { tone, index } of lines) if (isFailure(tone)) near.fill(1, Math.max(0, index - 2), index + NEAR);
  return lines.filter(({ index, tone }) => !near[index] || tone === 'pass');
}

function markRoutine(lines: readonly Line[]): void {
  const shapes = countBy(lines, ({ shape }) => shape);
  for (const line of lines) line.occurrences = shapes.get(line.shape) ?? 0;
  const quiet = awayFromFailures(lines);
  const quietShapes = countBy(quiet, ({ shape }) => shape);
  const examples = new Map(quiet.map((line) => [line.shape, line]));
  const peers = countBy(examples.values(), ({ silhouette }) => silhouette);
  for (const line of lines) {
    line.peers = peers.get(line.silhouette) ?? 0;
    const often = quietShapes.get(line.shape) ?? 0;
    line.routine = (often > RARE && often * 2 > line.occurrences) || line.peers >= LIST;
  }
}

function markHeadings(lines: readonly Line[]): void {
  const open: Line[] = [];
  let file: Line | undefined;
  for (const line of lines) {
    if (lines[line.index - 1]?.number !== line.number - 1) {
      open.length = 0;
      file = undefined;
    }
    if (line.tone === 'blank') continue;
    while ((open.at(-1)?.indent ?? -1) >= line.indent) open.pop();
    line.heading = /^\d/.test(line.words) && file ? file : open.at(-1);
    open.push(line);
    if (PATH_ALONE.test(line.words)) file = line;
  }
}

export function survey(excerpt: Excerpt): Line[] {
  const lines = excerpt.lines.map(read);
  markRoutine(lines);
  markHeadings(lines);
  return lines;
}
