// src/policy/read.ts
import { NO_CAPS, readTokens } from "../ledger/cost.mjs";
import { counted } from "../text/format.mjs";
import { covers, EVERY_LINE, LAST_LINE } from "../text/spans.mjs";
import { stampOf } from "./files.mjs";
import { followUp } from "./follow-up.mjs";
var FIRST_PAGE = 0.6;
function capsOf({ via, isUncapped }, { profile }) {
  if (via === "shell") return { ...NO_CAPS, numbersLines: false };
  return isUncapped ? { ...NO_CAPS, numbersLines: profile.readCaps.numbersLines } : profile.readCaps;
}
async function spansShown(request, context) {
  const { shown, range = EVERY_LINE } = request;
  if (shown)
    return shown.spans.map((span) => span.last >= (shown.lines ?? LAST_LINE) ? { ...span, last: LAST_LINE } : span);
  const { file } = context;
  const caps = capsOf(request, context);
  if (range.last === LAST_LINE && file.size > caps.refusesBytes) return [];
  const source = await file.source();
  if (typeof source === "string") return [range];
  if (file.size + 2 * source.count < caps.tokens || readTokens(source, caps, range) < caps.tokens)
    return [range.last >= source.count ? { ...range, last: LAST_LINE } : range];
  if (range.first > 1 || range.last < LAST_LINE) return [];
  return [{ first: 1, last: Math.ceil(source.count * caps.tokens * FIRST_PAGE / readTokens(source, NO_CAPS)) }];
}
async function passing(request, context, reason, wasDeclined) {
  const spans = await spansShown(request, context);
  const isWhole = spans.length > 0 && (covers([request.range ?? EVERY_LINE], EVERY_LINE) || covers(spans, EVERY_LINE));
  const { bookings, moment } = await followUp(spans, isWhole, capsOf(request, context), context);
  const change = { act: "read", spans, isWhole, wasDeclined, moment, stamp: stampOf(context.file) };
  return { action: { kind: "pass", reason }, change, bookings };
}
async function passByLength({ file, settings }, lines = LAST_LINE) {
  const short = `it has ${counted(settings.minLines, "line")} or fewer (CB_MIN_LINES)`;
  if (Math.min(file.size, lines) <= settings.minLines) return short;
  const source = await file.source();
  return typeof source !== "string" && source.count <= settings.minLines ? short : void 0;
}
async function planRead(request, context) {
  if (request.range) return passing(request, context, "it names a range");
  if (context.memory.isAnswered) return passing(request, context, "the agent has had its skeleton or all of it");
  const reason = await passByLength(context, request.shown?.lines);
  if (reason) return passing(request, context, reason);
  const { offerSkeleton } = await import("./offer.mjs");
  const offer = await offerSkeleton(request, context, capsOf(request, context), await spansShown(request, context));
  return typeof offer === "string" ? passing(request, context, offer, true) : offer;
}
export {
  passByLength,
  planRead
};
