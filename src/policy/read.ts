// The policy for a read: whether it gets a skeleton, and otherwise what to remember and book of it.
import { NO_CAPS, type ReadCaps, readTokens } from '../ledger/cost.ts';
import { counted } from '../text/format.ts';
import { covers, EVERY_LINE, LAST_LINE, type Span } from '../text/spans.ts';
import { stampOf } from './files.ts';
import { followUp } from './follow-up.ts';
import type { Context, Decision, ReadRequest } from './request.ts';

/** When a file is over the cap on tokens, the host's first page is taken to hold this share of the cap. */
const FIRST_PAGE = 0.6;

/** The shell adds no line numbers, and its caps are already in what the request shows. */
function capsOf({ via, isUncapped }: ReadRequest, { profile }: Context): ReadCaps {
  if (via === 'shell') return { ...NO_CAPS, numbersLines: false };
  return isUncapped ? { ...NO_CAPS, numbersLines: profile.readCaps.numbersLines } : profile.readCaps;
}

/** The lines that the host shows. Ahead of the tool this is a forecast, which errs toward fewer. */
async function spansShown(request: ReadRequest, context: Context): Promise<readonly Span[]> {
  const { shown, range = EVERY_LINE } = request;
  if (shown)
    return shown.spans.map((span) => (span.last >= (shown.lines ?? LAST_LINE) ? { ...span, last: LAST_LINE } : span));
  const { file } = context;
  const caps = capsOf(request, context);
  if (range.last === LAST_LINE && file.size > caps.refusesBytes) return [];
  const source = await file.source();
  if (typeof source === 'string') return [range];
  // A token takes a byte at least, so a small file needs no count.
  if (file.size + 2 * source.count < caps.tokens || readTokens(source, caps, range) < caps.tokens)
    return [range.last >= source.count ? { ...range, last: LAST_LINE } : range];
  if (range.first > 1 || range.last < LAST_LINE) return [];
  return [{ first: 1, last: Math.ceil((source.count * caps.tokens * FIRST_PAGE) / readTokens(source, NO_CAPS)) }];
}

async function passing(request: ReadRequest, context: Context, reason: string, wasDeclined?: true): Promise<Decision> {
  const spans = await spansShown(request, context);
  const isWhole = spans.length > 0 && (covers([request.range ?? EVERY_LINE], EVERY_LINE) || covers(spans, EVERY_LINE));
  const { bookings, moment } = await followUp(spans, isWhole, capsOf(request, context), context);
  const change = { act: 'read', spans, isWhole, wasDeclined, moment, stamp: stampOf(context.file) } as const;
  return { action: { kind: 'pass', reason }, change, bookings };
}

/** `lines` is the file's length, if the host has told it. Otherwise it is counted. */
export async function passByLength(
  { file, settings }: Pick<Context, 'file' | 'settings'>,
  lines = LAST_LINE,
): Promise<string | undefined> {
  const short = `it has ${counted(settings.minLines, 'line')} or fewer (CB_MIN_LINES)`;
  // A line takes a byte at least.
  if (Math.min(file.size, lines) <= settings.minLines) return short;
  const source = await file.source();
  return typeof source !== 'string' && source.count <= settings.minLines ? short : undefined;
}

export async function planRead(request: ReadRequest, context: Context): Promise<Decision> {
  if (request.range) return passing(request, context, 'it names a range');
  if (context.memory.isAnswered) return passing(request, context, 'the agent has had its skeleton or all of it');
  const reason = await passByLength(context, request.shown?.lines);
  if (reason) return passing(request, context, reason);
  const { offerSkeleton } = await import('./offer.ts');
  const offer = await offerSkeleton(request, context, capsOf(request, context), await spansShown(request, context));
  return typeof offer === 'string' ? passing(request, context, offer, true) : offer;
}
