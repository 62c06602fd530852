// src/fold/rare.ts
import { RARE } from "./annotate.mjs";
import { priority } from "./choose.mjs";
import { linesAroundRun } from "./classify.mjs";
import { groupBy, interleave } from "./groups.mjs";
import { countedAs } from "./markers.mjs";
import { findOutliers } from "./outliers.mjs";
import { isClosingCount, isEvent, READ_OF_A_LINE, signOf } from "./signs.mjs";
import { hasWords } from "./wording.mjs";
var MOST = { share: 0.5, scattered: 60 };
var BYTES = { prints: 4e3, steps: 1500 };
var FIRST_OUTLIERS = 8;
function keyOf({ listed, layout, template, occurrences, words }) {
  if (listed) return layout;
  return occurrences <= RARE ? template : `${layout} ${new RegExp("(?:^\\W*| )(\\p{Ll}{3,})[ :=]", "u").exec(words)?.[1]}`;
}
function standTogether(alike) {
  return alike.filter(({ number }, at) => at === 0 || number > alike[at - 1].number + 1).length <= RARE;
}
function findPrints(lines, reported, isGreen) {
  const headings = new Set(lines.map(({ heading }) => heading));
  const isSuite = (line) => headings.has(line) && line.listed && !/ \d|[:=]./.test(line.words);
  const kinds = isGreen ? /plain|suspect|warning|source/ : /plain|suspect/;
  const others = lines.filter(
    (line) => kinds.test(line.kind) && hasWords(line.words) && !reported.has(line) && !isSuite(line)
  );
  return groupBy(others, keyOf).filter(({ length }) => length <= Math.max(RARE, lines.length * MOST.share)).filter((alike) => standTogether(alike) || isGreen && alike.length <= MOST.scattered).map((alike) => groupBy(alike, ({ words }) => words).flatMap((same) => same.length > RARE ? [] : same)).filter(({ length }) => length > 0).sort((a, b) => a.length - b.length);
}
function isStep(text) {
  return !isEvent(text) && !isClosingCount(text) && signOf(text.slice(0, READ_OF_A_LINE)) === "progress";
}
function planRareLines(lines, reported, isGreen, besideFailures) {
  const outliers = findOutliers(lines).filter((line) => !reported.has(line));
  const groups = findPrints(lines, reported, isGreen);
  const steps = new Set(groups.filter(([{ text }]) => isStep(text)));
  const prints = groups.filter((alike) => !steps.has(alike));
  return {
    priorities: [
      priority(Infinity, linesAroundRun(lines), outliers.slice(0, FIRST_OUTLIERS)),
      priority(besideFailures ?? BYTES.prints, prints, outliers, interleave(prints)),
      priority(besideFailures ? 0 : BYTES.steps, [...steps])
    ],
    counted: [...countedAs("printed line", isGreen ? prints.flat() : []), ...countedAs("unusual line", outliers)]
  };
}
export {
  planRareLines
};
