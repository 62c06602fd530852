// Ranks the lines of a log, and gives each rank the size of output up to which its lines are added.

import { type Line, RARE } from './annotate.ts';
import { type FoldBudget, type Plan, type Priority, priority, type Unit, unbroken } from './choose.ts';
import { type Cluster, clustersOf } from './clusters.ts';
import { groupBy, interleave } from './groups.ts';
import { findIncidents, type Incident, inOrder } from './incidents.ts';
import { labelsOf } from './labels.ts';
import { type Listing, listingOf, warningsToFix } from './lists.ts';
import { planRareLines } from './rare.ts';
import { type RunSummary, summaryOf } from './summary.ts';
import { findTables, planTables } from './tables.ts';
import { hasWords, idsIn } from './wording.ts';

/** How large the output may grow for lines that are needed, that are likely to help, and that may. */
interface ByteLimits {
  readonly needed: number;
  readonly useful: number;
  readonly spare: number;
}

const FIRST_DETAIL = 25;
const MAX_DETAIL = 80;
const FIRST_HINTS = 8;
const TRACED_FAILURES = 10;
const MAX_MENTIONS = 6;
/** Ahead of a long list, this many failures get their cause, and this many get this many lines of evidence. */
const EXAMPLES = { causes: 10, failures: 4, lines: 6 };
const EVIDENCE_OF_A_LISTED_FAILURE = 3;
const MARKER_BYTES = 14;
/** The shares of the budget that a log's closing remarks may take ahead of its failures. */
const REMARKS = { bytes: 0.4, lines: 0.05 };
const GREEN_ERRORS = 4;
/** For a log with no sign of trouble. */
const QUIET: ByteLimits = { needed: 2500, useful: 1500, spare: 0 };

/** A long list's names come on top of each limit, so that they leave room for the detail of its examples. */
function byteLimitsFor(characters: number, { many }: Listing): ByteLimits {
  const names = many.flatMap(({ naming }) => naming).reduce((sum, { text }) => sum + text.length + MARKER_BYTES, 0);
  const share = (part: number, least: number, most: number): number =>
    names + Math.min(Math.max(characters * part, least), most);
  return { needed: share(0.4, 8000, Infinity), useful: share(0.1, 3500, 16_000), spare: share(0.07, 2000, 6000) };
}

function firsts(clusters: readonly Cluster[]): Incident[] {
  return clusters.map(([first]) => first);
}

function headlines(incidents: readonly Incident[]): Line[] {
  return incidents.map(({ headline }) => headline);
}

function causes(incidents: readonly Incident[]): Line[] {
  return incidents.flatMap(({ cause }) => cause ?? []);
}

/** One line of each incident in turn, so that none takes the room of the others. */
function interleavedParts(
  incidents: readonly Incident[],
  part: 'evidence' | 'detail' | 'libraryFrames',
  most = Infinity,
): Line[] {
  return interleave(incidents.map((incident) => incident[part].slice(0, most)));
}

/** The few other lines that name the request or the job that failed. */
function mentionsOf(failures: readonly Incident[], lines: readonly Line[]): Line[] {
  const ids = new Set(
    failures.slice(0, TRACED_FAILURES).flatMap(({ headline }) => idsIn(headline.words).slice(0, MAX_MENTIONS)),
  );
  const mentions = [...ids].map((id) => lines.filter(({ words, kind }) => kind !== 'pass' && words.includes(id)));
  return interleave(mentions.filter(({ length }) => length <= MAX_MENTIONS));
}

/** Rare lines come first, then those with a word of trouble. Ties go to the later: a failure often ends a run. */
function hintsOf(suspects: readonly Incident[]): Incident[] {
  const rank = (cluster: Cluster): number => (cluster.length > RARE ? 2 : +(cluster[0].headline.kind === 'plain'));
  return firsts(clustersOf(suspects).sort((a, b) => rank(a) - rank(b) || b[0].headline.index - a[0].headline.index));
}

/** One line of each template, the rarest first. It is shown when something failed but no line says what. */
function examplesOf(lines: readonly Line[]): Line[] {
  const worded = lines.filter(({ words, kind }) => hasWords(words) && kind !== 'pass');
  const signatures = groupBy(worded, (line) => (line.listed && line.kind === 'plain' ? line.layout : line.template));
  return signatures.sort((a, b) => a.length - b.length).map(([first]) => first);
}

/** Errors between the passing tests of a green run are most often printed on purpose. Others are from another step. */
function areExpectedErrors(clusters: readonly Cluster[], lines: readonly Line[]): boolean {
  const first = lines.findIndex(({ kind }) => kind === 'pass');
  const last = lines.findLastIndex(({ kind }) => kind === 'pass');
  return clusters.every((cluster) => cluster.some(({ headline }) => headline.index > first && headline.index < last));
}

/** Whatever else a log holds, these fit. Only its first failure goes ahead of its start. */
function endPriorities(summary: RunSummary, failure: readonly Incident[], budget: FoldBudget): Priority[] {
  const { start, verdict, totals, remarks } = summary;
  return [
    priority(Infinity, verdict, headlines(failure), start, totals.slice(0, 1)),
    priority(budget.bytes * REMARKS.bytes, remarks.slice(0, budget.lines * REMARKS.lines)),
  ];
}

function greenPriorities(clusters: readonly Cluster[], { totals, remarks }: RunSummary): Priority[] {
  const rarest = clusters.toSorted((a, b) => a.length - b.length).slice(0, GREEN_ERRORS);
  const isolated = clusters.length <= RARE ? firsts(rarest.filter(({ length }) => length === 1)) : [];
  return [
    priority(Infinity, totals, headlines(firsts(rarest))),
    priority(QUIET.useful, remarks, causes(isolated), interleavedParts(isolated, 'evidence')),
  ];
}

function namings(incidents: readonly Incident[]): Unit[] {
  return incidents.map(({ naming }) => naming);
}

/** The causes and values of a long list's members that no other has shown, each with the name that it belongs to. */
function differencesOf({ distinct, many }: Listing): Unit[] {
  const details = [...distinct, ...many].map(({ naming, cause, evidence }) =>
    [cause, ...evidence.slice(0, EVIDENCE_OF_A_LISTED_FAILURE)].map((line) => line && { line, naming }),
  );
  const wanted = interleave(details).flatMap((detail) => (detail && detail.line.kind !== 'source' ? detail : []));
  return groupBy(wanted, ({ line }) => line.words).map(([{ line, naming }]) => [...naming, line]);
}

function failurePriorities(list: Listing, { totals, remarks }: RunSummary, byteLimit: number): Priority[] {
  const { distinct, few, many, firstMentions } = list;
  const examples =
    many.length > 0 ? distinct.filter(({ description }) => description.length > 0).slice(0, EXAMPLES.failures) : [];
  return [
    priority(Infinity, headlines(distinct), causes(distinct.slice(0, EXAMPLES.causes)), totals),
    priority(Infinity, interleavedParts(examples, 'evidence', EXAMPLES.lines), namings(firstMentions)),
    priority(Infinity, causes(distinct), namings(distinct)),
    priority(byteLimit, namings(few), causes(few), interleavedParts([...distinct, ...few], 'evidence'), remarks),
  ];
}

export function planLog(lines: readonly Line[], characters: number, budget: FoldBudget): Plan {
  const { failures, suspects, reported } = findIncidents(lines);
  const clusters = clustersOf(failures);
  const summary = summaryOf(lines);
  const tables = planTables(findTables(lines));
  const { warnings, areAnswer } = warningsToFix(suspects, failures, lines);
  if (summary.green && !areAnswer && areExpectedErrors(clusters, lines)) {
    const rare = planRareLines(lines, reported, true);
    const closing = [...endPriorities(summary, [], budget), ...greenPriorities(clusters, summary)];
    return {
      priorities: [...closing, ...rare.priorities, ...tables.priorities],
      counted: [...rare.counted, ...tables.counted],
    };
  }
  const list = listingOf([...clusters, ...clustersOf(warnings)], budget);
  const troubled =
    failures.length + warnings.length > 0 ||
    suspects.some(({ headline: { kind } }) => kind === 'suspect') ||
    lines.some(({ kind }) => kind === 'total');
  const { needed, useful, spare } = troubled ? byteLimitsFor(characters, list) : QUIET;
  const { distinct, few } = list;
  const messages = [...distinct, ...few, ...list.many];
  const quotations = messages.map(({ quotation }) => quotation);
  const rare = planRareLines(lines, reported, summary.green, failures.length > 0 ? useful : undefined);
  const hints = hintsOf(suspects);
  const likely = hints.slice(0, FIRST_HINTS);
  const detailOf = (incidents: readonly Incident[], most: number): Line[] =>
    interleavedParts(incidents, 'detail', most);
  const priorities = [
    ...endPriorities(summary, distinct.slice(0, 1), budget),
    ...failurePriorities(list, summary, needed),
    priority(Infinity, namings(list.firstInFiles)),
    priority(needed, labelsOf(messages)),
    priority(useful, headlines(likely), detailOf(distinct, FIRST_DETAIL), mentionsOf(distinct, lines)),
    priority(
      Infinity,
      list.laterMentions.map((series) => series.flatMap(({ naming }) => naming)),
    ),
    priority(needed, differencesOf(list)),
    priority(characters <= needed ? needed : 0, quotations),
    unbroken(
      Infinity,
      areAnswer && characters <= budget.bytes ? [...namings(inOrder([...failures, ...warnings])), lines] : [],
    ),
    priority(useful, interleavedParts(likely, 'evidence'), detailOf(few, FIRST_DETAIL)),
    priority(useful, detailOf(distinct, MAX_DETAIL), detailOf(likely, FIRST_DETAIL)),
    priority(spare, headlines(hints), interleavedParts(hints, 'evidence'), interleavedParts(distinct, 'libraryFrames')),
    priority(spare, troubled && failures.length === 0 ? examplesOf(lines) : []),
    ...rare.priorities,
    ...tables.priorities,
  ];
  return { priorities, counted: [...rare.counted, ...tables.counted, ...list.counted] };
}
