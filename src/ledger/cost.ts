// The one cost model, behind `cb stats`, `cb bench` and `cb replay`. Every figure is an estimate.
import type { Source } from '../text/source.ts';
import { estimateTokens, TOKENS_PER_LINE_NUMBER } from './tokens.ts';

/** Read returns no more tokens than this, and refuses to read a larger file whole. */
export const READ_CAP = 25_000;
export const READ_REFUSES_BYTES = 256 * 1024;

/** Counting stops soon after the cap, however long the file is. */
const LINES_AT_ONCE = 500;

/** What a token costs, against one of plain input. */
export const PRICES = { input: 1, cacheWrite: 1.25, cacheRead: 0.1, output: 5 } as const;

/** The tokens that Read returns for lines `first` to `last`. */
export function readTokens({ text, starts, count }: Source, first = 1, last = count, cap = READ_CAP): number {
  const end = Math.floor(Math.min(last, count)) + 1;
  let tokens = 0;
  for (let from = Math.floor(first); from < end && tokens < cap; from += LINES_AT_ONCE) {
    const to = Math.min(end, from + LINES_AT_ONCE);
    tokens += (to - from) * TOKENS_PER_LINE_NUMBER + estimateTokens(text.slice(starts[from], starts[to]));
  }
  return Math.min(cap, Math.round(tokens));
}

export function shareSaved(before: number, after: number): number {
  return before === 0 ? 0 : 1 - after / before;
}
