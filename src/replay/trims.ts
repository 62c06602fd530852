// Runs the real `trim` at each prompt of a recorded conversation, and prices what it removed over the turns that follow.
// The trim decides by its own estimates, as it does live. The price is by the recorded growth of the context.
import { isSameModel, TURN_OUTPUT_TOKENS } from '../ledger/prices.ts';
import type { HostProfile } from '../session/profile.ts';
import { type ContextSize, couldPay, RETURNING_SHARE, RETURNING_TURNS } from '../trim/price.ts';
import { type Trim, trim } from '../trim/trim.ts';
import { hasLapsed } from './cache.ts';
import { byCase, CASES, type Cases } from './cases.ts';
import type { Conversation, Step } from './conversation.ts';
import { contextOf, extraTurnCost, priceOf, readPrice, writePrice } from './pricing.ts';
import type { Turn } from './recording.ts';
import type { Skeleton } from './skeletons.ts';

/** The share of the removed results that is fetched again, and the tokens that one turn fetches. */
const RETURNING: Cases = { best: 0, likely: RETURNING_SHARE, worst: 1 };
const TOKENS_PER_FETCH = 4000;
/** Growth past this is of something that the recording does not show, and that no trim removes. */
const MAX_TOKENS_PER_CHAR = 1 / 2.4;
/**
 * The cache keeps the tools and the system prompt through a trim, but not the instructions that follow them. After the
 * host's own compactions it still held about this share of a session's first context.
 */
const STILL_CACHED = 2 / 3;
/** Only its length counts, which is that of a usual folder of saved texts. */
const FOLDER = '/'.padEnd(110, 'x');

function trimBefore(
  turn: Turn,
  before: Turn,
  steps: readonly Step[],
  size: ContextSize,
  { isInstructions }: HostProfile,
): Trim | undefined {
  const isCold = !turn.cacheLifetime || hasLapsed(turn, before) || !isSameModel(turn.model, before.model);
  if (!couldPay(size.contextTokens, { isCold })) return undefined;
  const [read, write, output] = [readPrice(turn), writePrice(turn), priceOf(turn, 'output')].map((each) => each * 1e6);
  return trim(steps, { ...size, cache: { isCold, read, write, output }, now: 0, folder: FOLDER, isInstructions });
}

/** Puts in the stubs and drops the thinking. Returns the tokens that this takes away, and those of them that were results. */
function apply({ stubs }: Trim, steps: readonly Step[], tokensPerChar: readonly number[]): [number, number] {
  let [others, results] = [0, 0];
  for (const [i, step] of steps.entries()) {
    others += step.thinkingChars * tokensPerChar[i];
    step.thinkingChars = 0;
    step.thinkingTokens = 0;
    step.calls = step.calls.map((call) => {
      const stub = stubs.get(call.id);
      if (!stub) return call;
      const { input = call.input, result = call.result } = stub;
      others += (JSON.stringify(call.input).length - JSON.stringify(input).length) * tokensPerChar[i];
      results += ((call.result ?? '').length - (result ?? '').length) * tokensPerChar[i];
      return { ...call, input, result };
    });
  }
  return [others + results, results];
}

/**
 * The dollars that trims would have saved in each turn, on top of what skeletons save. `firstContext` is that of the
 * session, less its prompt.
 */
export function trimSavings(
  { turns, steps }: Conversation,
  skeletons: readonly Skeleton[],
  firstContext: number,
  profile: HostProfile,
): (Cases & { readonly isTrimmed: boolean })[] {
  const stillCached = firstContext * STILL_CACHED;
  const tokensPerChar: number[] = [];
  /** The tokens that trims and skeletons keep out of the recorded context, and those that fetching adds to it for good. */
  const [removed, bySkeletons, fetched] = [byCase(() => 0), byCase(() => 0), byCase(() => 0)];
  let [arrived, untrimmed]: [number, Skeleton[]] = [0, []];
  return turns.map((turn, i) => {
    const before = turns[i - 1] ?? turn;
    const growth = contextOf(turn) - contextOf(before);
    tokensPerChar.push(Math.min(MAX_TOKENS_PER_CHAR, Math.max(0, growth) / (steps[i].chars || 1)));
    for (; skeletons[arrived]?.step === i; arrived++) {
      untrimmed.push(skeletons[arrived]);
      for (const name of CASES) bySkeletons[name] += skeletons[arrived].removed[name];
    }
    // Whatever the host itself drops is taken to be what a trim removes.
    for (const name of CASES) removed[name] += Math.min(0, growth);
    const kept = contextOf(before) - bySkeletons.likely - Math.max(0, removed.likely);
    const contextTokens = kept + fetched.likely + before.tokens.output;
    const size = { contextTokens, standingTokens: firstContext };
    const made = steps[i].hasPrompt && trimBefore(turn, before, steps.slice(1, i + 1), size, profile);
    const [tokens, ofResults] = made ? apply(made, steps.slice(0, i + 1), tokensPerChar) : [0, 0];
    const stubbed = made ? untrimmed.filter(({ call }) => made.stubs.has(call)) : [];
    if (made) untrimmed = untrimmed.filter(({ call }) => !made.stubs.has(call));
    const [read, write] = [readPrice(turn), writePrice(turn)];
    const saved = byCase((name) => {
      // Of a result that had a skeleton, the trim takes what the skeleton has not been credited with.
      const left = stubbed.reduce((sum, each) => sum + each.chars * tokensPerChar[each.step] - each.removed[name], 0);
      const returning = Math.max(0, ofResults + left) * RETURNING[name];
      const context = contextOf(turn) - bySkeletons[name];
      const cached = Math.max(0, turn.tokens.cacheRead - bySkeletons[name] - stillCached);
      const fetches = made && name !== 'best' ? Math.max(RETURNING_TURNS, Math.ceil(returning / TOKENS_PER_FETCH)) : 0;
      removed[name] += tokens + left;
      fetched[name] += returning + fetches * TURN_OUTPUT_TOKENS;
      const absent = Math.max(0, Math.min(removed[name], context - firstContext)) - fetched[name];
      // A trim has all that was in the cache written again. Otherwise the absent tokens come out of the cache first.
      const uncached = made ? cached : Math.min(absent, cached);
      const fetching = fetches > 0 ? fetches * extraTurnCost(turn, context - absent) : 0;
      return absent * write - uncached * (write - read) - fetching;
    });
    return { ...saved, isTrimmed: Boolean(made) };
  });
}
