// The policy for a search's own output: a path that its hits repeat is printed once, where that saves enough to matter.
import { pricesAt } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import { withHeadings } from '../shell/headings.ts';
import { grouped, rounded } from '../text/format.ts';
import { type Context, type Decision, type HitsRequest, PASS } from './request.ts';

const LEAST_SAVING_CHARS = 100;

/** Nothing where it would save too little. */
export function withShortPaths(output: string): string | undefined {
  const text = withHeadings(output);
  return output.length - text.length < LEAST_SAVING_CHARS ? undefined : text;
}

export async function planHits({ text: output }: HitsRequest, { now, situation }: Context): Promise<Decision> {
  const text = withShortPaths(output);
  if (text === undefined) return PASS;
  const [baseline, tokens] = [output, text].map(estimateTokens);
  const note = `search: each path once, about ${grouped(rounded(baseline - tokens))} tokens saved`;
  const prices = pricesAt(await situation());
  return {
    action: { kind: 'replace', text, note },
    bookings: [{ kind: 'paths', cause: 'paths', tokens, baseline, servedAt: now, refused: false, prices }],
  };
}
