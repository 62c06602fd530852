// src/policy/search.ts
import { NO_CAPS } from "../ledger/cost.mjs";
import { pricesAt } from "../ledger/prices.mjs";
import { estimateTokens } from "../ledger/tokens.mjs";
import { outlineOf } from "../outline/languages/registry.mjs";
import { numbered, renderMarker } from "../skeleton/render.mjs";
import { byteLength } from "../text/bytes.mjs";
import { counted } from "../text/format.mjs";
import { digitsOf, lineRange } from "../text/source.mjs";
import { covers, joined, lineCount, spansOfLines } from "../text/spans.mjs";
import { stampOf } from "./files.mjs";
import { followUp } from "./follow-up.mjs";
import { hasChanged } from "./memory.mjs";
import { definitionsText } from "./messages.mjs";
import { PASS } from "./request.mjs";
import { targetsOf } from "./targets.mjs";
function render(source, spans) {
  const width = digitsOf(source.count);
  return spans.flatMap(({ first, last }, index) => [
    ...index > 0 ? [renderMarker(spans[index - 1].last + 1, first - 1, 0, width)] : [],
    ...lineRange(first, last).map((line) => numbered(line, source.line(line), width))
  ]).join("\n");
}
async function spansToAdd(request, { file, memory }, source) {
  const held = joined([...memory.spans, ...spansOfLines(request.hits)]);
  let chosen = [];
  for (const target of targetsOf(await outlineOf(file.path, source), source, request)) {
    const more = joined([...chosen, target]);
    if (!covers(held, target) && byteLength(render(source, more)) <= request.room) chosen = more;
  }
  return chosen;
}
async function planSearch(request, context) {
  const { file, memory, profile, now } = context;
  const source = await file.source();
  if (typeof source === "string" || hasChanged(memory, stampOf(file))) return PASS;
  const spans = spansOfLines(request.hits);
  const added = request.room > 0 ? await spansToAdd(request, context, source) : [];
  const { bookings, moment } = await followUp(spans, false, NO_CAPS, context);
  const change = { act: "search", spans, added, moment, stamp: stampOf(file) };
  if (added.length === 0) return { ...PASS, change, bookings };
  const text = definitionsText(file.path, render(source, added), profile);
  const cost = { tokens: estimateTokens(text), baseline: 0, prices: pricesAt(await context.situation()) };
  return {
    action: { kind: "append", text, note: `added definitions: ${counted(lineCount(added), "line")}` },
    change,
    bookings: [...bookings, { kind: "definitions", cause: "definitions", ...cost, servedAt: now, refused: false }]
  };
}
export {
  planSearch
};
