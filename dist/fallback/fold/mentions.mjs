// src/fold/mentions.ts
import { groupBy } from "./groups.mjs";
import { inOrder } from "./incidents.mjs";
import { nameIn } from "./wording.mjs";
var MAX_COMPARED = 500;
var SHORTEST_NAME = 8;
var AFFORDABLE = 0.85;
function isTitle({ headline }) {
  return headline.kind === "title" && !headline.words.startsWith("Traceback");
}
function byNaming(incidents) {
  return groupBy(inOrder(incidents), ({ naming }) => naming.map(({ words }) => words).join("\n"));
}
function markOf({ headline, naming }) {
  const mark = /^[^\p{Ll}\s]+(?=\s)/u.exec(headline.words)?.[0].replace(/\d+/g, "0").slice(0, 6) ?? "";
  return naming.some(({ index }) => index > headline.index) ? `${mark} continued` : mark;
}
function nameOf({ naming }) {
  return nameIn(naming.reduce((last, line) => line.index > last.index ? line : last).words);
}
function coreOf(name) {
  return /::([^\s:]+)(?: |$)/.exec(name)?.[1] ?? name.split(" ").find((word) => /^\w+[a-z\d]_\w+$/.test(word)) ?? name;
}
function isAffordable(series, budget) {
  const lines = new Set(series.flatMap(({ naming }) => naming));
  const numbers = new Set([...lines].map(({ number }) => number));
  const markers = [...numbers].filter((number) => !numbers.has(number + 1)).length;
  const bytes = [...lines].reduce((sum, line) => sum + budget.bytesOf(line), markers * budget.markerBytes);
  return lines.size + markers <= budget.lines * AFFORDABLE && bytes <= budget.bytes * AFFORDABLE;
}
function seriesOf(titles, budget) {
  const lastFirst = groupBy(titles.toReversed(), markOf).map((series) => series.reverse());
  const affordable = lastFirst.filter((series) => isAffordable(series, budget));
  return [.../* @__PURE__ */ new Set([...affordable, ...lastFirst])];
}
function mentionsByTest(allSeries) {
  const tests = [];
  for (const series of allSeries) {
    const candidates = tests.slice(0, MAX_COMPARED).filter(({ core }) => core.length >= SHORTEST_NAME);
    for (const [place, title] of series.entries()) {
      const name = nameOf(title);
      const core = coreOf(name);
      const isComparable = place < MAX_COMPARED && core.length >= SHORTEST_NAME;
      const at = isComparable ? candidates.findIndex((test) => test.name.includes(core) || name.includes(test.core)) : -1;
      if (at < 0) tests.push({ name, core, mentions: [title] });
      else candidates.splice(at, 1)[0].mentions.push(title);
    }
  }
  return tests.map(({ mentions }) => mentions);
}
function findMentions(incidents, budget) {
  const copies = new Map(byNaming(incidents).map((group) => [group[0], group]));
  const originals = [...copies.keys()];
  const series = seriesOf(originals.filter(isTitle), budget);
  const messages = originals.filter((incident) => !isTitle(incident)).map((message) => [message]);
  const repeatedTitles = [...copies.values()].flatMap((group) => group.slice(1)).filter(isTitle);
  return {
    series: [...series, repeatedTitles],
    groups: [...mentionsByTest(series), ...messages].map((group) => group.flatMap((one) => copies.get(one) ?? []))
  };
}
export {
  byNaming,
  findMentions,
  isTitle
};
