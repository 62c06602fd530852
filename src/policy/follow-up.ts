// What a read costs when it follows a skeleton or a fold of the same file.
import { type ReadCaps, readTokens } from '../ledger/cost.ts';
import { pricesAt } from '../ledger/prices.ts';
import type { Booking } from '../ledger/row.ts';
import type { Span } from '../text/spans.ts';
import type { Moment } from './events.ts';
import type { Context } from './request.ts';

/** Where the host does not tell the context's size, reads this close together are taken to be of one turn. */
const SAME_TURN_MS = 1500;

function isSameTurn(before: Moment | undefined, now: Moment): boolean {
  if (!before) return false;
  return now.contextTokens ? now.contextTokens === before.contextTokens : now.at - before.at < SAME_TURN_MS;
}

/** A whole read costs no less than the baseline, so that it always makes the skeleton a loss. */
export async function followUp(
  spans: readonly Span[],
  isWhole: boolean,
  caps: ReadCaps,
  { file, memory, now, situation }: Context,
): Promise<{ bookings: Booking[]; moment?: Moment }> {
  const { served, outcome } = memory;
  if (!served) return { bookings: [] };
  const [source, usage] = await Promise.all([served.refused ? '' : file.source(), situation()]);
  const read = typeof source === 'string' ? 0 : spans.reduce((sum, span) => sum + readTokens(source, caps, span), 0);
  const moment = { at: now, contextTokens: usage.contextTokens };
  const booking = {
    kind: isWhole ? 'whole' : 'range',
    cause: served.isFold ? 'fold' : 'skeleton',
    tokens: isWhole ? Math.max(read, served.baseline) : read,
    baseline: 0,
    after: outcome,
    servedAt: served.at,
    refused: served.refused,
    turns: isSameTurn(memory.followedAt, moment) ? 0 : 1,
    prices: pricesAt(usage),
  } as const;
  return { bookings: [booking], moment };
}
