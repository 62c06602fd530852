// src/fold/incidents.ts
import { neighbour, RARE } from "./annotate.mjs";
import { isFailure } from "./line-kind.mjs";
import { isDiagnostic, isEvent } from "./signs.mjs";
import { hasPlace, hasWords, isEvidence, isFileName, isPointer } from "./wording.mjs";
var MAX_INTERRUPTION = 2;
var LEAD_IN = 12;
var MESSAGE_LINES = 3;
var FRAMES_AT_EACH_END = 2;
var MAX_VALUES = 24;
var MAX_QUOTED = 40;
var MAX_NAME_LINES = 5;
function opensAnother(line, headline, hasCause) {
  if (line.kind === "pass" || line.kind === "title") return true;
  if (line.kind === "error") return hasCause && !/^E {2}/.test(line.words);
  if (line.kind === headline.kind && line.layout === headline.layout) return true;
  if (line.kind !== "warning") return false;
  if (/^\d+:\d+ /.test(line.words) || line.indent === headline.indent && hasPlace(headline.words) && hasPlace(line.words))
    return true;
  return line.indent <= headline.indent && (line.routine || !isFailure(headline.kind));
}
function blockUnder(lines, headline) {
  const block = [];
  let hasCause = headline.kind !== "title";
  let routineLines = 0;
  for (let line = neighbour(lines, headline, 1); line; line = neighbour(lines, line, 1)) {
    if (line.kind === "blank") continue;
    if (opensAnother(line, headline, hasCause || routineLines > 1)) break;
    hasCause ||= line.kind === "error";
    const attached = line.indent > headline.indent || line.kind === "frame" || line.kind === "source";
    if (!line.routine || line.kind === "error") routineLines = 0;
    else if (!attached && ++routineLines > MAX_INTERRUPTION) break;
    if (attached || routineLines === 0) block.push(line);
  }
  return block;
}
function leadIn(lines, headline, taken) {
  const block = [];
  let routineLines = 0;
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (isFailure(line.kind) || headline.index - line.index > LEAD_IN) break;
    if (line.kind === "blank") continue;
    const usual = line.routine || line.kind === "pass" || taken.has(line) && line.occurrences > RARE;
    if (!usual) block.push(line);
    else if (++routineLines > MAX_INTERRUPTION) break;
  }
  return block;
}
function preamble(lines, headline, taken) {
  const block = [];
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (line.kind === "blank") return block;
    if (taken.has(line) || line.kind === "pass" || line.kind === "warning") break;
    if (block.push(line) > MESSAGE_LINES) break;
  }
  const [nearest, further] = block;
  return !nearest || nearest.listed && further?.layout === nearest.layout && headline.kind === "title" ? [] : [nearest];
}
function outerFrames(block) {
  const frames = block.filter(({ kind }) => kind === "frame");
  const ends = Array.from({ length: FRAMES_AT_EACH_END }, (_, depth) => [frames[depth], frames.at(-1 - depth)]);
  return ends.flat().filter((frame) => frame !== void 0);
}
function valuesIn(block) {
  const labels = (line) => !!line && /(?::|was|\|-)$/.test(line.words) && isEvidence(line.words);
  return block.filter((line, at) => line.kind !== "frame" && (isEvidence(line.words) || labels(block[at - 1])));
}
function isOwn({ words, inLibrary }) {
  return !inLibrary && hasWords(words);
}
function restOfName(title, block) {
  const end = block.slice(0, MAX_NAME_LINES).findIndex(({ words }) => words.endsWith(":"));
  const rest = block.slice(0, end + 1);
  const descends = rest.every((line, at) => line.kind !== "error" && line.indent > (rest[at - 1] ?? title).indent);
  if (rest.length > 0 && descends && /^\d+\) /.test(title.words)) return rest;
  const { heading } = title;
  return heading && heading.indent < title.indent && heading.kind === "plain" && new RegExp("^\\p{L}.*[^:]$", "u").test(heading.words) ? [heading] : [];
}
function placeOf({ words, heading }, [below], context) {
  if (hasPlace(words)) return [];
  if (below && (below.kind === "frame" || isPointer(below.words))) return [below];
  const above = context.findLast((line) => hasPlace(line.words));
  if (above) return [above];
  return heading && isFileName(heading.words) ? [heading] : [];
}
function incidentAt(headline, block, lead, context) {
  const own = block.filter(isOwn);
  const before = lead.filter(isOwn);
  const cause = own.find(({ kind }) => kind === "error");
  const description = own.filter(({ kind }) => kind !== "frame" && kind !== "source");
  const message = description.filter((line) => line !== cause && !line.routine);
  const [frame, ...frames] = outerFrames(own);
  const values = valuesIn(own);
  const { heading } = headline;
  const wanted = [
    frame,
    heading?.kind === "pass" ? void 0 : heading,
    ...values.slice(0, 2),
    ...message.slice(0, MESSAGE_LINES),
    ...message.filter(({ index }) => cause && index > cause.index).slice(0, MESSAGE_LINES),
    ...before.slice(0, MESSAGE_LINES),
    ...frames,
    ...values.slice(2, MAX_VALUES),
    ...context.filter(isOwn)
  ];
  const evidence = new Set(wanted.filter((line) => line !== void 0));
  const nearby = own.filter(
    ({ routine, kind, index }) => !routine || kind === "frame" || index <= headline.index + LEAD_IN
  );
  const isMessage = headline.kind !== "title" && (isDiagnostic(headline.words) || hasPlace(headline.words) || isPointer(block[0]?.words ?? "")) && !isEvent(headline.text);
  return {
    headline,
    naming: [
      headline,
      ...headline.kind === "title" ? restOfName(headline, block) : placeOf(headline, block, context)
    ],
    cause,
    description,
    evidence: [...evidence],
    quotation: isMessage ? block.slice(0, MAX_QUOTED).filter(({ inLibrary }) => !inLibrary) : [],
    detail: [.../* @__PURE__ */ new Set([...message, ...before, ...nearby])].filter((line) => !evidence.has(line)),
    libraryFrames: block.filter(({ inLibrary, kind }) => inLibrary && kind === "frame").slice(0, FRAMES_AT_EACH_END)
  };
}
function gather(lines, opens, taken) {
  const incidents = [];
  for (const line of lines) {
    if (taken.has(line) || !opens(line)) continue;
    const block = blockUnder(lines, line);
    incidents.push(incidentAt(line, block, leadIn(lines, line, taken), preamble(lines, line, taken)));
    for (const member of [line, ...block]) taken.add(member);
  }
  return incidents;
}
function isSuspect(line) {
  if (line.kind === "warning" || line.kind === "total") return true;
  if (line.kind === "pass" || line.listed) return false;
  return line.kind === "suspect" || line.occurrences <= RARE && isOwn(line);
}
function inOrder(incidents) {
  return incidents.toSorted((a, b) => a.headline.index - b.headline.index);
}
function findIncidents(lines) {
  const reported = /* @__PURE__ */ new Set();
  const failures = gather(lines, ({ kind }) => isFailure(kind), reported);
  return { failures, suspects: gather(lines, isSuspect, new Set(reported)), reported };
}
export {
  findIncidents,
  inOrder
};
