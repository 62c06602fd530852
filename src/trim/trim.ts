// Between prompts: which old calls become stubs, if that pays. It does no I/O, and no model writes anything.
// Every call stays, since a model that finds its calls gone reports work that it never did.
import type { Booking } from '../ledger/row.ts';
import type { PastCall, Turn } from '../session/conversation.ts';
import type { HostProfile } from '../session/profile.ts';
import { type Cache, type ContextSize, quote } from './price.ts';
import { type SavedText, type Stub, StubMaker } from './stubs.ts';

const KEPT_TURNS = 2;
/** A trim covers megabytes in a sandbox with no JIT, so it counts tokens by length alone. Recorded sessions have 2.5 to 3. */
export const CHARS_PER_TOKEN = 3;

export interface TrimSituation extends ContextSize {
  readonly cache: Cache;
  readonly now: number;
  /** Where the exact texts will be saved. */
  readonly folder: string;
  readonly isInstructions: HostProfile['isInstructions'];
}

/** The host applies it: it saves the texts, puts in the stubs, and drops all earlier thinking, which is bound to the old text. */
export interface Trim {
  /** By the id of the call. */
  readonly stubs: ReadonlyMap<string, Stub>;
  readonly texts: readonly SavedText[];
  /** The calls that have a stub. Their lines count as unseen from now on. */
  readonly withdrawn: readonly PastCall[];
  readonly removedTokens: number;
  /** The likely saving, net of the cache's rewrite and of what is fetched again. */
  readonly dollars: number;
  readonly booking: Booking;
}

function holdsInstructions({ path, command = '' }: PastCall, { isInstructions }: TrimSituation): boolean {
  const named = path ? [path] : (command.slice(0, 1000).match(/(?<![^\s'"])[^\s'"]+\.md\b/gi) ?? []);
  return named.some((each) => isInstructions(each));
}

/** Nothing if no trim would pay. `turns` are all those of the conversation, up to the prompt in hand. */
export function trim(turns: readonly Turn[], situation: TrimSituation): Trim | undefined {
  const maker = new StubMaker(situation.folder, situation.now);
  const stubs = new Map<string, Stub>();
  const withdrawn: PastCall[] = [];
  for (const call of turns.slice(0, -KEPT_TURNS).flatMap(({ calls }) => calls)) {
    const isKept = call.isKept || call.result === undefined || holdsInstructions(call, situation);
    const stub = isKept ? undefined : maker.stubOf(call);
    if (!stub) continue;
    stubs.set(call.id, stub);
    withdrawn.push(call);
  }
  const thinking = turns.reduce((sum, { thinkingTokens }) => sum + thinkingTokens, 0);
  const { results, inputs } = maker.removedChars;
  const counted = Math.round((results + inputs) / CHARS_PER_TOKEN + thinking);
  // The count is an estimate, and must not claim more than the context holds.
  const removedTokens = Math.min(counted, situation.contextTokens);
  const ofResults = Math.min(removedTokens, results / CHARS_PER_TOKEN);
  const priced = quote(removedTokens, ofResults, situation, situation.cache);
  if (!priced) return undefined;
  const { prices, rewrite, dollars } = priced;
  const tokens = Math.round(maker.stubChars / CHARS_PER_TOKEN);
  const row = { servedAt: situation.now, tokens, baseline: removedTokens + tokens, refused: false, rewrite, prices };
  return {
    stubs,
    texts: maker.texts,
    withdrawn,
    removedTokens,
    dollars,
    booking: { kind: 'trim', cause: 'trim', ...row },
  };
}
