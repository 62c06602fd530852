// Many test runners name a failed test two or three times: as it runs, over its report, and in a closing list.
// This finds which titles name the same test, and which series of titles is the best one to show.
import type { FoldBudget } from './choose.ts';
import { groupBy } from './groups.ts';
import { type Incident, inOrder } from './incidents.ts';
import { nameIn } from './wording.ts';

const MAX_COMPARED = 500;
const SHORTEST_NAME = 8;
/** A series is too costly if it takes more than this share of the budget. */
const AFFORDABLE = 0.85;

export interface Mentions {
  /** The titles of each series, best first. */
  readonly series: readonly (readonly Incident[])[];
  /** Each group names one test or one problem, with the best mention first. */
  readonly groups: readonly (readonly Incident[])[];
}

/** Whether an incident opens with the name of a test. */
export function isTitle({ headline }: Incident): boolean {
  return headline.kind === 'title' && !headline.words.startsWith('Traceback');
}

/** Groups the incidents whose names and places read the same, in the order of the log. */
export function byNaming(incidents: readonly Incident[]): Incident[][] {
  return groupBy(inOrder(incidents), ({ naming }) => naming.map(({ words }) => words).join('\n'));
}

/** Titles of one series open with the same mark, such as `FAILED`, `●` or a number, or all with none. */
function markOf({ headline, naming }: Incident): string {
  const mark = /^[^\p{Ll}\s]+(?=\s)/u.exec(headline.words)?.[0].replace(/\d+/g, '0').slice(0, 6) ?? '';
  return naming.some(({ index }) => index > headline.index) ? `${mark} continued` : mark;
}

function nameOf({ naming }: Incident): string {
  return nameIn(naming.reduce((last, line) => (line.index > last.index ? line : last)).words);
}

/** The identifier in a name, if it has one: the words around it differ from one mention to the next. */
function coreOf(name: string): string {
  return /::([^\s:]+)(?: |$)/.exec(name)?.[1] ?? name.split(' ').find((word) => /^\w+[a-z\d]_\w+$/.test(word)) ?? name;
}

function isAffordable(series: readonly Incident[], budget: FoldBudget): boolean {
  const lines = new Set(series.flatMap(({ naming }) => naming));
  const numbers = new Set([...lines].map(({ number }) => number));
  const markers = [...numbers].filter((number) => !numbers.has(number + 1)).length;
  const bytes = [...lines].reduce((sum, line) => sum + budget.bytesOf(line), markers * budget.markerBytes);
  return lines.size + markers <= budget.lines * AFFORDABLE && bytes <= budget.bytes * AFFORDABLE;
}

/** Groups titles into series, best first. The one that ends last tends to have the fullest names. */
function seriesOf(titles: readonly Incident[], budget: FoldBudget): Incident[][] {
  const lastFirst = groupBy(titles.toReversed(), markOf).map((series) => series.reverse());
  const affordable = lastFirst.filter((series) => isAffordable(series, budget));
  return [...new Set([...affordable, ...lastFirst])];
}

/** Groups the titles that name one test, with at most one from each series and the best series first. */
function mentionsByTest(allSeries: readonly (readonly Incident[])[]): Incident[][] {
  const tests: { name: string; core: string; mentions: Incident[] }[] = [];
  for (const series of allSeries) {
    const candidates = tests.slice(0, MAX_COMPARED).filter(({ core }) => core.length >= SHORTEST_NAME);
    for (const [place, title] of series.entries()) {
      const name = nameOf(title);
      const core = coreOf(name);
      const isComparable = place < MAX_COMPARED && core.length >= SHORTEST_NAME;
      const at = isComparable
        ? candidates.findIndex((test) => test.name.includes(core) || name.includes(test.core))
        : -1;
      if (at < 0) tests.push({ name, core, mentions: [title] });
      else candidates.splice(at, 1)[0].mentions.push(title);
    }
  }
  return tests.map(({ mentions }) => mentions);
}

export function findMentions(incidents: readonly Incident[], budget: FoldBudget): Mentions {
  const copies = new Map(byNaming(incidents).map((group) => [group[0], group]));
  const originals = [...copies.keys()];
  const series = seriesOf(originals.filter(isTitle), budget);
  const messages = originals.filter((incident) => !isTitle(incident)).map((message) => [message]);
  // Tests of different files may have one name, so the copies of titles are a series too.
  const repeatedTitles = [...copies.values()].flatMap((group) => group.slice(1)).filter(isTitle);
  return {
    series: [...series, repeatedTitles],
    groups: [...mentionsByTest(series), ...messages].map((group) => group.flatMap((one) => copies.get(one) ?? [])),
  };
}
