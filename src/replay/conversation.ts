// One agent's conversation, from its start or a compaction to its end or the next.
import type { CacheLifetime, Usage } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import type { CallStatus, PastCall } from '../session/conversation.ts';
import type { Played, Replacement, Tally } from './player.ts';
import { contextOf } from './pricing.ts';
import type { Reply, ToolResult, Turn } from './recording.ts';
import { type ByCategory, type Category, noAmounts } from './spending.ts';

export interface PlacedReplacement extends Replacement {
  /** Its call, and the characters by which it shortens that call's result. */
  readonly call: string;
  readonly chars: number;
  /** The texts that later changes to the file replaced. */
  readonly edited: string[];
}

/** What came into the context between two turns: the reply of the first, the results of its calls, and any prompt. */
export interface Step {
  /** Its estimated tokens, and its length with all that those leave out. */
  readonly added: ByCategory;
  chars: number;
  calls: PastCall[];
  thinkingChars: number;
  thinkingTokens: number;
  hasPrompt: boolean;
  readonly tallies: Tally[];
  readonly replacements: PlacedReplacement[];
}

/** What a call and an image are taken to add to the context besides their text, in characters. */
const CALL_CHARS = 100;
const IMAGE_CHARS = 5000;

const emptyStep = (): Step => ({
  added: noAmounts(),
  chars: 0,
  calls: [],
  thinkingChars: 0,
  thinkingTokens: 0,
  hasPrompt: false,
  tallies: [],
  replacements: [],
});

export class Conversation {
  /** `steps[i]` came just ahead of `turns[i]`, and the last step after every turn. */
  readonly turns: Turn[] = [];
  readonly steps = [emptyStep()];
  /** The tokens of the parts of the standing prompt that the recording shows. */
  readonly parts: Record<string, number> = {};
  readonly isMain: boolean;
  readonly followsCompaction: boolean;
  private readonly indexOfTurn = new Map<string, number>();
  private readonly stepOfCall = new Map<string, Step>();
  private readonly latestByPath = new Map<string, PlacedReplacement>();
  private cacheLifetime: CacheLifetime | undefined;

  constructor(isMain: boolean, followsCompaction: boolean) {
    this.isMain = isMain;
    this.followsCompaction = followsCompaction;
  }

  private get step(): Step {
    return this.steps[this.turns.length];
  }

  /** What the host would have told of this moment. */
  usage(): Usage {
    const latest = this.turns.at(-1);
    return latest ? { ...latest, contextTokens: contextOf(latest) + latest.tokens.output } : {};
  }

  statusOf = (id: string): CallStatus => {
    const step = this.stepOfCall.get(id);
    if (!step) return 'gone';
    return step === this.step ? 'pending' : 'sent';
  };

  /** Only the guard asks, and it is not replayed. */
  resultsWith = (): string[] => [];

  addReply({ turn, text, calls, chars, thinkingChars, thinkingTokens }: Reply): void {
    this.addTurn(turn);
    const { step } = this;
    this.addText('output', text, chars + calls.length * CALL_CHARS);
    step.thinkingChars += thinkingChars;
    step.thinkingTokens += thinkingTokens;
    step.calls.push(...calls);
    for (const { id } of calls) this.stepOfCall.set(id, step);
  }

  addPrompt(text: string): void {
    this.step.hasPrompt = true;
    this.keepCalls();
    this.addText(this.turns.length > 0 ? 'other' : 'standingPrompt', text);
  }

  /** Text that the host put in. `part` names it if it can belong to the standing prompt. */
  addNote(text: string, part?: string): void {
    this.step.chars += text.length;
    if (!part) this.keepCalls();
    else if (this.turns.length === 0) this.parts[part] = (this.parts[part] ?? 0) + estimateTokens(text);
  }

  addResult(result: ToolResult, { tally, replacements }: Played): void {
    const { step } = this;
    const { id, hasImage } = result;
    const text = tally.text ?? result.text;
    this.addText(tally.category, result.text, result.text.length + (hasImage ? IMAGE_CHARS : 0));
    if (hasImage) this.keepCalls();
    if (tally.category === 'bigFiles') step.tallies.push(tally);
    // A mention has no call.
    if (!this.stepOfCall.has(id)) this.stepOfCall.set(id, step);
    const call = this.stepOfCall.get(id)?.calls.findLast((each) => each.id === id);
    if (call) Object.assign(call, { result: text });
    for (const replacement of replacements) {
      const placed = {
        ...replacement,
        call: id,
        chars: (result.text.length - text.length) / replacements.length,
        edited: [],
      };
      step.replacements.push(placed);
      this.latestByPath.set(replacement.row.path, placed);
    }
    if (result.tool !== 'change') return;
    const { change } = result;
    const read = this.latestByPath.get(change.path);
    // A write replaces all of the file.
    read?.edited.push(...('text' in change ? [read.source.text] : change.edits.map(({ replaced }) => replaced)));
  }

  private addTurn(turn: Turn): void {
    const index = this.indexOfTurn.get(turn.id) ?? this.turns.length;
    const known: Turn | undefined = this.turns[index];
    // The early entries of a turn may hold a partial count. A reply that the host made up holds none.
    if (known ? turn.tokens.output < known.tokens.output : contextOf(turn) + turn.tokens.output === 0) return;
    const { write5m, write1h } = turn.tokens;
    if (write5m + write1h > 0) this.cacheLifetime = write1h > write5m ? '1h' : '5m';
    this.indexOfTurn.set(turn.id, index);
    this.turns[index] = turn;
    turn.cacheLifetime = this.cacheLifetime;
    if (known) turn.at = known.at;
    else this.steps.push(emptyStep());
  }

  private addText(category: Category, text: string, chars = text.length): void {
    this.step.added[category] += estimateTokens(text);
    this.step.chars += chars;
  }

  /** A host cannot rewrite the results of a turn that holds an image, or that words follow in the same message. */
  private keepCalls(): void {
    for (const call of this.step.calls) Object.assign(call, { isKept: true });
  }
}
