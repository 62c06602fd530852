// Adds up conversations: what they cost as they ran, and what skeletons and trims would have saved.
import { hasPrices } from '../ledger/prices.ts';
import { byCause } from '../ledger/row.ts';
import type { Filter } from '../ledger/totals.ts';
import type { HostProfile } from '../session/profile.ts';
import { dateOf } from '../text/format.ts';
import { isInside } from '../text/paths.ts';
import { WARM_FROM } from '../trim/price.ts';
import { missOf, savingWith } from './cache.ts';
import { byCase, CASES } from './cases.ts';
import type { Conversation, Step } from './conversation.ts';
import type { Findings, Session } from './findings.ts';
import { carriedPrice, contextOf, costOf, freshPrice, priceOf, searchFees } from './pricing.ts';
import type { Turn } from './recording.ts';
import { type Skeleton, skeletonsIn } from './skeletons.ts';
import { type ByCategory, CATEGORIES, noAmounts, spendingOf, sumOf } from './spending.ts';
import { trimSavings } from './trims.ts';

const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1] ?? 0;

export class Accounts {
  readonly counts = { transcripts: 0, turns: 0, dollars: 0, cost: 0, skippedRows: 0, brokenRows: 0 };
  readonly isFiltered: boolean;
  private readonly results = { bigReads: 0, unknownPrints: 0, served: 0, skeletons: 0, trims: 0 };
  private readonly spent = noAmounts();
  private readonly saved = byCause(() => byCase(() => 0));
  private readonly misses = { dollars: 0, idle: 0, model: 0, compaction: 0, other: 0 };
  private readonly lifetimes = { '5m': 0, '1h': 0 };
  private readonly longContexts = { dollars: 0, trimDollars: 0 };
  private readonly unknownModels = new Set<string>();
  private readonly sessions = new Map<string, Session>();
  /** By session: what its main conversation started with, less the prompt. */
  private readonly starts = new Map<string, Pick<Conversation, 'parts'> & { tokens: number }>();
  private standingTokenDollars = 0;
  /** A resumed session repeats turns in a new file, and they count once. */
  private readonly seenTurns = new Set<string>();
  private readonly filter: Filter;
  private readonly profile: HostProfile;

  constructor(filter: Filter, profile: HostProfile) {
    this.filter = filter;
    this.profile = profile;
    this.isFiltered = filter.since !== undefined || filter.project !== undefined;
  }

  async add(conversation: Conversation): Promise<void> {
    const { turns, steps, parts, isMain, followsCompaction } = conversation;
    if (turns.length === 0) return;
    const isCounted = turns.map((turn) => this.isCounted(turn));
    for (const [i, spent] of spendingOf(turns, steps).entries()) {
      if (!isCounted[i]) continue;
      this.addTurn(turns[i], spent);
      this.addResults(steps[i + 1]);
      if (i > 0 || followsCompaction) this.addMiss(turns[i], turns[i - 1]);
      if (isMain)
        for (const name of ['5m', '1h'] as const) this.lifetimes[name] += savingWith(name, turns[i], turns[i - 1]);
    }
    /** The price of a token that comes in ahead of each turn, and is kept through all that follow. */
    const carry = turns.map(() => 0);
    for (let i = turns.length - 1, onward = 0; i >= 0; i--) {
      carry[i] = onward + (isCounted[i] ? freshPrice(turns[i]) : 0);
      if (i > 0 && isCounted[i]) onward += carriedPrice(turns[i], turns[i - 1]);
    }
    const skeletons = await skeletonsIn(conversation);
    for (const { step, removed, turnDollars } of skeletons)
      for (const name of CASES)
        this.saved.skeleton[name] += removed[name] * carry[step] - (isCounted[step] ? turnDollars[name] : 0);
    if (!isMain) return;
    const { session } = turns[0];
    const start = this.starts.get(session) ?? {
      tokens: Math.max(0, contextOf(turns[0]) - sumOf(steps[0].added)),
      parts,
    };
    this.starts.set(session, start);
    this.standingTokenDollars += carry[0];
    if (this.profile.canTrim) this.addTrims(conversation, skeletons, isCounted, start.tokens);
  }

  findings(): Findings {
    const { counts, saved } = this;
    const causes = byCause((cause) => byCase((name) => saved[cause][name] / (counts.dollars || 1)));
    const starts = [...this.starts].flatMap(([id, start]) => (this.sessions.has(id) ? start : []));
    const names = new Set(starts.flatMap(({ parts }) => Object.keys(parts)));
    const sizeOf = (name: string): number => median(starts.flatMap(({ parts }) => parts[name] ?? []));
    return {
      ...counts,
      ...this.results,
      folds: 0,
      searches: 0,
      ...byCase((name) => causes.skeleton[name] + causes.trim[name]),
      causes,
      spent: this.spent,
      unknownModels: [...this.unknownModels],
      misses: this.misses,
      lifetimes: this.lifetimes,
      standingPrompt: {
        tokens: median(starts.map(({ tokens }) => tokens)),
        parts: Object.fromEntries([...names].map((name) => [name, sizeOf(name)])),
        dollarsPer1000: this.standingTokenDollars * 1000,
      },
      longContexts: this.longContexts,
      sessions: [...this.sessions.values()].sort((a, b) => b.dollars - a.dollars),
    };
  }

  private isCounted({ id, at, project }: Turn): boolean {
    const { since, project: folder } = this.filter;
    const isWanted = (since === undefined || at >= since) && (folder === undefined || isInside(project, folder));
    return isWanted && !this.seenTurns.has(id);
  }

  private sessionOf({ session: id, at, project }: Turn): Session {
    let session = this.sessions.get(id);
    if (!session) {
      const date = Number.isNaN(at) ? '' : dateOf(at);
      session = { id, date, project, turns: 0, peakContext: 0, dollars: 0, trims: 0, trimDollars: 0 };
      this.sessions.set(id, session);
    }
    return session;
  }

  private addTurn(turn: Turn, spent: ByCategory): void {
    const dollars = costOf(turn) + searchFees(turn);
    const session = this.sessionOf(turn);
    this.seenTurns.add(turn.id);
    for (const total of [this.counts, session]) {
      total.turns++;
      total.dollars += dollars;
    }
    session.peakContext = Math.max(session.peakContext, contextOf(turn));
    this.counts.cost += costOf(turn) / priceOf(turn, 'input');
    if (contextOf(turn) > WARM_FROM) this.longContexts.dollars += dollars;
    for (const name of CATEGORIES) this.spent[name] += spent[name];
    if (!hasPrices(turn.model)) this.unknownModels.add(turn.model);
  }

  private addMiss(turn: Turn, before: Turn | undefined): void {
    const [cause, dollars] = missOf(turn, before);
    this.misses[cause] += dollars;
    this.misses.dollars += dollars;
  }

  private addResults({ tallies, replacements }: Step): void {
    this.results.skeletons += replacements.length;
    for (const tally of tallies)
      for (const key of ['bigReads', 'unknownPrints', 'served'] as const) this.results[key] += tally[key] ?? 0;
  }

  private addTrims(
    conversation: Conversation,
    skeletons: Skeleton[],
    isCounted: boolean[],
    firstContext: number,
  ): void {
    for (const [i, saved] of trimSavings(conversation, skeletons, firstContext, this.profile).entries()) {
      if (!isCounted[i]) continue;
      const turn = conversation.turns[i];
      const session = this.sessionOf(turn);
      for (const total of [this.results, session]) total.trims += Number(saved.isTrimmed);
      for (const name of CASES) this.saved.trim[name] += saved[name];
      session.trimDollars += saved.likely;
      if (contextOf(turn) > WARM_FROM) this.longContexts.trimDollars += saved.likely;
    }
  }
}
