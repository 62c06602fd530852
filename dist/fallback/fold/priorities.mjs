// src/fold/priorities.ts
import { RARE } from "./annotate.mjs";
import { priority, unbroken } from "./choose.mjs";
import { clustersOf } from "./clusters.mjs";
import { groupBy, interleave } from "./groups.mjs";
import { findIncidents, inOrder } from "./incidents.mjs";
import { labelsOf } from "./labels.mjs";
import { listingOf, warningsToFix } from "./lists.mjs";
import { planRareLines } from "./rare.mjs";
import { summaryOf } from "./summary.mjs";
import { findTables, planTables } from "./tables.mjs";
import { hasWords, idsIn } from "./wording.mjs";
var FIRST_DETAIL = 25;
var MAX_DETAIL = 80;
var FIRST_HINTS = 8;
var TRACED_FAILURES = 10;
var MAX_MENTIONS = 6;
var EXAMPLES = { causes: 10, failures: 4, lines: 6 };
var EVIDENCE_OF_A_LISTED_FAILURE = 3;
var MARKER_BYTES = 14;
var REMARKS = { bytes: 0.4, lines: 0.05 };
var GREEN_ERRORS = 4;
var QUIET = { needed: 2500, useful: 1500, spare: 0 };
function byteLimitsFor(characters, { many }) {
  const names = many.flatMap(({ naming }) => naming).reduce((sum, { text }) => sum + text.length + MARKER_BYTES, 0);
  const share = (part, least, most) => names + Math.min(Math.max(characters * part, least), most);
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
function areExpectedErrors(clusters, lines) {
  const first = lines.findIndex(({ kind }) => kind === "pass");
  const last = lines.findLastIndex(({ kind }) => kind === "pass");
  return clusters.every((cluster) => cluster.some(({ headline }) => headline.index > first && headline.index < last));
}
function endPriorities(summary, failure, budget) {
  const { start, verdict, totals, remarks } = summary;
  return [
    priority(Infinity, verdict, headlines(failure), start, totals.slice(0, 1)),
    priority(budget.bytes * REMARKS.bytes, remarks.slice(0, budget.lines * REMARKS.lines))
  ];
}
function greenPriorities(clusters, { totals, remarks }) {
  const rarest = clusters.toSorted((a, b) => a.length - b.length).slice(0, GREEN_ERRORS);
  const isolated = clusters.length <= RARE ? firsts(rarest.filter(({ length }) => length === 1)) : [];
  return [
    priority(Infinity, totals, headlines(firsts(rarest))),
    priority(QUIET.useful, remarks, causes(isolated), interleavedParts(isolated, "evidence"))
  ];
}
function namings(incidents) {
  return incidents.map(({ naming }) => naming);
}
function differencesOf({ distinct, many }) {
  const details = [...distinct, ...many].map(
    ({ naming, cause, evidence }) => [cause, ...evidence.slice(0, EVIDENCE_OF_A_LISTED_FAILURE)].map((line) => line && { line, naming })
  );
  const wanted = interleave(details).flatMap((detail) => detail && detail.line.kind !== "source" ? detail : []);
  return groupBy(wanted, ({ line }) => line.words).map(([{ line, naming }]) => [...naming, line]);
}
function failurePriorities(list, { totals, remarks }, byteLimit) {
  const { distinct, few, many, firstMentions } = list;
  const examples = many.length > 0 ? distinct.filter(({ description }) => description.length > 0).slice(0, EXAMPLES.failures) : [];
  return [
    priority(Infinity, headlines(distinct), causes(distinct.slice(0, EXAMPLES.causes)), totals),
    priority(Infinity, interleavedParts(examples, "evidence", EXAMPLES.lines), namings(firstMentions)),
    priority(Infinity, causes(distinct), namings(distinct)),
    priority(byteLimit, namings(few), causes(few), interleavedParts([...distinct, ...few], "evidence"), remarks)
  ];
}
function planLog(lines, characters, budget) {
  const { failures, suspects, reported } = findIncidents(lines);
  const clusters = clustersOf(failures);
  const summary = summaryOf(lines);
  const tables = planTables(findTables(lines));
  const { warnings, areAnswer } = warningsToFix(suspects, failures, lines);
  if (summary.green && !areAnswer && areExpectedErrors(clusters, lines)) {
    const rare2 = planRareLines(lines, reported, true);
    const closing = [...endPriorities(summary, [], budget), ...greenPriorities(clusters, summary)];
    return {
      priorities: [...closing, ...rare2.priorities, ...tables.priorities],
      counted: [...rare2.counted, ...tables.counted]
    };
  }
  const list = listingOf([...clusters, ...clustersOf(warnings)], budget);
  const troubled = failures.length + warnings.length > 0 || suspects.some(({ headline: { kind } }) => kind === "suspect") || lines.some(({ kind }) => kind === "total");
  const { needed, useful, spare } = troubled ? byteLimitsFor(characters, list) : QUIET;
  const { distinct, few } = list;
  const messages = [...distinct, ...few, ...list.many];
  const quotations = messages.map(({ quotation }) => quotation);
  const rare = planRareLines(lines, reported, summary.green, failures.length > 0 ? useful : void 0);
  const hints = hintsOf(suspects);
  const likely = hints.slice(0, FIRST_HINTS);
  const detailOf = (incidents, most) => interleavedParts(incidents, "detail", most);
  const priorities = [
    ...endPriorities(summary, distinct.slice(0, 1), budget),
    ...failurePriorities(list, summary, needed),
    priority(Infinity, namings(list.firstInFiles)),
    priority(needed, labelsOf(messages)),
    priority(useful, headlines(likely), detailOf(distinct, FIRST_DETAIL), mentionsOf(distinct, lines)),
    priority(
      Infinity,
      list.laterMentions.map((series) => series.flatMap(({ naming }) => naming))
    ),
    priority(needed, differencesOf(list)),
    priority(characters <= needed ? needed : 0, quotations),
    unbroken(
      Infinity,
      areAnswer && characters <= budget.bytes ? [...namings(inOrder([...failures, ...warnings])), lines] : []
    ),
    priority(useful, interleavedParts(likely, "evidence"), detailOf(few, FIRST_DETAIL)),
    priority(useful, detailOf(distinct, MAX_DETAIL), detailOf(likely, FIRST_DETAIL)),
    priority(spare, headlines(hints), interleavedParts(hints, "evidence"), interleavedParts(distinct, "libraryFrames")),
    priority(spare, troubled && failures.length === 0 ? examplesOf(lines) : []),
    ...rare.priorities,
    ...tables.priorities
  ];
  return { priorities, counted: [...rare.counted, ...tables.counted, ...list.counted] };
}
export {
  planLog
};
