// src/policy/search.ts
import { NO_CAPS } from "../ledger/cost.mjs";
import { pricesAt } from "../ledger/prices.mjs";
import { estimateTokens } from "../ledger/tokens.mjs";
import { outlineOf } from "../outline/languages/registry.mjs";
import { byteLength } from "../text/bytes.mjs";
import { counted } from "../text/format.mjs";
import { lineRange } from "../text/source.mjs";
import { covers, joined, lineCount, spansOfLines } from "../text/spans.mjs";
import { stampOf } from "./files.mjs";
import { followUp } from "./follow-up.mjs";
import { hasChanged } from "./memory.mjs";
import { definitionsText } from "./messages.mjs";
import { PASS } from "./request.mjs";
import { shareOfHits, targetsOf } from "./targets.mjs";
function render(source, spans) {
  const linesOf = ({ first, last }) => lineRange(first, last).map((line) => `${line}	${source.line(line)}`);
  return spans.map((span) => linesOf(span).join("\n")).join("\n\n");
}
async function spansToAdd(request, { file, memory, situation }, source) {
  const share = shareOfHits(request, (await situation()).prompt);
  if (share === 0) return [];
  const held = joined([...memory.spans, ...spansOfLines(request.own.lines)]);
  let chosen = [];
  for (const target of targetsOf(await outlineOf(file.path, source), request, share)) {
    const more = joined([...chosen, target]);
    if (!covers(held, target) && byteLength(render(source, more)) <= request.room) chosen = more;
  }
  return chosen;
}
async function planSearch(request, context) {
  const { file, memory, profile, now } = context;
  const source = await file.source();
  if (typeof source === "string" || hasChanged(memory, stampOf(file))) return PASS;
  const spans = spansOfLines(request.own.lines);
  const added = request.room > 0 ? await spansToAdd(request, context, source) : [];
  const { bookings, moment } = await followUp(spans, false, NO_CAPS, context);
  const change = { act: "search", spans, added, moment, stamp: stampOf(file) };
  if (added.length === 0) return { ...PASS, change, bookings };
  const text = definitionsText(request.own.path, render(source, added), profile);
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
