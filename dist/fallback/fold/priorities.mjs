// src/fold/priorities.ts
import { RARE } from "./annotate.mjs";
import { clustersOf, MAX_LISTED } from "./clusters.mjs";
import { groupBy, interleave } from "./groups.mjs";
import { findIncidents } from "./incidents.mjs";
import { summaryOf } from "./summary.mjs";
import { hasWords, idsIn, nameIn } from "./wording.mjs";
var EXAMPLES_OF_A_LARGE_CLUSTER = 3;
var FIRST_DETAIL = 25;
var MAX_DETAIL = 80;
var FIRST_HINTS = 8;
var TRACED_FAILURES = 10;
var MAX_MENTIONS = 6;
var MAX_TITLES = 1e3;
var SHORTEST_NAME = 8;
var GREEN_ERRORS = 4;
var QUIET = { needed: 2500, useful: 1500, spare: 0 };
function priority(byteLimit, ...parts) {
  return { lines: parts.flat(), byteLimit };
}
function byteLimitsFor(characters) {
  const share = (part, least, most) => Math.min(Math.max(characters * part, least), most);
  return { needed: share(0.4, 8e3, Infinity), useful: share(0.1, 3500, 16e3), spare: share(0.07, 2e3, 6e3) };
}
function firsts(clusters) {
  return clusters.map(([first]) => first);
}
function headlines(incidents) {
  return incidents.map(({ headline }) => headline);
}
function causes(incidents) {
  return incidents.flatMap(({ cause }) => cause ?? []);
}
function interleavedParts(incidents, part, most = Infinity) {
  return interleave(incidents.map((incident) => incident[part].slice(0, most)));
}
function repeatsOf(clusters) {
  const textOf = ({ headline, description }) => [headline.heading, headline, ...description.slice(0, FIRST_DETAIL)].map((line) => line?.words).join("\n");
  const others = (cluster) => firsts(
    groupBy(cluster.slice(0, cluster.length > MAX_LISTED ? EXAMPLES_OF_A_LARGE_CLUSTER : MAX_LISTED), textOf)
  ).slice(1);
  return interleave(clusters.map(others));
}
function mentionsOf(failures, lines) {
  const ids = new Set(
    failures.slice(0, TRACED_FAILURES).flatMap(({ headline }) => idsIn(headline.words).slice(0, MAX_MENTIONS))
  );
  const mentions = [...ids].map((id) => lines.filter(({ words, kind }) => kind !== "pass" && words.includes(id)));
  return interleave(mentions.filter(({ length }) => length <= MAX_MENTIONS));
}
function hintsOf(suspects) {
  const rank = (cluster) => cluster.length > RARE ? 2 : +(cluster[0].headline.kind === "plain");
  return firsts(clustersOf(suspects).sort((a, b) => rank(a) - rank(b) || b[0].headline.index - a[0].headline.index));
}
function examplesOf(lines) {
  const worded = lines.filter(({ words, kind }) => hasWords(words) && kind !== "pass");
  const signatures = groupBy(worded, (line) => line.listed && line.kind === "plain" ? line.layout : line.template);
  return signatures.sort((a, b) => a.length - b.length).map(([first]) => first);
}
function duplicateTitles(incidents) {
  const titled = incidents.slice(0, MAX_TITLES).filter(({ headline }) => headline.kind === "title");
  const names = titled.filter(({ cause }) => cause).map(({ headline }) => nameIn(headline.words));
  const isReported = (name) => names.some(
    (reported) => Math.min(reported.length, name.length) >= SHORTEST_NAME && (reported.includes(name) || name.includes(reported))
  );
  return new Set(
    titled.filter(({ headline, description }) => description.length === 0 && isReported(nameIn(headline.words)))
  );
}
function areExpectedErrors(clusters, lines) {
  const first = lines.findIndex(({ kind }) => kind === "pass");
  const last = lines.findLastIndex(({ kind }) => kind === "pass");
  return clusters.every((cluster) => cluster.some(({ headline }) => headline.index > first && headline.index < last));
}
function greenPriorities(clusters, { totals, remarks }) {
  const rarest = clusters.toSorted((a, b) => a.length - b.length).slice(0, GREEN_ERRORS);
  const isolated = clusters.length <= RARE ? firsts(rarest.filter(({ length }) => length === 1)) : [];
  return [
    priority(Infinity, totals, headlines(firsts(rarest))),
    priority(QUIET.useful, remarks, causes(isolated), interleavedParts(isolated, "evidence"))
  ];
}
function failurePriorities(clusters, others, { totals, remarks }, byteLimit) {
  const duplicates = duplicateTitles(clusters.flatMap((cluster) => cluster.slice(0, MAX_LISTED)));
  const groups = [firsts(clusters), others];
  const [distinct, repeats] = groups.map((all) => all.filter((one) => !duplicates.has(one)));
  const duplicated = groups.flat().filter((one) => duplicates.has(one));
  return [
    priority(Infinity, totals.slice(0, 1), headlines(distinct), causes(distinct), totals),
    priority(byteLimit, headlines(repeats), causes(repeats), interleavedParts([...distinct, ...repeats], "evidence")),
    priority(byteLimit, remarks, headlines(duplicated))
  ];
}
function prioritiesOf(lines, characters) {
  const { failures, suspects } = findIncidents(lines);
  const clusters = clustersOf(failures);
  const summary = summaryOf(lines);
  if (summary.green && areExpectedErrors(clusters, lines)) return greenPriorities(clusters, summary);
  const troubled = failures.length > 0 || suspects.some(({ headline: { kind } }) => kind === "suspect") || lines.some(({ kind }) => kind === "total");
  const { needed, useful, spare } = troubled ? byteLimitsFor(characters) : QUIET;
  const distinct = firsts(clusters);
  const repeats = repeatsOf(clusters);
  const hints = hintsOf(suspects);
  const likely = hints.slice(0, FIRST_HINTS);
  return [
    ...failurePriorities(clusters, repeats, summary, needed),
    priority(
      useful,
      headlines(likely),
      interleavedParts(distinct, "detail", FIRST_DETAIL),
      mentionsOf(distinct, lines)
    ),
    priority(useful, interleavedParts(likely, "evidence"), interleavedParts(repeats, "detail", FIRST_DETAIL)),
    priority(
      useful,
      interleavedParts(distinct, "detail", MAX_DETAIL),
      interleavedParts(likely, "detail", FIRST_DETAIL)
    ),
    priority(spare, headlines(hints), interleavedParts(hints, "evidence"), interleavedParts(distinct, "libraryFrames")),
    priority(spare, troubled && failures.length === 0 ? examplesOf(lines) : [])
  ];
}
export {
  prioritiesOf
};
