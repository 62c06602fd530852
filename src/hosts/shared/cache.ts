// The prices and the state of a model's prompt cache, from what its host knows.
import { ratesOf } from '../../ledger/prices.ts';
import type { Cache } from '../../trim/price.ts';

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

export interface CacheFacts {
  readonly model: string;
  /** The host's dollars for a million tokens. It gives 0 for a price that it does not know. */
  readonly cost?: {
    readonly input: number;
    readonly output: number;
    readonly cacheRead: number;
    readonly cacheWrite: number;
  };
  /** In milliseconds: how long the host says that the cache lasts, and how long ago it was last used. */
  readonly lifetime?: number;
  readonly idle: number;
  readonly hasModelChanged: boolean;
  /** Some reply of the session was charged for cached tokens. */
  readonly wasUsed: boolean;
}

/** Claude's cache lasts five minutes. Others may last an hour, and to take a warm cache for cold costs money. */
const usualLifetime = (model: string): number => (/claude/i.test(model) ? 5 * MINUTE : HOUR);

export function cacheOf({ model, cost, lifetime, idle, hasModelChanged, wasUsed }: CacheFacts): Cache {
  const isCold = hasModelChanged || idle > (lifetime ?? usualLifetime(model));
  const isLong = (lifetime ?? 0) >= HOUR;
  if (cost?.input && cost.cacheRead) {
    // Hosts list the price of a short-lived write. One that lasts an hour costs twice the plain input.
    const write = isLong && cost.cacheWrite ? 2 * cost.input : cost.cacheWrite || cost.input;
    return { isCold, read: cost.cacheRead, write, output: cost.output };
  }
  // A model with a price, and no sign of a cache, pays for all of every request. So there is no rewrite to fear.
  if (cost?.input && !wasUsed) return { isCold: true, read: cost.input, write: cost.input, output: cost.output };
  const { cacheRead, write5m, write1h, output } = ratesOf(model);
  return { isCold, read: cacheRead, write: isLong ? write1h : write5m, output };
}
