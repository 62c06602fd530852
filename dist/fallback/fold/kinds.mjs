// src/fold/kinds.ts
import { countBy, groupBy, inTurns } from "./groups.mjs";
var CROWD = 40;
var THRONG = 120;
var COMMON = 0.25;
var TELLING_LINES = 12;
function complaintOf({ headline, cause, account }) {
  return headline.tone === "title" ? cause ?? account.find(({ routine }) => !routine) ?? headline : headline;
}
function variantOf(incident) {
  return complaintOf(incident).words.replace(/[\w./\\-]+/g, (token) => /[\d./\\]/.test(token) ? "" : token);
}
function byCommonTraits(items, traitsOf) {
  if (items.length === 1) return [items];
  const traits = new Map(items.map((item) => [item, [...new Set(traitsOf(item))]]));
  const uses = countBy([...traits.values()].flat(), (trait) => trait);
  const isCommon = (trait) => (uses.get(trait) ?? 0) >= items.length * COMMON;
  return groupBy(items, (item) => traits.get(item)?.filter(isCommon).join() ?? "");
}
function shapesOf({ account }) {
  return account.slice(0, TELLING_LINES).map(({ shape }) => shape);
}
function wordsOf([first]) {
  return variantOf(first).match(new RegExp("\\p{L}+", "gu")) ?? [];
}
function rarestVariantsFirst(kind) {
  const [first, ...others] = groupBy(kind, variantOf);
  return inTurns([first, ...others.sort((a, b) => a.length - b.length)]);
}
function merged(family) {
  const bare = family.filter(([first]) => complaintOf(first).tone === "title").length;
  return family.length > THRONG || bare > CROWD ? [inTurns(family)] : family;
}
function kindsOf(incidents) {
  const kinds = groupBy(incidents, (incident) => complaintOf(incident).shape).flatMap((alike) => byCommonTraits(alike, shapesOf)).map(rarestVariantsFirst);
  const families = groupBy(kinds, ([first]) => complaintOf(first).silhouette).flatMap(
    (alike) => byCommonTraits(alike, wordsOf)
  );
  return inTurns(families.map(merged));
}
export {
  CROWD,
  kindsOf
};
