// How many tokens a host's read tool returns for a file. Every figure is an estimate.
import type { Source } from '../text/source.ts';
import { EVERY_LINE, type Span } from '../text/spans.ts';
import { estimateTokens, TOKENS_PER_LINE_NUMBER } from './tokens.ts';

/** The limits of a host's read tool. One that it does not have is `Infinity`. */
export interface ReadCaps {
  /** The most that one call returns. */
  readonly tokens: number;
  readonly lines: number;
  readonly bytes: number;
  /** Asked for all of a file that is larger than this, the tool gives only a notice. */
  readonly refusesBytes: number;
  readonly numbersLines: boolean;
}

export const NO_CAPS: ReadCaps = {
  tokens: Infinity,
  lines: Infinity,
  bytes: Infinity,
  refusesBytes: Infinity,
  numbersLines: true,
};

/** Counting stops soon after the cap, however long the file is. */
const LINES_AT_ONCE = 500;

/** The last line of `span` that the file has, and that the caps on lines and bytes let through. */
function lastLineUnder({ starts, count }: Source, { first, last }: Span, caps: ReadCaps): number {
  let end = Math.min(last, count, first + caps.lines - 1);
  while (end > first && starts[end + 1] - starts[first] > caps.bytes) end--;
  return end;
}

/** The tokens that one read of `span` returns. */
export function readTokens(source: Source, caps: ReadCaps, span: Span = EVERY_LINE): number {
  const { text, starts } = source;
  const end = lastLineUnder(source, span, caps) + 1;
  const perLine = caps.numbersLines ? TOKENS_PER_LINE_NUMBER : 0;
  let tokens = 0;
  for (let from = span.first; from < end && tokens < caps.tokens; from += LINES_AT_ONCE) {
    const to = Math.min(end, from + LINES_AT_ONCE);
    tokens += (to - from) * perLine + estimateTokens(text.slice(starts[from], starts[to]));
  }
  return Math.min(caps.tokens, Math.round(tokens));
}

export function shareSaved(before: number, after: number): number {
  return before === 0 ? 0 : 1 - after / before;
}
