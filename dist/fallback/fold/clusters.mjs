// src/fold/clusters.ts
import { countBy, groupBy, interleave } from "./groups.mjs";
var MERGE_THRESHOLD = 120;
var NAME_MERGE_THRESHOLD = 40;
var COMMON = 0.25;
var COMPARED_LINES = 12;
function messageOf({ headline, cause, description }) {
  return headline.kind === "title" ? cause ?? description.find(({ routine }) => !routine) ?? headline : headline;
}
function variantOf(incident) {
  return messageOf(incident).words.replace(/[\w./\\-]+/g, (token) => /[\d./\\]/.test(token) ? "" : token);
}
function byCommonTraits(items, traitsOf) {
  if (items.length === 1) return [items];
  const traits = new Map(items.map((item) => [item, [...new Set(traitsOf(item))]]));
  const uses = countBy([...traits.values()].flat(), (trait) => trait);
  const isCommon = (trait) => (uses.get(trait) ?? 0) >= items.length * COMMON;
  return groupBy(items, (item) => traits.get(item)?.filter(isCommon).join() ?? "");
}
function templatesOf({ description }) {
  return description.slice(0, COMPARED_LINES).map(({ template }) => template);
}
function wordsOf([first]) {
  return variantOf(first).match(new RegExp("\\p{L}+", "gu")) ?? [];
}
function rarestVariantsFirst(cluster) {
  const [first, ...others] = groupBy(cluster, variantOf);
  return interleave([first, ...others.sort((a, b) => a.length - b.length)]);
}
function merged(family) {
  const bare = family.filter(([first]) => messageOf(first).kind === "title").length;
  return family.length > MERGE_THRESHOLD || bare > NAME_MERGE_THRESHOLD ? [interleave(family)] : family;
}
function clustersOf(incidents) {
  const clusters = groupBy(incidents, (incident) => messageOf(incident).template).flatMap((alike) => byCommonTraits(alike, templatesOf)).map(rarestVariantsFirst);
  const families = groupBy(clusters, ([first]) => messageOf(first).layout).flatMap(
    (alike) => byCommonTraits(alike, wordsOf)
  );
  return interleave(families.map(merged));
}
export {
  clustersOf
};
