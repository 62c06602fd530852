// src/fold/summary.ts
import { RARE } from "./annotate.mjs";
import { isWritten } from "./clip.mjs";
import { groupBy } from "./groups.mjs";
import { isFailure } from "./line-kind.mjs";
import { isClosingCount } from "./signs.mjs";
import { hasWords, isSuccess, isSummary } from "./wording.mjs";
var CLOSING_LINES = 40;
var LAST_LINES = 8;
var MAX_REMARKS = 12;
function isRare({ occurrences, listed }) {
  return occurrences <= RARE && !listed;
}
function failureCountsOf(lines) {
  const counts = lines.filter(({ kind }) => kind === "total").reverse();
  return groupBy(counts, ({ template }) => template).map(([last]) => last);
}
function endsWell(end, summaries) {
  const success = (line) => summaries.includes(line) && isSuccess(line.words);
  const last = end.slice(0, LAST_LINES).find((line) => success(line) || isFailure(line.kind));
  return end[0]?.kind === "pass" || last !== void 0 && !isFailure(last.kind);
}
function provesFailure({ kind, words }) {
  return kind === "total" || kind === "title" && !words.startsWith("Traceback");
}
function summaryOf(lines) {
  const end = lines.slice(-CLOSING_LINES).filter(({ words }) => hasWords(words)).reverse();
  const counts = failureCountsOf(lines).slice(0, RARE);
  const besideCount = counts.flatMap(({ index }) => lines.slice(Math.max(0, index - 2), index + 2));
  const summaries = [...end, ...besideCount].filter(
    (line, back) => isSummary(line.words) && (isRare(line) || back < LAST_LINES && line.kind !== "pass")
  );
  const lastPass = end.find(({ kind }) => kind === "pass")?.index ?? -1;
  const isRemark = ({ kind, index }) => kind === "error" ? index > lastPass : !/frame|pass/.test(kind);
  const unusual = end.slice(0, LAST_LINES).filter((line) => isRare(line) && isRemark(line));
  const lastCount = lines.findLast(({ words, kind }) => kind !== "pass" && isClosingCount(words));
  return {
    start: [lines.find(isWritten), lines.find(({ words }) => hasWords(words))].filter((line) => line !== void 0),
    verdict: [lastCount, lines.findLast(isWritten), end[0], summaries[0]].filter((line) => line !== void 0),
    totals: [...counts.slice(0, 2), ...summaries.slice(0, 2)],
    remarks: [.../* @__PURE__ */ new Set([...counts, ...summaries, ...unusual])].slice(0, MAX_REMARKS),
    green: endsWell(end, summaries) && !lines.some(provesFailure)
  };
}
export {
  summaryOf
};
