// Whether a trim pays. An edit rewrites the cache from there on, so we trim seldom and deeply.
import { type Prices, TURN_OUTPUT_TOKENS, TURNS_AFTER_TRIM } from '../ledger/prices.ts';

/** A trim must remove this many tokens. With a warm cache, the context must also hold this many. */
export const LEAST_REMOVED = 20_000;
export const WARM_FROM = 100_000;
/** We assume that this share of the removed results is fetched again, in so many turns. */
export const RETURNING_SHARE = 0.15;
export const RETURNING_TURNS = 2;

export interface Cache {
  /** The next request writes the cache again whatever we do: it has lapsed, the model has changed, or there is none. */
  readonly isCold: boolean;
  /** Dollars for a million tokens. Without a cache, `read` and `write` are both the price of plain input. */
  readonly read: number;
  readonly write: number;
  readonly output: number;
}

export interface ContextSize {
  /** The size of the whole context, and of the system prompt and tools, which stay in the cache. */
  readonly contextTokens: number;
  readonly standingTokens: number;
}

export interface Quote {
  /** What one removed token would have cost, and what one more turn costs afterwards. */
  readonly prices: Prices;
  /** What the next request costs more, since it writes the cache again. */
  readonly rewrite: number;
  /** The likely saving, net of all that. */
  readonly dollars: number;
}

/** False for a context that no trim could pay for, so that a host need not even list its turns. */
export function couldPay(contextTokens: number, { isCold }: Pick<Cache, 'isCold'>): boolean {
  return contextTokens >= (isCold ? LEAST_REMOVED : WARM_FROM);
}

/** Nothing if the trim would not pay. `ofResults` is the part of the `removed` tokens that were results. */
export function quote(removed: number, ofResults: number, size: ContextSize, cache: Cache): Quote | undefined {
  if (removed < LEAST_REMOVED || !couldPay(size.contextTokens, cache)) return undefined;
  const [read, write, output] = [cache.read, cache.write, cache.output].map((rate) => rate / 1e6);
  const left = size.contextTokens - removed;
  const returning = ofResults * RETURNING_SHARE;
  const rewrite = cache.isCold ? 0 : Math.max(0, left - size.standingTokens) * (write - read);
  const token = cache.isCold ? write + read * (TURNS_AFTER_TRIM - 1) : read * TURNS_AFTER_TRIM;
  const gain = removed * token - returning * (write + read * TURNS_AFTER_TRIM) - rewrite;
  const turn = left * read + TURN_OUTPUT_TOKENS * output;
  const dollars = gain - RETURNING_TURNS * turn;
  return dollars > 0 ? { prices: { token, turn }, rewrite, dollars } : undefined;
}
