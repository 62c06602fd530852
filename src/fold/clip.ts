// Shortens a long line between words.
import { byteLength } from '../text/bytes.ts';
import { firstWords, lastWords } from '../text/words.ts';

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

/** A copy of a slice, which would otherwise keep the whole piece that it was cut from in memory. */
export function copyOf(text: string): string {
  return ` ${text}`.slice(1);
}

export function isWritten({ text, cut }: Clipped): boolean {
  return cut > 0 || text.trim() !== '';
}

export function clip<Line extends Clipped>(line: Line, length: number): Line {
  if (line.text.length <= length) return line;
  const text = copyOf(firstWords(line.text, length));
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
  const resumed = lastWords(line.end.slice(-Math.min(line.cut, length)));
  if (resumed.length === line.cut) return { ...line, text: line.text + resumed, cut: 0 };
  return { ...line, cut: line.cut - resumed.trimStart().length, resumed: resumed.trimStart() };
}
