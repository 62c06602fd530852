// src/policy/write.ts
import { readTokens } from "../ledger/cost.mjs";
import { pricesAt } from "../ledger/prices.mjs";
import { LOG } from "../skeleton/of-file.mjs";
import { MARKERS } from "../skeleton/render.mjs";
import { suffixOf } from "../text/paths.mjs";
import { EVERY_LINE, overlaps, without } from "../text/spans.mjs";
import { stampOf } from "./files.mjs";
import { hasChanged, heldSpans } from "./memory.mjs";
import { blindWriteText, changedFileText, markerText } from "./messages.mjs";
import { PASS } from "./request.mjs";
async function strayMarker(text, { file, memory }) {
  const markers = text.match(MARKERS)?.filter((marker) => memory.markers.includes(marker)) ?? [];
  const source = markers.length > 0 ? await file.source() : "";
  return markers.find((marker) => typeof source === "string" || !source.text.includes(marker));
}
function unseenLines(source, seen) {
  return without({ first: 1, last: source.count }, seen).filter(
    ({ first, last }) => /[^\s()[\]{};,]/.test(source.text.slice(source.starts[first], source.starts[last + 1]))
  );
}
async function planWrite(request, context) {
  const { file, memory, profile } = context;
  const marker = await strayMarker(request.text, context);
  if (marker) return { action: { kind: "hold", text: markerText(file.path, marker, profile) } };
  if (request.kind === "edit" || !memory.isBlind || file.kind === "missing") return PASS;
  const isRedirect = request.via === "shell";
  if (isRedirect && suffixOf(file.path) === LOG) return PASS;
  if (!isRedirect && hasChanged(memory, stampOf(file)))
    return { action: { kind: "hold", text: changedFileText(file.path, profile) } };
  if (memory.isWarned) return PASS;
  const source = await file.source();
  const seen = heldSpans(memory, stampOf(file));
  const unseen = typeof source === "string" ? without(EVERY_LINE, seen) : unseenLines(source, seen);
  if (unseen.length === 0) return PASS;
  const text = blindWriteText(
    isRedirect ? "command" : profile.tools.write,
    file,
    seen.length > 0 ? unseen : void 0,
    profile
  );
  return { action: { kind: "hold", text }, change: { act: "held" } };
}
var feedsIn = (text) => text.split("\n").length - 1;
function replacementIn(source, { text, replaced = "", isPending }) {
  const lines = source.text.replaceAll("\r\n", "\n");
  const wanted = isPending ? replaced : text;
  const at = lines.indexOf(wanted);
  if (at < 0 || lines.includes(wanted, at + 1)) return void 0;
  const first = feedsIn(lines.slice(0, at)) + 1;
  return { first, last: first + feedsIn(replaced), shift: feedsIn(text) - feedsIn(replaced) };
}
async function planChanged(request, context) {
  const { file, memory, profile, now } = context;
  const stamp = request.isPending ? void 0 : stampOf(file);
  if (request.replaced === void 0) return { ...PASS, change: { act: "written", stamp } };
  if (memory.spans.length === 0 && !memory.isBlind) return PASS;
  if (request.isPending && hasChanged(memory, stampOf(file))) return PASS;
  const source = await file.source();
  const replacement = typeof source === "string" ? void 0 : replacementIn(source, request);
  const change = { act: "edited", replacement, stamp };
  const used = replacement && memory.added.find((span) => overlaps(span, replacement));
  if (!used || typeof source === "string") return { ...PASS, change };
  const spared = { tokens: 0, baseline: readTokens(source, profile.readCaps, used), turns: -1 };
  const prices = pricesAt(await context.situation());
  return {
    ...PASS,
    change,
    bookings: [{ kind: "edit", cause: "definitions", ...spared, servedAt: now, refused: false, prices }]
  };
}
export {
  planChanged,
  planWrite
};
