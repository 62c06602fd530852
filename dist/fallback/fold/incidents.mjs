// src/fold/incidents.ts
import { neighbour, RARE } from "./survey.mjs";
import { isFailure } from "./tone.mjs";
import { hasWords, isEvidence } from "./wording.mjs";
var INTERRUPTION = 2;
var LEAD_IN = 12;
var OPENING = 3;
var FRAMES_AT_EACH_END = 2;
var MOST_VALUES = 24;
function opensAnother(line, headline, hasCause) {
  if (line.tone === "pass" || line.tone === "title") return true;
  if (line.tone === "error") return hasCause && !/^E {2}/.test(line.words);
  if (line.tone === headline.tone && line.silhouette === headline.silhouette) return true;
  return line.tone === "warning" && line.indent <= headline.indent && (line.routine || !isFailure(headline.tone));
}
function blockUnder(lines, headline) {
  const block = [];
  let hasCause = headline.tone !== "title";
  let strays = 0;
  for (let line = neighbour(lines, headline, 1); line; line = neighbour(lines, line, 1)) {
    if (line.tone === "blank") continue;
    if (opensAnother(line, headline, hasCause || strays > 1)) break;
    hasCause ||= line.tone === "error";
    const attached = line.indent > headline.indent || line.tone === "frame" || line.tone === "source";
    if (!line.routine || line.tone === "error") strays = 0;
    else if (!attached && ++strays > INTERRUPTION) break;
    if (attached || strays === 0) block.push(line);
  }
  return block;
}
function leadIn(lines, headline, taken) {
  const block = [];
  let strays = 0;
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (isFailure(line.tone) || headline.index - line.index > LEAD_IN) break;
    if (line.tone === "blank") continue;
    const usual = line.routine || line.tone === "pass" || taken.has(line) && line.occurrences > RARE;
    if (!usual) block.push(line);
    else if (++strays > INTERRUPTION) break;
  }
  return block;
}
function preamble(lines, headline, taken) {
  const block = [];
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (line.tone === "blank") return block;
    if (taken.has(line) || line.tone === "pass" || line.tone === "warning") break;
    if (block.push(line) > OPENING) break;
  }
  const [nearest, further] = block;
  return !nearest || nearest.listed && further?.silhouette === nearest.silhouette && headline.tone === "title" ? [] : [nearest];
}
function outerFrames(block) {
  const frames = block.filter(({ tone }) => tone === "frame");
  const ends = Array.from({ length: FRAMES_AT_EACH_END }, (_, depth) => [frames[depth], frames.at(-1 - depth)]);
  return ends.flat().filter((frame) => frame !== void 0);
}
function valuesIn(block) {
  const labels = (line) => !!line && /(?::|was|\|-)$/.test(line.words) && isEvidence(line.words);
  return block.filter((line, at) => line.tone !== "frame" && (isEvidence(line.words) || labels(block[at - 1])));
}
function isOwn({ words, foreign }) {
  return !foreign && hasWords(words);
}
function incidentAt(headline, block, lead, doing) {
  const own = block.filter(isOwn);
  const before = lead.filter(isOwn);
  const cause = own.find(({ tone }) => tone === "error");
  const account = own.filter(({ tone }) => tone !== "frame" && tone !== "source");
  const message = account.filter((line) => line !== cause && !line.routine);
  const [frame, ...frames] = outerFrames(own);
  const values = valuesIn(own);
  const { heading } = headline;
  const wanted = [
    frame,
    heading?.tone === "pass" ? void 0 : heading,
    ...values.slice(0, 2),
    ...message.slice(0, OPENING),
    ...message.filter(({ index }) => cause && index > cause.index).slice(0, OPENING),
    ...before.slice(0, OPENING),
    ...frames,
    ...values.slice(2, MOST_VALUES),
    ...doing.filter(isOwn)
  ];
  const evidence = new Set(wanted.filter((line) => line !== void 0));
  const nearby = own.filter(
    ({ routine, tone, index }) => !routine || tone === "frame" || index <= headline.index + LEAD_IN
  );
  return {
    headline,
    cause,
    account,
    evidence: [...evidence],
    detail: [.../* @__PURE__ */ new Set([...message, ...before, ...nearby])].filter((line) => !evidence.has(line)),
    libraryFrames: block.filter(({ foreign, tone }) => foreign && tone === "frame").slice(0, FRAMES_AT_EACH_END)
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
  if (line.tone === "warning" || line.tone === "tally") return true;
  if (line.tone === "pass" || line.listed) return false;
  return line.tone === "doubt" || line.occurrences <= RARE && isOwn(line);
}
function findIncidents(lines) {
  const taken = /* @__PURE__ */ new Set();
  const failures = gather(lines, ({ tone }) => isFailure(tone), taken);
  return { failures, suspects: gather(lines, isSuspect, taken) };
}
export {
  findIncidents
};
