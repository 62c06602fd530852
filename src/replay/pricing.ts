// What a recorded turn cost, and what one more token of context would have added to it.
import type { Usage } from './transcript.ts';

/** What a token costs, against one of plain input. */
export const PRICES = { input: 1, cacheWrite: 1.25, cacheRead: 0.1, output: 5 } as const;

/** A short reply that calls Read. */
const FOLLOW_UP_OUTPUT = 100;

export const promptOf = ({ input, cacheWrite, cacheRead }: Usage): number => input + cacheWrite + cacheRead;

export function costOf({ input, cacheWrite, cacheRead, output }: Usage): number {
  return input * PRICES.input + cacheWrite * PRICES.cacheWrite + cacheRead * PRICES.cacheRead + output * PRICES.output;
}

/** The price of a token that was not in the cache. */
export function freshPrice({ input, cacheWrite }: Usage): number {
  return cacheWrite >= input ? PRICES.cacheWrite : PRICES.input;
}

/** The price of a token from an earlier turn. Once the cache has lapsed, or where there is none, it is fresh again. */
export function carriedPrice(turn: Usage, before: Usage): number {
  return turn.cacheRead > 0 && turn.cacheRead >= promptOf(before) / 2 ? PRICES.cacheRead : freshPrice(turn);
}

/** Where a Read stood in its conversation. */
export interface Standing {
  /** The price of keeping one token from there to the end. */
  carry: number;
  /** The tokens of context at that point, and the price of sending each once more. */
  context: number;
  resendPrice: number;
}

/** One more turn that reads `tokens`: the context is sent again, a call is written, and both stay. */
export function followUpCost({ carry, context, resendPrice }: Standing, skeleton: number, tokens: number): number {
  if (carry === 0) return 0;
  return (context + skeleton) * resendPrice + FOLLOW_UP_OUTPUT * PRICES.output + (FOLLOW_UP_OUTPUT + tokens) * carry;
}
