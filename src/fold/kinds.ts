// Sorts incidents into kinds, so that two hundred alike cannot crowd out the one that differs.
import type { Incident } from './incidents.ts';
import { countBy } from './survey.ts';

/** Incidents that tell of the same trouble. The first stands for them all. */
export type Kind = readonly Incident[];

/** A word is part of a family's wording when this share of its members have it. */
const COMMON = 0.25;

function groupBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item[][] {
  const groups = new Map<string | number, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The first of each list, then the second of each, and so on. */
export function inTurns<Item>(lists: readonly (readonly Item[])[]): Item[] {
  const turns: Item[][] = [];
  for (const list of lists) {
    list.forEach((item, turn) => {
      turns[turn] ??= [];
      turns[turn].push(item);
    });
  }
  return turns.flat();
}

/** The line that tells one trouble from another. A title is a test's name, which differs even when the trouble is one. */
function complaintOf({ headline, cause, evidence }: Incident): Incident['headline'] {
  if (headline.tone !== 'title') return headline;
  return cause ?? evidence.find(({ tone, index }) => tone !== 'frame' && index > headline.index) ?? headline;
}

/** A complaint less its numbers and paths. Unlike its shape, it keeps the names. */
function variantOf(incident: Incident): string {
  return complaintOf(incident).words.replace(/[\w./\\-]+/g, (token) => (/[\d./\\]/.test(token) ? '' : token));
}

/** Splits kinds that look alike by the words that many of them share, which sees past a name on the same line. */
function familiesOf(kinds: readonly Kind[]): Kind[][] {
  const vocabulary = new Map(kinds.map((kind) => [kind, [...new Set(variantOf(kind[0]).match(/\p{L}+/gu))]]));
  const uses = countBy([...vocabulary.values()].flat(), (word) => word);
  const isCommon = (word: string): boolean => (uses.get(word) ?? 0) >= kinds.length * COMMON;
  return groupBy(kinds, (kind) => vocabulary.get(kind)?.filter(isCommon).join() ?? '');
}

/** The least alike come first, both among the kinds and within each. */
export function kindsOf(incidents: readonly Incident[]): Kind[] {
  const kinds = groupBy(incidents, (incident) => complaintOf(incident).shape).map((kind): Kind => {
    const [first, ...others] = groupBy(kind, variantOf);
    return inTurns([first, ...others.sort((a, b) => a.length - b.length)]);
  });
  const families = groupBy(kinds, ([first]) => complaintOf(first).silhouette).flatMap(familiesOf);
  return inTurns(families);
}
