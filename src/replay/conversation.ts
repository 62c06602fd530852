// One agent's conversation, from its start or a compaction to its end or the next.
import type { CacheLifetime, Usage } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import type { CallStatus } from '../session/conversation.ts';
import type { Replacement } from './player.ts';
import { contextOf } from './pricing.ts';
import type { ToolResult, Turn } from './recording.ts';
import { type ByCategory, type Category, noAmounts } from './spending.ts';

export interface PlacedReplacement extends Replacement {
  /** The same in every transcript that repeats it. */
  readonly key: string;
  /** How many turns came before it, and the size of the context then. */
  readonly turn: number;
  readonly contextTokens: number;
  /** The texts that later changes to the file replaced. */
  readonly edited: string[];
}

export class Conversation {
  /** By id, in order. */
  readonly turns = new Map<string, Turn>();
  /** The estimated tokens of what came in ahead of each turn. */
  readonly added: ByCategory[] = [];
  readonly replacements: PlacedReplacement[] = [];
  private readonly latestByPath = new Map<string, PlacedReplacement>();
  private readonly turnByCall = new Map<string, number>();
  private latest: Turn | undefined;
  private cacheLifetime: CacheLifetime | undefined;

  /** What the host would have told of this moment. */
  usage(): Usage {
    if (!this.latest) return {};
    const { model, isFast, isUsOnly, tokens } = this.latest;
    const contextTokens = contextOf(this.latest) + tokens.output;
    return { model, isFast, isUsOnly, contextTokens, cacheLifetime: this.cacheLifetime };
  }

  statusOf = (id: string): CallStatus => {
    const turn = this.turnByCall.get(id);
    if (turn === undefined) return 'gone';
    return turn < this.turns.size ? 'sent' : 'pending';
  };

  /** Only the guard asks, and it is not replayed. */
  resultsWith = (): string[] => [];

  addTurn(turn: Turn): void {
    // The early entries of a turn may hold a partial count. A reply that the host made up holds none.
    const known = this.turns.get(turn.id);
    if (known ? turn.tokens.output < known.tokens.output : !Object.values(turn.tokens).some(Boolean)) return;
    this.turns.set(turn.id, turn);
    this.latest = turn;
    const { write5m, write1h } = turn.tokens;
    if (write5m + write1h > 0) this.cacheLifetime = write1h > write5m ? '1h' : '5m';
  }

  addText(category: Category, text: string): void {
    this.added[this.turns.size] ??= noAmounts();
    this.added[this.turns.size][category] += estimateTokens(text);
  }

  addResult(result: ToolResult, replacements: readonly Replacement[]): void {
    this.turnByCall.set(result.id, this.turns.size);
    for (const replacement of replacements) {
      const { path } = replacement.row;
      const place = { turn: this.turns.size, contextTokens: this.usage().contextTokens ?? 0 };
      const placed = { ...replacement, ...place, key: `${result.id} ${path}`, edited: [] };
      this.replacements.push(placed);
      this.latestByPath.set(path, placed);
    }
    if (result.tool !== 'change') return;
    const { change } = result;
    const read = this.latestByPath.get(change.path);
    // A write replaces all of the file.
    read?.edited.push(
      ...('text' in change ? [read.source.text] : change.edits.map(({ replaced }) => replaced)).filter(Boolean),
    );
  }
}
