// Divides a conversation's cost among the things that filled its context. The shares add up to the whole.
import type { Intent } from '../shell/intent.ts';
import { searchIn } from '../shell/search.ts';
import { contextOf, costOf, freshPrice, freshTokens, priceOf, searchFees } from './pricing.ts';
import type { Turn } from './recording.ts';

export const CATEGORIES = [
  'standingPrompt',
  'bigFiles',
  'smallFiles',
  'ranges',
  'searches',
  'logs',
  'output',
  'other',
] as const;
export type Category = (typeof CATEGORIES)[number];

const LISTS_FILES = /^(?:cd \S+ && )?(?:ls|find|fd|tree|git ls-files)\b/;
/** The flags with which a search prints something other than its hits. */
const NO_HITS = /^(?:-[a-zA-Z]*[lLcvq][a-zA-Z]*$|--(?:files|count|invert|quiet))/;
const PRINTS = /^(?:cat|nl|bat|less|more|sed|head|tail|[gm]?awk|cut|perl|tac)$/;

/** For a command that prints no file whole. A `grep` or a `tail` that filters a pipe leaves a log a log. */
export function categoryOf(line: string, { commands, prints }: Intent): Category {
  const sources = commands.filter((_, i) => !commands[i - 1]?.isDiverted);
  const searches = sources.filter(searchIn);
  if (searches.length > 0)
    return searches.every(({ args }) => args.some(({ text }) => NO_HITS.test(text))) ? 'ranges' : 'searches';
  if (prints.length > 0 && sources.some(({ program }) => PRINTS.test(program))) return 'ranges';
  return LISTS_FILES.test(line) ? 'searches' : 'logs';
}

/** Tokens or dollars. */
export type ByCategory = Record<Category, number>;

const NO_AMOUNTS = Object.fromEntries(CATEGORIES.map((name) => [name, 0])) as ByCategory;
export const noAmounts = (): ByCategory => ({ ...NO_AMOUNTS });

export const sumOf = (amounts: ByCategory): number => CATEGORIES.reduce((sum, name) => sum + amounts[name], 0);

/** Adds `amount` to `target`, divided as `weights` are. */
function spread(target: ByCategory, amount: number, weights: ByCategory): void {
  const total = sumOf(weights);
  if (total === 0) target.other += amount;
  else for (const name of CATEGORIES) target[name] += (amount * weights[name]) / total;
}

/** The model's own count may be this many times our estimate. Growth past that is of something we cannot see. */
const MAX_TOKENS_PER_ESTIMATE = 1.5;

/** What the context grew by. Its size is recorded, and our estimates only divide it. */
function growthOf(tokens: number, estimates: ByCategory, before: Turn | undefined): ByCategory {
  const growth = noAmounts();
  growth.output = Math.min(tokens, Math.max(estimates.output, before?.tokens.output ?? 0));
  const results = { ...estimates };
  results.output = 0;
  spread(growth, Math.min(tokens - growth.output, sumOf(results) * MAX_TOKENS_PER_ESTIMATE), results);
  growth[before ? 'other' : 'standingPrompt'] += tokens - sumOf(growth);
  return growth;
}

/** What each turn cost. `steps[i].added` has the estimated tokens of what came into the context just ahead of turn `i`. */
export function spendingOf(turns: readonly Turn[], steps: readonly { added: ByCategory }[]): ByCategory[] {
  let held = noAmounts();
  return turns.map((turn, i) => {
    const grown = Math.max(0, contextOf(turn) - sumOf(held));
    const growth = growthOf(grown, steps[i].added, turns[i - 1]);
    const contextCost = costOf(turn, ['input', 'cacheRead', 'write5m', 'write1h']);
    const fresh = Math.min(grown, freshTokens(turn));
    const listed = fresh * freshPrice(turn) + (grown - fresh) * priceOf(turn, 'cacheRead');
    const growthCost = i === 0 ? contextCost : Math.min(contextCost, listed);
    const spent = noAmounts();
    spent.output = costOf(turn, ['output']);
    spent.other = searchFees(turn);
    spread(spent, growthCost, growth);
    spread(spent, contextCost - growthCost, held);
    // A host may also drop old results, and we cannot tell which.
    spread(growth, contextOf(turn) - grown, held);
    held = growth;
    return spent;
  });
}
