// A log's skeleton is its fold, numbered and marked like any other. Its lines are as a terminal would have left them.
import { foldText } from '../fold/fold.ts';
import { byteLength } from '../text/bytes.ts';
import { digitsOf, type Source } from '../text/source.ts';
import { type Span, spansOfLines } from '../text/spans.ts';
import { isClipped, markerBytes, renderLine, renderMarker } from './render.ts';
import type { Budget } from './selection.ts';

export function foldedLog({ text, count }: Source, budget: Budget): { text: string; shown: number; spans: Span[] } {
  const width = digitsOf(count);
  const kept = foldText(text, {
    lines: budget.maxLines,
    bytes: budget.maxBytes,
    // No marker has more digits than this one.
    markerBytes: markerBytes(count, 2 * count, 0, width),
    bytesOf: ({ number, text }) => byteLength(renderLine(number, text, width)) + 1,
  });
  const markerFor = (from: number, to: number): string[] => (from > to ? [] : [renderMarker(from, to, 0, width)]);
  const rows = kept.flatMap(({ number, text }, index) => [
    ...markerFor((kept[index - 1]?.number ?? 0) + 1, number - 1),
    renderLine(number, text, width),
  ]);
  const last = kept.at(-1);
  const spans = spansOfLines(kept.flatMap(({ number, text }) => (isClipped(text) ? [] : number)));
  return { text: last ? [...rows, ...markerFor(last.number + 1, count)].join('\n') : '', shown: kept.length, spans };
}
