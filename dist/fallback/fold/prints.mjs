// src/fold/prints.ts
import { RARE } from "./annotate.mjs";
import { groupBy } from "./groups.mjs";
import { isEvent, signOf } from "./signs.mjs";
import { hasWords } from "./wording.mjs";
var MOST = { lines: 60, share: 1 / 3 };
function keyOf({ listed, layout, template, occurrences, words }) {
  if (listed) return layout;
  return occurrences <= RARE ? template : `${layout} ${new RegExp("\\p{Ll}{3,}", "u").exec(words)}`;
}
function placesOf(alike) {
  return alike.filter(({ number }, at) => at === 0 || number - alike[at - 1].number > RARE).length;
}
function findPrints(lines, reported, isGreen) {
  const headings = new Set(lines.map(({ heading }) => heading));
  const isSuite = (line) => line.listed && headings.has(line) && !/ \d|[:=]/.test(line.words);
  const most = Math.max(RARE, Math.min(MOST.lines, lines.length * MOST.share));
  const others = lines.filter(
    (line) => /plain|suspect/.test(line.kind) && hasWords(line.words) && !reported.has(line) && !isSuite(line)
  );
  const groups = groupBy(others, keyOf).filter((alike) => alike.length <= most && (isGreen || placesOf(alike) <= RARE)).map((alike) => groupBy(alike, ({ words }) => words).flatMap((same) => same.length > RARE ? [] : same)).filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
  const isStep = ([{ text }]) => !isEvent(text) && signOf(text) === "progress";
  const steps = new Set(groups.filter(isStep));
  return { own: groups.filter((alike) => !steps.has(alike)), steps: [...steps] };
}
export {
  findPrints
};
