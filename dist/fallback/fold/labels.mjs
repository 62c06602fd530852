// src/fold/labels.ts
import { groupBy, interleave } from "./groups.mjs";
import { hasWords } from "./wording.mjs";
var MAX_LABELS = 10;
function isNumberedSource(line) {
  return line?.kind === "source" && /^\W*\d+ /.test(line.words);
}
function labelsUnder({ naming, quotation }) {
  const labels = quotation.flatMap((line, at) => {
    if (!hasWords(line.words) || isNumberedSource(line)) return [];
    return [isNumberedSource(quotation[at - 1]) ? [...naming, quotation[at - 1], line] : [...naming, line]];
  });
  return labels.slice(0, MAX_LABELS);
}
function labelsOf(messages) {
  return groupBy(interleave(messages.map(labelsUnder)), (unit) => unit[unit.length - 1].words).map(([first]) => first);
}
export {
  labelsOf
};
