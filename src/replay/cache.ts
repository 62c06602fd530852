// What the prompt cache cost a recorded turn by missing, and what the other lifetime would have changed. In dollars.
import { type CacheLifetime, isSameModel, LIFETIME_MS } from '../ledger/prices.ts';
import { contextOf, priceOf, readPrice, writePrice } from './pricing.ts';
import type { Turn } from './recording.ts';

export type MissCause = 'idle' | 'model' | 'compaction' | 'other';

/** The end of the last request is often written again, so fewer tokens than this are no miss. */
const LEAST_MISSED = 2000;

export const hasLapsed = (turn: Turn, before: Turn, lifetime = before.cacheLifetime ?? '5m'): boolean =>
  turn.at - before.at > LIFETIME_MS[lifetime];

const writtenIn = ({ tokens }: Turn): number => tokens.write5m + tokens.write1h;

/** The tokens that the turn wrote to the cache though the turn before had sent them. */
function missedTokens(turn: Turn, before: Turn): number {
  const missed = Math.min(writtenIn(turn), contextOf(before) - turn.tokens.cacheRead);
  return missed < LEAST_MISSED ? 0 : missed;
}

function causeOf(turn: Turn, before: Turn): MissCause {
  if (hasLapsed(turn, before)) return 'idle';
  if (!isSameModel(turn.model, before.model)) return 'model';
  return contextOf(turn) < contextOf(before) ? 'compaction' : 'other';
}

/** What the turn paid over the price of a hit. With no turn `before`, it is the first after a compaction. */
export function missOf(turn: Turn, before: Turn | undefined): [MissCause, number] {
  const extra = writePrice(turn) - readPrice(turn);
  return before ? [causeOf(turn, before), missedTokens(turn, before) * extra] : ['compaction', writtenIn(turn) * extra];
}

/** What the turn would have saved with this lifetime. Below zero it would have cost more. */
export function savingWith(lifetime: CacheLifetime, turn: Turn, before: Turn | undefined): number {
  if (!turn.cacheLifetime || turn.cacheLifetime === lifetime) return 0;
  const write = priceOf(turn, `write${lifetime}`);
  const onWrites = writtenIn(turn) * (writePrice(turn) - write);
  // Only after a pause between the two lifetimes does one hit where the other misses.
  if (
    !before ||
    !isSameModel(turn.model, before.model) ||
    !hasLapsed(turn, before, '5m') ||
    hasLapsed(turn, before, '1h')
  )
    return onWrites;
  const hits = lifetime === '1h' ? missedTokens(turn, before) : -turn.tokens.cacheRead;
  return onWrites + hits * (write - readPrice(turn));
}
