// The policy for a search: the definitions that it points at are added to its result, to spare the turn that reads them.
import { NO_CAPS } from '../ledger/cost.ts';
import { pricesAt } from '../ledger/prices.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import { outlineOf } from '../outline/languages/registry.ts';
import { numbered, renderMarker } from '../skeleton/render.ts';
import { byteLength } from '../text/bytes.ts';
import { counted } from '../text/format.ts';
import { digitsOf, lineRange, type Source } from '../text/source.ts';
import { covers, joined, lineCount, type Span, spansOfLines } from '../text/spans.ts';
import { stampOf } from './files.ts';
import { followUp } from './follow-up.ts';
import { hasChanged } from './memory.ts';
import { definitionsText } from './messages.ts';
import { type Context, type Decision, PASS, type SearchRequest } from './request.ts';
import { targetsOf } from './targets.ts';

function render(source: Source, spans: readonly Span[]): string {
  const width = digitsOf(source.count);
  return spans
    .flatMap(({ first, last }, index) => [
      ...(index > 0 ? [renderMarker(spans[index - 1].last + 1, first - 1, 0, width)] : []),
      ...lineRange(first, last).map((line) => numbered(line, source.line(line), width)),
    ])
    .join('\n');
}

/** The best targets that fit, each whole or not at all, less those that the agent holds or has just been shown. */
async function spansToAdd(request: SearchRequest, { file, memory }: Context, source: Source): Promise<Span[]> {
  const held = joined([...memory.spans, ...spansOfLines(request.hits)]);
  let chosen: Span[] = [];
  for (const target of targetsOf(await outlineOf(file.path, source), source, request)) {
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
  const spans = spansOfLines(request.hits);
  const added = request.room > 0 ? await spansToAdd(request, context, source) : [];
  const { bookings, moment } = await followUp(spans, false, NO_CAPS, context);
  const change = { act: 'search', spans, added, moment, stamp: stampOf(file) } as const;
  if (added.length === 0) return { ...PASS, change, bookings };
  const text = definitionsText(file.path, render(source, added), profile);
  const cost = { tokens: estimateTokens(text), baseline: 0, prices: pricesAt(await context.situation()) };
  return {
    action: { kind: 'append', text, note: `added definitions: ${counted(lineCount(added), 'line')}` },
    change,
    bookings: [...bookings, { kind: 'definitions', cause: 'definitions', ...cost, servedAt: now, refused: false }],
  };
}
