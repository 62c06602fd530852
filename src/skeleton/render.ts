// How a line and a marker are written, and what each costs in bytes.
import { byteLength } from '../text/bytes.ts';
import { digitsOf, type Source } from '../text/source.ts';
import { firstWords } from '../text/words.ts';

const LONG_LINE = 300;
const CLIPPED_TO = 240;

/** Matches every marker that a skeleton can hold, less its margin. */
export const MARKERS = /⋯ (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g;

export function isClipped(text: string): boolean {
  return text.length > LONG_LINE;
}

function clipped(text: string): string {
  if (!isClipped(text)) return text;
  const start = firstWords(text, CLIPPED_TO);
  return `${start} ⋯ +${text.length - start.length} chars`;
}

export function numbered(line: number, text: string, width: number): string {
  return `${String(line).padStart(width)}│${text}`;
}

export function renderLine(line: number, text: string, width: number): string {
  return numbered(line, clipped(text), width);
}

export function renderMarker(from: number, to: number, definitions: number, width: number): string {
  const lines = from === to ? `1 line (${from})` : `${to - from + 1} lines (${from}-${to})`;
  const hidden = definitions === 0 ? '' : `, ${definitions} definition${definitions === 1 ? '' : 's'}`;
  return `${' '.repeat(width)}│ ⋯ ${lines}${hidden}`;
}

// The two sizes below count the line feed. They are computed without building the text, since most candidates are
// never shown.

export function lineBytes(source: Source, line: number, width: number): number {
  const start = source.starts[line];
  const end = source.end(line);
  return (
    width + 4 + (end - start > LONG_LINE ? byteLength(clipped(source.line(line))) : byteLength(source.text, start, end))
  );
}

export function markerBytes(from: number, to: number, definitions: number, width: number): number {
  const lines = digitsOf(from) + (from === to ? 9 : digitsOf(to - from + 1) + digitsOf(to) + 10);
  return width + 9 + lines + (definitions === 0 ? 0 : digitsOf(definitions) + (definitions === 1 ? 13 : 14));
}
