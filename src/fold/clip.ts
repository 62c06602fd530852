// Shortens a long line between words. Part of a secret would get past the pattern with which a user masks the whole.
import { byteLength } from '../text/bytes.ts';

export interface Clipped {
  readonly text: string;
  /** How many characters are missing after `text`. */
  readonly cut: number;
  /** The last characters of a line that was cut. */
  readonly end?: string;
  /** The words that are printed after the cut. */
  readonly resumed?: string;
}

/** How much of a log's line is examined and printed. */
export const LONGEST_LINE = 2000;
export const END_CHARACTERS = 200;

/** Best first: between records of JSON, at a space, and at punctuation or in a script that has no spaces. */
const BREAKS = [/(?<=\},)/, /(?=\s)/, /(?=\s)|(?<=[,;"(){}[\]<>\u3000-\ud7ff\udc00-\udfff])/];

const LAST_BREAKS = BREAKS.map(({ source }) => new RegExp(`^.*(?:${source})(?=.)`, 's'));

/** The first of several cuts that keeps most of the text, or else the last of them, which keeps the most. */
function bestOf(kept: readonly string[], length: number): string {
  return kept.find((text) => text.length * 2 > length) ?? kept[kept.length - 1];
}

/** A copy of a slice, which would otherwise keep the whole piece that it was cut from in memory. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

export function isWritten({ text, cut }: Clipped): boolean {
  return cut > 0 || text.trim() !== '';
}

export function clip<Line extends Clipped>(line: Line, length: number): Line {
  if (line.text.length <= length) return line;
  const start = line.text.slice(0, length + 1);
  const starts = LAST_BREAKS.map((pattern) => pattern.exec(start)?.[0] ?? '');
  const text = copyOf(bestOf(starts, length));
  const end = line.end ?? copyOf(line.text.slice(-END_CHARACTERS));
  return { ...line, text, cut: line.cut + line.text.length - text.length, end };
}

export function clipToBytes<Line extends Clipped>(line: Line, bytes: number): Line {
  if (line.text.length * 3 <= bytes) return line;
  let start = line.text;
  while (byteLength(start) > bytes) start = start.slice(0, Math.floor((start.length * bytes) / byteLength(start)));
  return clip(line, start.length);
}

/** A line that was cut, with as many of its last words as fit in `length`. */
export function withLastWords<Line extends Clipped>(line: Line, length: number): Line {
  if (line.end === undefined) return line;
  const end = line.end.slice(-Math.min(line.cut, length));
  const ends = BREAKS.map((pattern) => end.slice(pattern.exec(end)?.index ?? end.length));
  const resumed = bestOf(ends, end.length);
  if (resumed.length === line.cut) return { ...line, text: line.text + resumed, cut: 0 };
  return { ...line, cut: line.cut - resumed.trimStart().length, resumed: resumed.trimStart() };
}
