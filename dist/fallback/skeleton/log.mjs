// src/skeleton/log.ts
import { foldText } from "../fold/fold.mjs";
import { byteLength } from "../text/bytes.mjs";
import { digitsOf } from "../text/source.mjs";
import { spansOfLines } from "../text/spans.mjs";
import { isClipped, markerBytes, renderLine, renderMarker } from "./render.mjs";
function foldedLog({ text, count }, budget) {
  const width = digitsOf(count);
  const kept = foldText(text, {
    lines: budget.maxLines,
    bytes: budget.maxBytes,
    // No marker has more digits than this one.
    markerBytes: markerBytes(count, 2 * count, 0, width),
    bytesOf: ({ number, text: text2 }) => byteLength(renderLine(number, text2, width)) + 1
  });
  const markerFor = (from, to) => from > to ? [] : [renderMarker(from, to, 0, width)];
  const rows = kept.flatMap(({ number, text: text2 }, index) => [
    ...markerFor((kept[index - 1]?.number ?? 0) + 1, number - 1),
    renderLine(number, text2, width)
  ]);
  const last = kept.at(-1);
  const spans = spansOfLines(kept.flatMap(({ number, text: text2 }) => isClipped(text2) ? [] : number));
  return { text: last ? [...rows, ...markerFor(last.number + 1, count)].join("\n") : "", shown: kept.length, spans };
}
export {
  foldedLog
};
