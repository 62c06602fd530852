// What a replay finds. `cb replay --json` prints it, with the advice that follows from it.
import type { CacheLifetime } from '../ledger/prices.ts';
import type { Cause } from '../ledger/row.ts';
import type { MissCause } from './cache.ts';
import type { Cases } from './cases.ts';
import type { Tally } from './player.ts';
import type { ByCategory } from './spending.ts';

/** A session with its subagents. */
export interface Session {
  readonly id: string;
  /** The day on which it started, in UTC, and the folder that it started in. */
  readonly date: string;
  readonly project: string;
  turns: number;
  peakContext: number;
  dollars: number;
  /** How many trims it would have had, and what they would likely have saved. */
  trims: number;
  trimDollars: number;
}

export interface StandingPrompt {
  /** The median of the sessions, for the whole and for each part that transcripts show. */
  readonly tokens: number;
  readonly parts: Readonly<Record<string, number>>;
  readonly dollarsPer1000: number;
}

/** Its cases are shares of the cost that would have been saved. Below zero is a loss. */
export interface Findings extends Cases, Required<Omit<Tally, 'category'>> {
  readonly transcripts: number;
  readonly turns: number;
  /** What the sessions cost at list prices, and the same in tokens of each turn's own plain input. */
  readonly dollars: number;
  readonly cost: number;
  readonly spent: Readonly<ByCategory>;
  /** The models that are priced by the default. */
  readonly unknownModels: readonly string[];
  /** How many would have been made. Nothing that a transcript holds is folded, and no search is changed. */
  readonly skeletons: number;
  readonly trims: number;
  readonly folds: 0;
  readonly searches: 0;
  readonly causes: Readonly<Record<Cause, Cases>>;
  /** The dearest first. */
  readonly sessions: readonly Session[];
  /** What cache misses cost over hits. */
  readonly misses: Readonly<Record<'dollars' | MissCause, number>>;
  /** The dollars that each lifetime of the cache would have saved, had every main conversation used it. */
  readonly lifetimes: Readonly<Record<CacheLifetime, number>>;
  readonly standingPrompt: StandingPrompt;
  /** What the turns with a long context cost, and what trims would likely have saved of that. */
  readonly longContexts: { readonly dollars: number; readonly trimDollars: number };
  /** The rows that hold no message, and how many of them are not even readable. */
  readonly skippedRows: number;
  readonly brokenRows: number;
}
