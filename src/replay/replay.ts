// Prices recorded sessions as they ran, and as they would have run with the results that the policy changes.
import { hasPrices, TURN_OUTPUT_TOKENS } from '../ledger/prices.ts';
import { byCause, type Cause, type Row } from '../ledger/row.ts';
import type { HostProfile } from '../session/profile.ts';
import type { Settings } from '../session/settings.ts';
import { batchesOfLines } from '../text/lines.ts';
import { Conversation, type PlacedReplacement } from './conversation.ts';
import { editedTokens } from './edits.ts';
import { Player, type Tally } from './player.ts';
import { carriedPrice, costOf, extraTurnCost, freshPrice, priceOf, searchFees } from './pricing.ts';
import type { Entry, RowReader, Turn } from './recording.ts';
import { type ByCategory, CATEGORIES, noAmounts, spendingOf } from './spending.ts';

/** What the likely case reads of a file that was not edited. */
const LIKELY_LINES = 100;

/** Shares of the cost that would have been saved. Below zero is a loss. */
export interface Cases {
  readonly best: number;
  readonly likely: number;
  readonly worst: number;
}

export interface Findings extends Cases, Required<Omit<Tally, 'category'>> {
  readonly transcripts: number;
  readonly turns: number;
  /** What the sessions cost at list prices, and the same in tokens of each turn's own plain input. */
  readonly dollars: number;
  readonly cost: number;
  readonly spent: Readonly<ByCategory>;
  /** The models that are priced by the default. */
  readonly unknownModels: readonly string[];
  /** The big reads that would have got a skeleton. */
  readonly skeletons: number;
  /** Nothing that a transcript holds is folded, and no search is changed. */
  readonly folds: 0;
  readonly searches: 0;
  readonly causes: Readonly<Record<Cause, Cases>>;
  /** The rows that hold no message, and how many of them are not even readable. */
  readonly skippedRows: number;
  readonly brokenRows: number;
}

/** What a replacement would have changed. */
interface Effect extends Pick<Row, 'cause' | 'tokens' | 'baseline'> {
  /** In tokens: 100 average lines, the and the definitions that were later edited. */
  readonly sample: number;
  edited: number;
  /** In dollars: keeping one token from there to the end, and one more turn there. */
  carry: number;
  extraTurn: number;
}

function effectOf({ row: { cause, tokens, baseline }, source }: PlacedReplacement): Effect {
  const sample = baseline * Math.min(1, LIKELY_LINES / source.count);
  return { cause, tokens, baseline, sample, edited: 0, carry: 0, extraTurn: 0 };
}

/** In dollars, if one more turn then reads `followUp` tokens. Its call and what it reads both stay in the context. */
function savingOf({ baseline, tokens, carry, extraTurn }: Effect, followUp: number): number {
  return (baseline - tokens) * carry - (followUp > 0 ? extraTurn + (TURN_OUTPUT_TOKENS + followUp) * carry : 0);
}

export class Replay {
  private readonly settings: Settings;
  private readonly profile: HostProfile;
  private readonly counts = { transcripts: 0, dollars: 0, cost: 0, skippedRows: 0, brokenRows: 0 };
  private readonly spent = noAmounts();
  private readonly unknownModels = new Set<string>();
  /** A resumed session repeats rows in a new file, so these are kept by id and count once. */
  private readonly turns = new Set<string>();
  private readonly tallies = new Map<string, Tally>();
  private readonly effects = new Map<string, Effect>();

  constructor(settings: Settings, profile: HostProfile) {
    this.settings = settings;
    this.profile = profile;
  }

  async addTranscript(pieces: AsyncIterable<Uint8Array>, readRow: RowReader): Promise<void> {
    const player = new Player(this.settings, this.profile);
    const open = new Map<string, Conversation>();
    this.counts.transcripts++;
    for await (const lines of batchesOfLines(pieces)) {
      for (const row of lines.map(readRow)) {
        if (row === 'broken') this.counts.brokenRows++;
        if (typeof row === 'string') this.counts.skippedRows++;
        else for (const entry of row) await this.addEntry(entry, player, open);
      }
    }
    for (const conversation of open.values()) await this.settle(conversation);
  }

  findings(): Findings {
    const effects = [...this.effects.values()];
    const of = (name: Cause): Effect[] => effects.filter(({ cause }) => cause === name);
    const tallied = (key: keyof Omit<Tally, 'category'>): number =>
      [...this.tallies.values()].reduce((sum, tally) => sum + (tally[key] ?? 0), 0);
    return {
      ...this.counts,
      turns: this.turns.size,
      bigReads: tallied('bigReads'),
      unknownPrints: tallied('unknownPrints'),
      served: tallied('served'),
      skeletons: effects.length,
      folds: 0,
      searches: 0,
      ...this.casesOf(effects),
      causes: byCause((cause) => this.casesOf(of(cause))),
      spent: this.spent,
      unknownModels: [...this.unknownModels],
    };
  }

  private casesOf(effects: readonly Effect[]): Cases {
    const share = (followUp: (effect: Effect) => number): number =>
      effects.reduce((sum, effect) => sum + savingOf(effect, followUp(effect)), 0) / (this.counts.dollars || 1);
    return {
      best: share(() => 0),
      likely: share(({ edited, sample }) => edited || sample),
      worst: share(({ baseline }) => baseline),
    };
  }

  private async addEntry(entry: Entry, player: Player, open: Map<string, Conversation>): Promise<void> {
    const { agent } = entry;
    const conversation = open.get(agent) ?? new Conversation();
    open.set(agent, conversation);
    switch (entry.kind) {
      case 'reply':
        conversation.addTurn(entry.turn);
        return conversation.addText('output', entry.text);
      case 'prompt':
        player.interests.notePrompt(agent, entry.text);
        return conversation.addText(conversation.turns.size > 0 ? 'other' : 'standingPrompt', entry.text);
      case 'result': {
        const [tally, replacements] = await player.play(agent, entry.result, conversation);
        if (tally.category === 'bigFiles') this.tallies.set(entry.result.id, tally);
        conversation.addResult(entry.result, replacements);
        return conversation.addText(tally.category, entry.result.text);
      }
      case 'compaction':
        open.delete(agent);
        return this.settle(conversation);
    }
  }

  private addTurn(turn: Turn, spent: ByCategory): void {
    const dollars = costOf(turn) + searchFees(turn);
    this.turns.add(turn.id);
    this.counts.dollars += dollars;
    this.counts.cost += costOf(turn) / priceOf(turn, 'input');
    for (const name of CATEGORIES) this.spent[name] += spent[name];
    if (!hasPrices(turn.model)) this.unknownModels.add(turn.model);
  }

  private async settle(conversation: Conversation): Promise<void> {
    const turns = [...conversation.turns.values()];
    const isNew = turns.map(({ id }) => !this.turns.has(id));
    for (const [i, spent] of [...spendingOf(turns, conversation.added)].entries())
      if (isNew[i]) this.addTurn(turns[i], spent);
    /** The price of keeping an old token through this turn and all that follow. */
    const onward = new Float64Array(turns.length + 1);
    for (let i = turns.length - 1; i > 0; i--)
      onward[i] = onward[i + 1] + (isNew[i] ? carriedPrice(turns[i], turns[i - 1]) : 0);
    for (const replacement of conversation.replacements) {
      const { key, turn, row, source, edited, contextTokens } = replacement;
      const effect = this.effects.get(key) ?? effectOf(replacement);
      this.effects.set(key, effect);
      if (turn === turns.length) continue;
      effect.carry += (isNew[turn] ? freshPrice(turns[turn]) : 0) + onward[turn + 1];
      effect.extraTurn = extraTurnCost(turns[turn], contextTokens + row.tokens);
      effect.edited = Math.max(effect.edited, await editedTokens(row.path, source, edited));
    }
  }
}
