// src/fold/lists.ts
import { groupBy, interleave } from "./groups.mjs";
import { inOrder } from "./incidents.mjs";
import { byNaming, findMentions, isTitle } from "./mentions.mjs";
import { isDiagnostic, isEvent } from "./signs.mjs";
import { fileIn, hasPlace, hasWords } from "./wording.mjs";
var MAX_LISTED = 110;
var MAX_LISTED_EVENTS = 40;
var EXAMPLES_OF_A_LONG_LIST = 3;
var MAX_FEW = 10;
var COMPARED_LINES = 25;
var ERRORS_OF_A_REPORT = 3;
var MAX_TWINS = 4;
function isBareTitle(incident) {
  return isTitle(incident) && incident.description.length === 0;
}
function isLint({ headline: { kind, words } }) {
  return kind === "warning" || kind === "error" && hasPlace(words) && !/error|exception|panic/i.test(words);
}
function warningsToFix(suspects, failures, lines) {
  const isPlaced = ({ naming }) => naming.length > 1 || hasPlace(naming[0].words);
  const warnings = suspects.filter((one) => one.headline.kind === "warning" && !isEvent(one.headline.text));
  const onlyLint = failures.every(isLint);
  const named = new Set(
    [...warnings, ...failures].flatMap((one) => [...one.naming, ...onlyLint ? one.quotation : []])
  );
  const worded = lines.filter(({ words }) => hasWords(words));
  const areMost = worded.filter((line) => named.has(line)).length * 2 > worded.length;
  if (areMost) return { warnings, areAnswer: onlyLint };
  return { warnings: failures.length === 0 ? warnings.filter(isPlaced) : [], areAnswer: false };
}
function textOf({ naming, headline, description }) {
  return [headline.heading, ...naming, ...description.slice(0, COMPARED_LINES)].map((line) => line?.words).join("\n");
}
function listedMembers(clusters) {
  const listed = /* @__PURE__ */ new Map();
  let messages = 0;
  for (const cluster of clusters.toSorted((a, b) => a.length - b.length)) {
    const [first] = cluster;
    const size = (isTitle(first) ? groupBy(cluster, ({ headline }) => headline.words) : byNaming(cluster)).length;
    if (!isTitle(first)) messages += size;
    const limit = isEvent(first.headline.text) && !hasPlace(first.headline.words) ? MAX_LISTED_EVENTS : MAX_LISTED;
    const fits = size <= limit && (isTitle(first) || messages <= MAX_LISTED || size <= MAX_FEW);
    listed.set(cluster, fits ? cluster : cluster.slice(0, EXAMPLES_OF_A_LONG_LIST));
  }
  return clusters.map((cluster) => listed.get(cluster) ?? []);
}
function partsOfReports(clusters) {
  const all = inOrder(clusters.flat());
  const followsTitle = (at) => all.slice(Math.max(0, at - ERRORS_OF_A_REPORT), at).some(isTitle);
  const parts = new Set(
    all.filter((one, at) => !isTitle(one) && !isDiagnostic(one.headline.words) && followsTitle(at))
  );
  return new Set(
    clusters.filter((cluster) => cluster.length > MAX_FEW && cluster.every((one) => parts.has(one))).flat()
  );
}
function firstInEachFile(cluster) {
  const fileOf = ({ naming }) => naming.map(({ words }) => fileIn(words)).find(Boolean) ?? "";
  const messages = cluster.filter(
    (one) => (isLint(one) || one.naming[1] === one.headline.heading && one.naming.length > 1) && fileOf(one)
  );
  return groupBy(inOrder(messages), fileOf).map(([first]) => first);
}
function listingOf(allClusters, budget) {
  const clusters = allClusters.map((cluster) => groupBy(cluster, textOf).map(([first]) => first));
  const members = listedMembers(clusters);
  const listed = new Set(interleave(members));
  const { series, groups } = findMentions(clusters.flat(), budget);
  const mentions = new Map(groups.flatMap((group) => group.map((incident) => [incident, group])));
  const firsts = new Set(groups.map((group) => group.find((incident) => listed.has(incident))));
  const parts = partsOfReports(clusters);
  const isReport = (incident) => !isBareTitle(incident) || (mentions.get(incident) ?? []).slice(0, MAX_TWINS).every(isBareTitle);
  const othersOf = (lists) => interleave(lists.map((list) => list.slice(1))).filter(isReport);
  const asCounted = (incident, example) => {
    const twins = (mentions.get(incident) ?? []).slice(0, MAX_TWINS).map(({ headline }) => headline);
    const noun = incident.headline.kind === "warning" ? "warning" : isTitle(incident) ? "failure" : "error";
    return { line: incident.headline, noun, twins, example: example.headline };
  };
  return {
    distinct: members.map(([first]) => first).filter(isReport),
    few: othersOf(members.filter(({ length }) => length <= MAX_FEW)),
    many: othersOf(members.filter(({ length }) => length > MAX_FEW)),
    firstMentions: [...listed].filter((incident) => firsts.has(incident) && !parts.has(incident)),
    laterMentions: series.map((titles) => titles.filter((title) => listed.has(title))),
    firstInFiles: interleave(clusters.map(firstInEachFile).filter(({ length }) => length <= MAX_LISTED)),
    counted: clusters.flatMap((all) => all.filter((one) => !parts.has(one)).map((one) => asCounted(one, all[0])))
  };
}
export {
  listingOf,
  warningsToFix
};
