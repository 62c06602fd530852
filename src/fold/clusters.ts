// Groups similar incidents into clusters, so that two hundred alike leave room for the one that differs.

import type { Line } from './annotate.ts';
import { countBy, groupBy, interleave } from './groups.ts';
import type { Incident } from './incidents.ts';

/** Incidents that report the same problem. The first is the example that is shown in detail. */
export type Cluster = readonly Incident[];

/** Clusters whose messages differ only in a few plain words are merged when there are more than this many. */
const MERGE_THRESHOLD = 120;
/** The same for the bare names of tests. */
const NAME_MERGE_THRESHOLD = 40;
/** A trait is common in a group when this share of its members have it. */
const COMMON = 0.25;
const COMPARED_LINES = 12;

/** The line by which incidents are compared. A test's name will not do: it differs even when the cause is the same. */
function messageOf({ headline, cause, description }: Incident): Line {
  return headline.kind === 'title' ? (cause ?? description.find(({ routine }) => !routine) ?? headline) : headline;
}

/** A message less its numbers and paths. Unlike its template, it keeps the names. */
function variantOf(incident: Incident): string {
  return messageOf(incident).words.replace(/[\w./\\-]+/g, (token) => (/[\d./\\]/.test(token) ? '' : token));
}

/** Splits a group by which of its common traits each member has. An unusual member is one that lacks some. */
function byCommonTraits<Item>(items: Item[], traitsOf: (item: Item) => readonly (string | number)[]): Item[][] {
  if (items.length === 1) return [items];
  const traits = new Map(items.map((item) => [item, [...new Set(traitsOf(item))]]));
  const uses = countBy([...traits.values()].flat(), (trait) => trait);
  const isCommon = (trait: string | number): boolean => (uses.get(trait) ?? 0) >= items.length * COMMON;
  return groupBy(items, (item) => traits.get(item)?.filter(isCommon).join() ?? '');
}

function templatesOf({ description }: Incident): number[] {
  return description.slice(0, COMPARED_LINES).map(({ template }) => template);
}

function wordsOf([first]: Cluster): string[] {
  return variantOf(first).match(/\p{L}+/gu) ?? [];
}

function rarestVariantsFirst(cluster: Cluster): Cluster {
  const [first, ...others] = groupBy(cluster, variantOf);
  return interleave([first, ...others.sort((a, b) => a.length - b.length)]);
}

/** A long list of test names with no messages is merged too, since the messages are printed elsewhere. */
function merged(family: Cluster[]): Cluster[] {
  const bare = family.filter(([first]) => messageOf(first).kind === 'title').length;
  return family.length > MERGE_THRESHOLD || bare > NAME_MERGE_THRESHOLD ? [interleave(family)] : family;
}

/** The least alike come first, both among the clusters and within each. */
export function clustersOf(incidents: readonly Incident[]): Cluster[] {
  const clusters = groupBy(incidents, (incident) => messageOf(incident).template)
    .flatMap((alike) => byCommonTraits(alike, templatesOf))
    .map(rarestVariantsFirst);
  const families = groupBy(clusters, ([first]) => messageOf(first).layout).flatMap((alike) =>
    byCommonTraits(alike, wordsOf),
  );
  return interleave(families.map(merged));
}
