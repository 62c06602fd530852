// Tells the log of a run from text that someone asked to see, such as source code, a diff, data or a listing.
import { isClosingCount, signOf } from './signs.ts';
import { eachVisibleLine } from './terminal.ts';

/** A text of up to the sum of these many characters is read whole. A longer one is sampled. */
const SAMPLE = { start: 32_000, end: 16_000, windows: 4, window: 4000 };
const READ_OF_A_LINE = 300;
/** The most lines between two lines of a run: of any sort, and of those that look like content. */
const MAX_GAP = { lines: 12, content: 4 };
/** How many lines after a problem may be its quoted source, values and trace. */
const PROBLEM_LINES = 40;
const MIN_RUN_LINES = 5;
const CLOSING_CHARACTERS = 1500;

function sampleOf(text: string): string[] {
  const { start, end, windows, window } = SAMPLE;
  if (text.length <= start + end + windows * window) return [text];
  const step = (text.length - start - end) / windows;
  const starts = Array.from({ length: windows }, (_, i) => start + Math.floor(i * step));
  const later = [...starts.map((at) => text.slice(at, at + window)), text.slice(-end)];
  return [text.slice(0, start), ...later.map((piece) => piece.slice(piece.indexOf('\n') + 1))];
}

function linesOf(text: string): string[] {
  const lines: string[] = [];
  eachVisibleLine(text, (line) => {
    if (line.trim()) lines.push(line.slice(0, READ_OF_A_LINE));
  });
  return lines;
}

/**
 * Whether a text is the log of tests, a build, an install, a linter or a service, and nothing else. In doubt it is not:
 * one stretch of lines that no run explains is enough.
 */
export function isRunLog(text: string): boolean {
  const hasCount = linesOf(text.slice(-CLOSING_CHARACTERS)).some(isClosingCount);
  let [runLines, otherLines] = [0, 0];
  for (const [index, piece] of sampleOf(text).entries()) {
    // A later piece may start in the middle of a problem.
    let excused = index === 0 ? 0 : PROBLEM_LINES;
    let gap = { lines: 0, content: 0 };
    for (const line of linesOf(piece)) {
      const sign = signOf(line);
      if (sign === 'progress' || sign === 'problem') {
        runLines++;
        gap = { lines: 0, content: 0 };
        excused = sign === 'problem' ? PROBLEM_LINES : 0;
      } else if (sign === 'name' && hasCount) runLines++;
      else if (excused-- <= 0) {
        otherLines++;
        if (++gap.lines > MAX_GAP.lines || (sign === 'content' && ++gap.content > MAX_GAP.content)) return false;
      }
    }
  }
  return runLines >= MIN_RUN_LINES && runLines * 2 > otherLines;
}
