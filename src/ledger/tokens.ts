// Estimates tokens with no tokenizer, from how often text changes between kinds of characters.
// The weights are a least-squares fit to o200k; `bench/tokens.ts` measures the error. Claude's tokenizer is not public.

const LOWER = 0;
const UPPER = 1;
const DIGIT = 2;
const SPACE = 3;
const FEED = 4;
const MARK = 5;
const OTHER = 6;

/** The tokens that a character adds, by its kind: when it starts a run of that kind, and when it goes on with one. */
const STARTS = [1, 1, 1, 0, 1, 1, 1];
const GOES_ON = [0, 0, 0, 0, 0, 0, 0];
/** The number and the tab that Read puts ahead of a line. */
export const TOKENS_PER_LINE_NUMBER = 2;

export function kindOf(code: number): number {
  if (code >= 97 && code <= 122) return LOWER;
  if (code <= 32) return code === 10 ? FEED : SPACE;
  if (code >= 65 && code <= 90) return UPPER;
  if (code >= 48 && code <= 57) return DIGIT;
  return code < 128 ? MARK : OTHER;
}

export function estimateTokens(text: string, from = 0, to = text.length): number {
  let tokens = 0;
  let previous = FEED;
  for (let at = from; at < to; at++) {
    const kind = kindOf(text.charCodeAt(at));
    tokens += kind === previous || (kind === LOWER && previous === UPPER) ? GOES_ON[kind] : STARTS[kind];
    previous = kind;
  }
  return tokens;
}
