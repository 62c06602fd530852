// Keeps one marker from hiding most of a file.
import { LONG_BODY } from '../outline/outline.ts';
import { lineRange } from '../text/source.ts';
import { type Draft, hasWords } from './draft.ts';
import type { Gap } from './selection.ts';

/** What the lines that split a huge gap may be expected to take, with their markers. */
export const SPLIT_BYTES = 300;

export function hugeGapOf({ source, selection, named }: Draft): Gap | undefined {
  if (named.length === 0) return undefined;
  return selection.gaps().find(({ from, to }) => to - from > Math.max(LONG_BODY, source.count / 2));
}

/** Shows the least indented line near each quarter of the gap. */
export function splitHugeGap(draft: Draft): void {
  const { selection, source, outline } = draft;
  const gap = hugeGapOf(draft);
  const indentOf = (line: number): number => source.line(line).search(/\w/);
  for (let quarter = 1; gap && quarter < 4; quarter++) {
    const first = gap.from + Math.floor(((gap.to - gap.from) * (quarter - 0.25)) / 4);
    const last = first + Math.min(LONG_BODY, (gap.to - gap.from) >> 3);
    const lines = lineRange(first, last).filter((line) => outline.isCode(line) && hasWords(source, line));
    const best = lines.sort((a, b) => indentOf(a) - indentOf(b))[0];
    if (best) selection.show([best]);
  }
}
