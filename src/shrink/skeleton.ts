// The skeleton for a big file, or the reason why it gets none.
import { readTokens } from '../ledger/cost.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import { tallyOf } from '../memory/notes.ts';
import { sampleOf } from '../memory/sample.ts';
import type { Context } from '../session/context.ts';
import type { Declined } from '../session/eligibility.ts';
import { LOG, skeletonOfFile } from '../skeleton/of-file.ts';
import { MARKERS } from '../skeleton/render.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { byteLength } from '../text/bytes.ts';
import { counted, grouped, rounded } from '../text/format.ts';
import { Source } from '../text/source.ts';
import { focusOf } from './focus.ts';
import type { Answer, FilePart, Shrinker } from './result.ts';
import { skeletonText } from './words.ts';
import { estimate, estimateClause, isBackingOff } from './worth.ts';

export interface SkeletonAnswer extends Answer {
  readonly skeleton: Skeleton;
  /** Why it is served, as a clause. */
  readonly reason: string;
}

function flawOf(skeleton: Skeleton, source: Source, text: string): Declined | undefined {
  const showsNothing = skeleton.language === LOG ? skeleton.shown === 0 : skeleton.definitions === skeleton.omitted;
  if (showsNothing) return { because: 'it has no definition to show' };
  if (skeleton.partial) return { because: 'its outline is partial, so a skeleton would mislead' };
  return source.printedLength() < 2 * byteLength(text)
    ? { because: 'its skeleton would save less than half' }
    : undefined;
}

/** Where the host would not show the file, any skeleton is better than none, whatever the prices. */
export async function weighSkeleton({ file, caps }: FilePart, context: Context): Promise<SkeletonAnswer | Declined> {
  const { settings, profile } = context;
  const [source, situation, tally] = await Promise.all([file.source(), context.situation(), tallyOf(context)]);
  if (!(source instanceof Source)) return { because: `it ${source.problem}` };
  const isPriced = settings.weighsPrices && caps !== undefined;
  if (isPriced && isBackingOff(tally))
    return { because: 'this session keeps reading files whole after their skeletons' };
  const skeleton = await skeletonOfFile(file.path, source, settings, focusOf(situation));
  const text = skeletonText(file, source.count, skeleton, profile);
  const flaw = flawOf(skeleton, source, text);
  if (flaw) return flaw;
  const [baseline, tokens] = [caps ? readTokens(source, caps) : 0, estimateTokens(text)];
  const sum = estimate(file.path, baseline, tokens, situation);
  if (isPriced && !sum.pays) return { because: estimateClause(sum) };
  const saving = caps ? `, about ${grouped(rounded(baseline - tokens))} tokens saved` : '';
  const byLength = `it has ${counted(source.count, 'line')}, over ${settings.minLines} (CB_MIN_LINES)`;
  return {
    file,
    text,
    tokens,
    baseline,
    refused: !caps,
    spans: skeleton.spans,
    markers: text.match(MARKERS) ?? [],
    sample: sampleOf(source),
    note: `skeleton: ${grouped(skeleton.shown)} of ${counted(source.count, 'line')}${saving}`,
    skeleton,
    reason: isPriced ? `${byLength}, and ${estimateClause(sum)}` : byLength,
  };
}

export const fileToSkeleton: Shrinker = async (part, context) => {
  const answer = part.kind === 'file' ? await weighSkeleton(part, context) : undefined;
  return answer && 'text' in answer ? answer : undefined;
};
