// src/fold/closing.ts
import { groupBy } from "./groups.mjs";
import { RARE } from "./survey.mjs";
import { isFailure } from "./tone.mjs";
import { hasWords, isSuccess, isSummary } from "./wording.mjs";
var CLOSING_LINES = 40;
var LAST_WORDS = 8;
var MOST_REMARKS = 12;
function isRare({ occurrences, listed }) {
  return occurrences <= RARE && !listed;
}
function talliesOf(lines) {
  const tallies = lines.filter(({ tone }) => tone === "tally").reverse();
  return groupBy(tallies, ({ shape }) => shape).map(([last]) => last);
}
function endsWell(end, summaries) {
  const success = (line) => summaries.includes(line) && isSuccess(line.words);
  const last = end.slice(0, LAST_WORDS).find((line) => success(line) || isFailure(line.tone));
  return end[0]?.tone === "pass" || last !== void 0 && !isFailure(last.tone);
}
function denies({ tone, words }) {
  return tone === "tally" || tone === "title" && !words.startsWith("Traceback");
}
function closingOf(lines) {
  const end = lines.slice(-CLOSING_LINES).filter(({ words }) => hasWords(words)).reverse();
  const tallies = talliesOf(lines).slice(0, RARE);
  const besideTally = tallies.flatMap(({ index }) => lines.slice(Math.max(0, index - 2), index + 2));
  const summaries = [...end, ...besideTally].filter(
    (line, back) => isSummary(line.words) && (isRare(line) || back < LAST_WORDS && line.tone !== "pass")
  );
  const unusual = end.slice(0, LAST_WORDS).filter((line) => isRare(line) && !["frame", "pass", "error"].includes(line.tone));
  return {
    verdict: [...tallies.slice(0, 2), ...summaries.slice(0, 2), ...end.slice(0, 1)],
    remarks: [.../* @__PURE__ */ new Set([...tallies, ...summaries, ...unusual])].slice(0, MOST_REMARKS),
    green: endsWell(end, summaries) && !lines.some(denies)
  };
}
export {
  closingOf
};
