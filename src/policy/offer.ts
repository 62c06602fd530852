// The skeleton for a first plain read of a long file, or the reason why it gets none.
import { type ReadCaps, readTokens } from '../ledger/cost.ts';
import { pricesAt } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import { LOG, skeletonOfFile } from '../skeleton/of-file.ts';
import { MARKERS } from '../skeleton/render.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { byteLength } from '../text/bytes.ts';
import { counted, grouped, rounded } from '../text/format.ts';
import { suffixOf } from '../text/paths.ts';
import type { Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { isTooLarge, isWhatWasShown, stampOf } from './files.ts';
import { focusOf } from './focus.ts';
import { logEndsText, skeletonText } from './messages.ts';
import type { Context, Decision, ReadRequest, Situation } from './request.ts';
import { estimate, estimateClause, isBackingOff } from './worth.ts';

/** What takes the file's place. */
export interface Answer {
  readonly text: string;
  readonly note: string;
  readonly skeleton?: Skeleton;
  readonly tokens: number;
  /** The tokens that the host would have given. 0 if it would have given only a notice or a preview. */
  readonly baseline: number;
  /** Why it is served, as a clause. */
  readonly reason: string;
}

function flawOf(skeleton: Skeleton, source: Source, text: string): string | undefined {
  const showsNothing = skeleton.language === LOG ? skeleton.shown === 0 : skeleton.definitions === skeleton.omitted;
  if (showsNothing) return 'it has no definition to show';
  if (skeleton.partial) return 'its outline is partial, so a skeleton would mislead';
  return source.printedLength() < 2 * byteLength(text) ? 'its skeleton would save less than half' : undefined;
}

/** A log that is too large to scan still has a start and an end, which are cheap to read. */
async function endsOfLog({ file, settings, profile }: Context): Promise<Answer | string> {
  const length = Math.floor(settings.maxBytes / 2);
  const [start, end] = await Promise.all([file.excerpt(0, length), file.excerpt(file.size - length, length)]);
  if ((start + end).includes('\0')) return 'it is binary';
  const text = logEndsText(
    file,
    start.slice(0, start.lastIndexOf('\n') + 1 || undefined),
    end.slice(end.indexOf('\n') + 1),
    profile,
  );
  const reason = 'it is too large to scan, so it gets its start and its end';
  return { text, note: 'log: its start and its end', tokens: estimateTokens(text), baseline: 0, reason };
}

/** `caps` is absent if the host would not show the file. Any skeleton is then better than none, whatever the prices. */
export async function answerFor(context: Context, situation: Situation, caps?: ReadCaps): Promise<Answer | string> {
  const { file, settings, profile } = context;
  const source = await file.source();
  if (typeof source === 'string') {
    const isLargeLog = isTooLarge(source) && suffixOf(file.path) === LOG;
    return isLargeLog && !caps ? endsOfLog(context) : `it ${source}`;
  }
  const baseline = caps ? readTokens(source, caps) : 0;
  const isPriced = settings.weighsPrices && caps !== undefined;
  if (isPriced && isBackingOff(situation)) return 'this session keeps reading files whole after their skeletons';
  const skeleton = await skeletonOfFile(file.path, source, settings, focusOf(situation));
  const text = skeletonText(file, source.count, skeleton, profile);
  const flaw = flawOf(skeleton, source, text);
  if (flaw) return flaw;
  const tokens = estimateTokens(text);
  const sum = estimate(file.path, baseline, tokens, situation);
  if (isPriced && !sum.pays) return estimateClause(sum);
  const saving = caps ? `, about ${grouped(rounded(baseline - tokens))} tokens saved` : '';
  const note = `skeleton: ${grouped(skeleton.shown)} of ${counted(source.count, 'line')}${saving}`;
  const byLength = `it has ${counted(source.count, 'line')}, over ${settings.minLines} (CB_MIN_LINES)`;
  return {
    text,
    note,
    skeleton,
    tokens,
    baseline,
    reason: isPriced ? `${byLength}, and ${estimateClause(sum)}` : byLength,
  };
}

/** `otherwise` are the lines that the host shows without us. */
export async function offerSkeleton(
  request: ReadRequest,
  context: Context,
  caps: ReadCaps,
  otherwise: readonly Span[],
): Promise<Decision | string> {
  const { file, now } = context;
  const [source, situation] = await Promise.all([file.source(), context.situation()]);
  const shown = request.shown?.text;
  if (shown !== undefined && typeof source !== 'string' && !isWhatWasShown(source, shown))
    return 'the result differs from the file';
  const refused = otherwise.length === 0;
  const answer = await answerFor(context, situation, refused ? undefined : caps);
  if (typeof answer === 'string') return answer;
  const { text, note, tokens, baseline, skeleton } = answer;
  const served = { at: now, baseline, refused, markers: text.match(MARKERS) ?? [] };
  return {
    action: { kind: 'replace', text, note },
    change: { act: 'skeleton', served, spans: skeleton?.spans ?? [], otherwise, stamp: stampOf(file) },
    bookings: [
      { kind: 'skeleton', cause: 'skeleton', tokens, baseline, servedAt: now, refused, prices: pricesAt(situation) },
    ],
  };
}
