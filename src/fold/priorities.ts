// Ranks the lines of a log, and gives each rank the size of output up to which its lines are added.

import { type Line, RARE } from './annotate.ts';
import { type Cluster, clustersOf, MAX_LISTED } from './clusters.ts';
import { groupBy, interleave } from './groups.ts';
import { findIncidents, type Incident } from './incidents.ts';
import { type RunSummary, summaryOf } from './summary.ts';
import { hasWords, idsIn, nameIn } from './wording.ts';

export interface Priority {
  readonly lines: readonly Line[];
  /** They are added only while the output stays within this many bytes. */
  readonly byteLimit: number;
}

/** How large the output may grow for lines that are needed, that are likely to help, and that may. */
interface ByteLimits {
  readonly needed: number;
  readonly useful: number;
  readonly spare: number;
}

const EXAMPLES_OF_A_LARGE_CLUSTER = 3;
const FIRST_DETAIL = 25;
const MAX_DETAIL = 80;
const FIRST_HINTS = 8;
const TRACED_FAILURES = 10;
const MAX_MENTIONS = 6;
const MAX_TITLES = 1000;
const SHORTEST_NAME = 8;
const GREEN_ERRORS = 4;
/** For a log with no sign of trouble. */
const QUIET: ByteLimits = { needed: 2500, useful: 1500, spare: 0 };

function priority(byteLimit: number, ...parts: (readonly Line[])[]): Priority {
  return { lines: parts.flat(), byteLimit };
}

function byteLimitsFor(characters: number): ByteLimits {
  const share = (part: number, least: number, most: number): number =>
    Math.min(Math.max(characters * part, least), most);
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

/** The members of each cluster after its first, less those that repeat another word for word. */
function repeatsOf(clusters: readonly Cluster[]): Incident[] {
  const textOf = ({ headline, description }: Incident): string =>
    [headline.heading, headline, ...description.slice(0, FIRST_DETAIL)].map((line) => line?.words).join('\n');
  const others = (cluster: Cluster): Incident[] =>
    firsts(
      groupBy(cluster.slice(0, cluster.length > MAX_LISTED ? EXAMPLES_OF_A_LARGE_CLUSTER : MAX_LISTED), textOf),
    ).slice(1);
  return interleave(clusters.map(others));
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

/** The bare names of failed tests that are reported in full elsewhere in the log. */
function duplicateTitles(incidents: readonly Incident[]): Set<Incident> {
  const titled = incidents.slice(0, MAX_TITLES).filter(({ headline }) => headline.kind === 'title');
  const names = titled.filter(({ cause }) => cause).map(({ headline }) => nameIn(headline.words));
  const isReported = (name: string): boolean =>
    names.some(
      (reported) =>
        Math.min(reported.length, name.length) >= SHORTEST_NAME && (reported.includes(name) || name.includes(reported)),
    );
  return new Set(
    titled.filter(({ headline, description }) => description.length === 0 && isReported(nameIn(headline.words))),
  );
}

/** Errors between the passing tests of a green run are most often printed on purpose. Others are from another step. */
function areExpectedErrors(clusters: readonly Cluster[], lines: readonly Line[]): boolean {
  const first = lines.findIndex(({ kind }) => kind === 'pass');
  const last = lines.findLastIndex(({ kind }) => kind === 'pass');
  return clusters.every((cluster) => cluster.some(({ headline }) => headline.index > first && headline.index < last));
}

function greenPriorities(clusters: readonly Cluster[], { totals, remarks }: RunSummary): Priority[] {
  const rarest = clusters.toSorted((a, b) => a.length - b.length).slice(0, GREEN_ERRORS);
  const isolated = clusters.length <= RARE ? firsts(rarest.filter(({ length }) => length === 1)) : [];
  return [
    priority(Infinity, totals, headlines(firsts(rarest))),
    priority(QUIET.useful, remarks, causes(isolated), interleavedParts(isolated, 'evidence')),
  ];
}

function failurePriorities(
  clusters: readonly Cluster[],
  others: readonly Incident[],
  { totals, remarks }: RunSummary,
  byteLimit: number,
): Priority[] {
  const duplicates = duplicateTitles(clusters.flatMap((cluster) => cluster.slice(0, MAX_LISTED)));
  const groups = [firsts(clusters), others];
  const [distinct, repeats] = groups.map((all) => all.filter((one) => !duplicates.has(one)));
  const duplicated = groups.flat().filter((one) => duplicates.has(one));
  return [
    priority(Infinity, totals.slice(0, 1), headlines(distinct), causes(distinct), totals),
    priority(byteLimit, headlines(repeats), causes(repeats), interleavedParts([...distinct, ...repeats], 'evidence')),
    priority(byteLimit, remarks, headlines(duplicated)),
  ];
}

export function prioritiesOf(lines: readonly Line[], characters: number): Priority[] {
  const { failures, suspects } = findIncidents(lines);
  const clusters = clustersOf(failures);
  const summary = summaryOf(lines);
  if (summary.green && areExpectedErrors(clusters, lines)) return greenPriorities(clusters, summary);
  const troubled =
    failures.length > 0 ||
    suspects.some(({ headline: { kind } }) => kind === 'suspect') ||
    lines.some(({ kind }) => kind === 'total');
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
      interleavedParts(distinct, 'detail', FIRST_DETAIL),
      mentionsOf(distinct, lines),
    ),
    priority(useful, interleavedParts(likely, 'evidence'), interleavedParts(repeats, 'detail', FIRST_DETAIL)),
    priority(
      useful,
      interleavedParts(distinct, 'detail', MAX_DETAIL),
      interleavedParts(likely, 'detail', FIRST_DETAIL),
    ),
    priority(spare, headlines(hints), interleavedParts(hints, 'evidence'), interleavedParts(distinct, 'libraryFrames')),
    priority(spare, troubled && failures.length === 0 ? examplesOf(lines) : []),
  ];
}
