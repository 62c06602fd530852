// Decides which failures and warnings are listed by name. A list of things to fix is work, so it is kept up to a limit.
import type { Line } from './annotate.ts';
import type { FoldBudget } from './choose.ts';
import type { Cluster } from './clusters.ts';
import { groupBy, interleave } from './groups.ts';
import { type Incident, inOrder } from './incidents.ts';
import type { Counted } from './markers.ts';
import { byNaming, findMentions, isTitle } from './mentions.ts';
import { isDiagnostic, isEvent } from './signs.ts';
import { fileIn, hasPlace, hasWords } from './wording.ts';

export interface Listing {
  /** The example of each cluster. */
  readonly distinct: readonly Incident[];
  /** The other listed members of small clusters, which keep their detail too, and of large ones. */
  readonly few: readonly Incident[];
  readonly many: readonly Incident[];
  /** These name each listed failure once. */
  readonly firstMentions: readonly Incident[];
  /** The listed titles of each series, for a test runner that names its failures more than once. */
  readonly laterMentions: readonly (readonly Incident[])[];
  /** The first message of each cluster in each file, so that a list which was cut still says where the work is. */
  readonly firstInFiles: readonly Incident[];
  readonly counted: readonly Counted[];
}

const MAX_LISTED = 110;
/** A service's errors of one cluster are the same thing happening again, so fewer of them are listed. */
const MAX_LISTED_EVENTS = 40;
const EXAMPLES_OF_A_LONG_LIST = 3;
const MAX_FEW = 10;
const COMPARED_LINES = 25;
const ERRORS_OF_A_REPORT = 3;
const MAX_TWINS = 4;

function isBareTitle(incident: Incident): boolean {
  return isTitle(incident) && incident.description.length === 0;
}

/** A warning, or a complaint about a place that does not call itself an error. */
function isLint({ headline: { kind, words } }: Incident): boolean {
  return kind === 'warning' || (kind === 'error' && hasPlace(words) && !/error|exception|panic/i.test(words));
}

/**
 * Warnings are things to fix when they make up most of the text, as a linter's do, or when nothing failed and they
 * name places in the source. Beside a failure in a longer log they are noise.
 */
export function warningsToFix(
  suspects: readonly Incident[],
  failures: readonly Incident[],
  lines: readonly Line[],
): { warnings: Incident[]; areAnswer: boolean } {
  const isPlaced = ({ naming }: Incident): boolean => naming.length > 1 || hasPlace(naming[0].words);
  const warnings = suspects.filter((one) => one.headline.kind === 'warning' && !isEvent(one.headline.text));
  const onlyLint = failures.every(isLint);
  const named = new Set(
    [...warnings, ...failures].flatMap((one) => [...one.naming, ...(onlyLint ? one.quotation : [])]),
  );
  const worded = lines.filter(({ words }) => hasWords(words));
  const areMost = worded.filter((line) => named.has(line)).length * 2 > worded.length;
  if (areMost) return { warnings, areAnswer: onlyLint };
  return { warnings: failures.length === 0 ? warnings.filter(isPlaced) : [], areAnswer: false };
}

function textOf({ naming, headline, description }: Incident): string {
  return [headline.heading, ...naming, ...description.slice(0, COMPARED_LINES)].map((line) => line?.words).join('\n');
}

/** Smaller clusters are listed first. Tests are limited by cluster, since one test may be in two clusters. */
function listedMembers(clusters: readonly Cluster[]): Cluster[] {
  const listed = new Map<Cluster, Cluster>();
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

/** A test's report may hold several errors. A large cluster of those is not a list of its own. */
function partsOfReports(clusters: readonly Cluster[]): Set<Incident> {
  const all = inOrder(clusters.flat());
  const followsTitle = (at: number): boolean => all.slice(Math.max(0, at - ERRORS_OF_A_REPORT), at).some(isTitle);
  const parts = new Set(
    all.filter((one, at) => !isTitle(one) && !isDiagnostic(one.headline.words) && followsTitle(at)),
  );
  return new Set(
    clusters.filter((cluster) => cluster.length > MAX_FEW && cluster.every((one) => parts.has(one))).flat(),
  );
}

/** Errors that repeat most often have one cause, so their files are listed only where a heading does it cheaply. */
function firstInEachFile(cluster: Cluster): Incident[] {
  const fileOf = ({ naming }: Incident): string => naming.map(({ words }) => fileIn(words)).find(Boolean) ?? '';
  const messages = cluster.filter(
    (one) => (isLint(one) || (one.naming[1] === one.headline.heading && one.naming.length > 1)) && fileOf(one),
  );
  return groupBy(inOrder(messages), fileOf).map(([first]) => first);
}

export function listingOf(allClusters: readonly Cluster[], budget: FoldBudget): Listing {
  // What repeats another incident word for word is neither listed nor counted.
  const clusters = allClusters.map((cluster) => groupBy(cluster, textOf).map(([first]) => first));
  const members = listedMembers(clusters);
  const listed = new Set(interleave(members));
  const { series, groups } = findMentions(clusters.flat(), budget);
  const mentions = new Map(groups.flatMap((group) => group.map((incident) => [incident, group])));
  const firsts = new Set(groups.map((group) => group.find((incident) => listed.has(incident))));
  const parts = partsOfReports(clusters);

  // A bare name has no detail to show, if the test is reported in full elsewhere.
  const isReport = (incident: Incident): boolean =>
    !isBareTitle(incident) || (mentions.get(incident) ?? []).slice(0, MAX_TWINS).every(isBareTitle);
  const othersOf = (lists: readonly Cluster[]): Incident[] =>
    interleave(lists.map((list) => list.slice(1))).filter(isReport);
  const asCounted = (incident: Incident, example: Incident): Counted => {
    const twins = (mentions.get(incident) ?? []).slice(0, MAX_TWINS).map(({ headline }) => headline);
    const noun = incident.headline.kind === 'warning' ? 'warning' : isTitle(incident) ? 'failure' : 'error';
    return { line: incident.headline, noun, twins, example: example.headline };
  };
  return {
    distinct: members.map(([first]) => first).filter(isReport),
    few: othersOf(members.filter(({ length }) => length <= MAX_FEW)),
    many: othersOf(members.filter(({ length }) => length > MAX_FEW)),
    firstMentions: [...listed].filter((incident) => firsts.has(incident) && !parts.has(incident)),
    laterMentions: series.map((titles) => titles.filter((title) => listed.has(title))),
    firstInFiles: interleave(clusters.map(firstInEachFile).filter(({ length }) => length <= MAX_LISTED)),
    counted: clusters.flatMap((all) => all.filter((one) => !parts.has(one)).map((one) => asCounted(one, all[0]))),
  };
}
