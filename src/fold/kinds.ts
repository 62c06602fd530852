// Sorts incidents into kinds, so that two hundred alike cannot crowd out the one that differs.
import { countBy, groupBy, inTurns } from './groups.ts';
import type { Incident } from './incidents.ts';
import type { Line } from './survey.ts';

/** Incidents that tell of the same trouble. The first stands for them all. */
export type Kind = readonly Incident[];

/** A kind with more members than this is one mistake with many victims. */
export const CROWD = 40;
/** Messages with the same wording around different plain words are one kind only when there are this many. */
const THRONG = 120;
/** A trait is common in a group when this share of its members have it. */
const COMMON = 0.25;
const TELLING_LINES = 12;

/** The line that tells one trouble from another. A title is a name, which differs even when the trouble is one. */
function complaintOf({ headline, cause, account }: Incident): Line {
  return headline.tone === 'title' ? (cause ?? account.find(({ routine }) => !routine) ?? headline) : headline;
}

/** A complaint less its numbers and paths. Unlike its shape, it keeps the names. */
function variantOf(incident: Incident): string {
  return complaintOf(incident).words.replace(/[\w./\\-]+/g, (token) => (/[\d./\\]/.test(token) ? '' : token));
}

/** Splits a group by which of its common traits each member has. The odd one shows by what it lacks. */
function byCommonTraits<Item>(items: Item[], traitsOf: (item: Item) => readonly (string | number)[]): Item[][] {
  if (items.length === 1) return [items];
  const traits = new Map(items.map((item) => [item, [...new Set(traitsOf(item))]]));
  const uses = countBy([...traits.values()].flat(), (trait) => trait);
  const isCommon = (trait: string | number): boolean => (uses.get(trait) ?? 0) >= items.length * COMMON;
  return groupBy(items, (item) => traits.get(item)?.filter(isCommon).join() ?? '');
}

function shapesOf({ account }: Incident): number[] {
  return account.slice(0, TELLING_LINES).map(({ shape }) => shape);
}

function wordsOf([first]: Kind): string[] {
  return variantOf(first).match(/\p{L}+/gu) ?? [];
}

function rarestVariantsFirst(kind: Kind): Kind {
  const [first, ...others] = groupBy(kind, variantOf);
  return inTurns([first, ...others.sort((a, b) => a.length - b.length)]);
}

/** A long list of names with no message is one kind too: the messages come elsewhere. */
function merged(family: Kind[]): Kind[] {
  const bare = family.filter(([first]) => complaintOf(first).tone === 'title').length;
  return family.length > THRONG || bare > CROWD ? [inTurns(family)] : family;
}

/** The least alike come first, both among the kinds and within each. */
export function kindsOf(incidents: readonly Incident[]): Kind[] {
  const kinds = groupBy(incidents, (incident) => complaintOf(incident).shape)
    .flatMap((alike) => byCommonTraits(alike, shapesOf))
    .map(rarestVariantsFirst);
  const families = groupBy(kinds, ([first]) => complaintOf(first).silhouette).flatMap((alike) =>
    byCommonTraits(alike, wordsOf),
  );
  return inTurns(families.map(merged));
}
