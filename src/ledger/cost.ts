// The one cost model, behind `cb stats`, `cb bench` and `cb replay`. Every figure is an estimate.
import type { Source } from '../text/source.ts';
import { estimateTokens, TOKENS_PER_LINE_NUMBER } from './tokens.ts';

/** Read returns no more tokens than this, and refuses to read a larger file whole. */
export const READ_CAP = 25_000;
export const READ_REFUSES_BYTES = 256 * 1024;

/** What a token costs, against one of plain input. */
export const PRICES = { input: 1, cacheWrite: 1.25, cacheRead: 0.1, output: 5 } as const;

export function textTokens(text: string): number {
  return Math.round(estimateTokens(text));
}

/** The tokens that Read returns for lines `first` to `last`. */
export function readTokens(source: Source, first = 1, last = source.count, cap = READ_CAP): number {
  let tokens = 0;
  for (let line = first; line <= Math.min(last, source.count) && tokens < cap; line++) {
    tokens += TOKENS_PER_LINE_NUMBER + estimateTokens(source.text, source.starts[line], source.end(line));
  }
  return Math.min(cap, Math.round(tokens));
}

export function shareSaved(before: number, after: number): number {
  return before === 0 ? 0 : 1 - after / before;
}
