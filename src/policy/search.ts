// The policy for a search: the definitions that it points at are added to its result, to spare the turn that reads them.
import { NO_CAPS } from '../ledger/cost.ts';
import { pricesAt } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import { outlineOf } from '../outline/languages/registry.ts';
import { byteLength } from '../text/bytes.ts';
import { counted } from '../text/format.ts';
import { lineRange, type Source } from '../text/source.ts';
import { covers, joined, lineCount, type Span, spansOfLines } from '../text/spans.ts';
import { stampOf } from './files.ts';
import { followUp } from './follow-up.ts';
import { hasChanged } from './memory.ts';
import { definitionsText } from './messages.ts';
import { type Context, type Decision, PASS, type SearchRequest } from './request.ts';
import { shareOfHits, targetsOf } from './targets.ts';

/** A tab after the number takes fewer tokens than a skeleton's margin. A blank line parts two spans. */
function render(source: Source, spans: readonly Span[]): string {
  const linesOf = ({ first, last }: Span): string[] =>
    lineRange(first, last).map((line) => `${line}\t${source.line(line)}`);
  return spans.map((span) => linesOf(span).join('\n')).join('\n\n');
}

/** The best targets that fit, each whole or not at all, less those that the agent holds or has just been shown. */
async function spansToAdd(
  request: SearchRequest,
  { file, memory, situation }: Context,
  source: Source,
): Promise<Span[]> {
  const share = shareOfHits(request, (await situation()).prompt);
  if (share === 0) return [];
  const held = joined([...memory.spans, ...spansOfLines(request.own.lines)]);
  let chosen: Span[] = [];
  for (const target of targetsOf(await outlineOf(file.path, source), request, share)) {
    const more = joined([...chosen, target]);
    if (!covers(held, target) && byteLength(render(source, more)) <= request.room) chosen = more;
  }
  return chosen;
}

export async function planSearch(request: SearchRequest, context: Context): Promise<Decision> {
  const { file, memory, profile, now } = context;
  const source = await file.source();
  // A file that has changed needs a real read before it is overwritten, and a search must not stand in for that.
  if (typeof source === 'string' || hasChanged(memory, stampOf(file))) return PASS;
  const spans = spansOfLines(request.own.lines);
  const added = request.room > 0 ? await spansToAdd(request, context, source) : [];
  const { bookings, moment } = await followUp(spans, false, NO_CAPS, context);
  const change = { act: 'search', spans, added, moment, stamp: stampOf(file) } as const;
  if (added.length === 0) return { ...PASS, change, bookings };
  const text = definitionsText(request.own.path, render(source, added), profile);
  const cost = { tokens: estimateTokens(text), baseline: 0, prices: pricesAt(await context.situation()) };
  return {
    action: { kind: 'append', text, note: `added definitions: ${counted(lineCount(added), 'line')}` },
    change,
    bookings: [...bookings, { kind: 'definitions', cause: 'definitions', ...cost, servedAt: now, refused: false }],
  };
}
