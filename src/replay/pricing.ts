// What a recorded turn cost, and what one more token or one more turn would have added. Dollars throughout.
import { type Rates, ratesOf, TURN_OUTPUT_TOKENS, WEB_SEARCH_DOLLARS } from '../ledger/prices.ts';
import type { Turn } from './recording.ts';

const MILLION = 1e6;

/** The tokens that the turn did not find in the cache, and all that it was sent. */
export const freshTokens = ({ tokens }: Turn): number => tokens.input + tokens.write5m + tokens.write1h;
export const contextOf = (turn: Turn): number => freshTokens(turn) + turn.tokens.cacheRead;

const knownRates = new WeakMap<Turn, Rates>();

/** The price of one token of this kind in this turn. */
export function priceOf(turn: Turn, kind: keyof Rates): number {
  let rates = knownRates.get(turn);
  if (!rates) {
    rates = ratesOf(turn.model, { isFast: turn.isFast, isUsOnly: turn.isUsOnly, contextTokens: contextOf(turn) });
    knownRates.set(turn, rates);
  }
  return rates[kind] / MILLION;
}

export function costOf(turn: Turn, kinds = Object.keys(turn.tokens) as (keyof Rates)[]): number {
  return kinds.reduce((sum, kind) => sum + turn.tokens[kind] * priceOf(turn, kind), 0);
}

export const searchFees = ({ webSearches }: Turn): number => webSearches * WEB_SEARCH_DOLLARS;

/** The price of a token that was not in the cache. It is taken to go the way that most of the turn's fresh ones went. */
export function freshPrice(turn: Turn): number {
  const { input, write5m, write1h } = turn.tokens;
  if (input > write5m + write1h) return priceOf(turn, 'input');
  return priceOf(turn, write1h > write5m ? 'write1h' : 'write5m');
}

/** The prices of reading a token from the cache and of writing one. With no cache, both are that of plain input. */
export const readPrice = (turn: Turn): number => priceOf(turn, turn.cacheLifetime ? 'cacheRead' : 'input');
export const writePrice = (turn: Turn): number =>
  priceOf(turn, turn.cacheLifetime ? `write${turn.cacheLifetime}` : 'input');

/** The price of a token from an earlier turn. Once the cache has lapsed, or where there is none, it is fresh again. */
export function carriedPrice(turn: Turn, before: Turn): number {
  const { cacheRead } = turn.tokens;
  return cacheRead > 0 && cacheRead >= contextOf(before) / 2 ? priceOf(turn, 'cacheRead') : freshPrice(turn);
}

/** One more turn just ahead of `next`: the context is sent again, and a call is written. */
export function extraTurnCost(next: Turn, contextTokens: number): number {
  const hasCache = contextOf(next) > next.tokens.input;
  return contextTokens * priceOf(next, hasCache ? 'cacheRead' : 'input') + TURN_OUTPUT_TOKENS * priceOf(next, 'output');
}
