// Estimates tokens with no tokenizer, by cutting text where one would. The lengths are fitted to o200k, since Claude's
// own tokenizer is not public, and `npm run bench:quality` measures the error.

/** A word or part of one, three digits, a few marks, a line ending, an indentation, or any other character. */
const PIECE =
  /[ -/:-@[-`{-~]?(?:[A-Z]?[a-z]{1,10}|[A-Z]{1,5})|\d{1,3}| ?[!-/:-@[-`{-~]{1,4}\r?\n?|\r?\n|[ \t]{1,64}(?= )|./gs;

/** Matching many pieces in one call takes a third of the time. Some piece always matches, so it never backtracks. */
const RUN_LENGTH = 32;
const RUN = new RegExp(`(?:${PIECE.source}|$){${RUN_LENGTH}}`, 'sy');

/** The number and the tab that Read puts ahead of a line. The tab often joins what follows it. */
export const TOKENS_PER_LINE_NUMBER = 1.7;

export function estimateTokens(text: string): number {
  const markers = text.split('⋯').length - 1;
  let [pieces, counted] = [0, 0];
  for (RUN.lastIndex = 0; RUN.test(text) && RUN.lastIndex < text.length; counted = RUN.lastIndex) pieces += RUN_LENGTH;
  // A marker's sign takes two tokens.
  return pieces + text.slice(counted).replace(PIECE, '.').length + markers;
}
