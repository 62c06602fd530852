// What a skeleton would have saved, net of the turn that reads what the model then needs.
import { NO_CAPS, readTokens } from '../ledger/cost.ts';
import { TURN_OUTPUT_TOKENS } from '../ledger/prices.ts';
import { outlineOf } from '../outline/languages/registry.ts';
import { spanOf } from '../outline/lookup.ts';
import { countBelow } from '../skeleton/selection.ts';
import type { Source } from '../text/source.ts';
import { joined, type Span } from '../text/spans.ts';
import { byCase, type Cases } from './cases.ts';
import type { Conversation, PlacedReplacement } from './conversation.ts';
import { contextOf, extraTurnCost } from './pricing.ts';

/** What the likely case reads of a file that was not edited. */
const LIKELY_LINES = 100;

/** The innermost definition at each end of each edit, and what lies between. 0 if no edit is found in the text. */
async function editedTokens(path: string, source: Source, replaced: readonly string[]): Promise<number> {
  if (replaced.length === 0) return 0;
  const outline = await outlineOf(path, source);
  const starts = source.starts.subarray(1, source.count + 1);
  const around = (offset: number): Span => {
    const line = countBelow(starts, offset + 1);
    const holder = outline.definitions.findLast(({ start, end }) => start <= line && line <= end);
    return holder ? spanOf(outline, holder) : { first: line, last: line };
  };
  const spans = replaced.flatMap((text) => {
    const at = source.text.indexOf(text);
    if (at < 0 || text === '') return [];
    const [head, tail] = [at + text.length - text.trimStart().length, at + text.trimEnd().length - 1].map(around);
    return { first: Math.min(head.first, tail.first), last: Math.max(head.last, tail.last) };
  });
  return joined(spans).reduce((tokens, span) => tokens + readTokens(source, NO_CAPS, span), 0);
}

/** A skeleton in its place. `step` is the index of the turn that first had it. */
export interface Skeleton extends Pick<PlacedReplacement, 'call' | 'chars'> {
  readonly step: number;
  /** The tokens that it keeps out of the context, less those of the turn that follows it. */
  readonly removed: Cases;
  /** What that turn costs besides, in dollars. */
  readonly turnDollars: Cases;
}

/** Those that some turn was sent. */
export async function skeletonsIn({ turns, steps }: Conversation): Promise<Skeleton[]> {
  const skeletons: Skeleton[] = [];
  for (let step = 1; step < turns.length; step++) {
    for (const { row, source, edited, call, chars } of steps[step].replacements) {
      const { path, tokens, baseline } = row;
      const sample = baseline * Math.min(1, LIKELY_LINES / source.count);
      const reads = { best: 0, likely: (await editedTokens(path, source, edited)) || sample, worst: baseline };
      const asking = turns[step - 1];
      const turn = extraTurnCost(turns[step], contextOf(asking) + asking.tokens.output + tokens);
      // The call of that turn and what it reads both stay in the context.
      const removed = byCase((name) => baseline - tokens - (reads[name] && reads[name] + TURN_OUTPUT_TOKENS));
      skeletons.push({ step, call, chars, removed, turnDollars: byCase((name) => reads[name] && turn) });
    }
  }
  return skeletons;
}
