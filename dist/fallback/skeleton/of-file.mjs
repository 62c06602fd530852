// src/skeleton/of-file.ts
import { suffixOf } from "../text/paths.mjs";
var LOG = "log";
async function skeletonOfFile(path, source, budget, focus) {
  if (suffixOf(path) === LOG) {
    const [{ foldedLog }, conflicts] = await Promise.all([import("./log.mjs"), import("./conflicts.mjs")]);
    const folded = foldedLog(source, budget);
    const partial = conflicts.hidesAny(conflicts.conflictMarkersOf(source), folded.spans);
    return { language: LOG, ...folded, definitions: 0, omitted: 0, partial };
  }
  const { languageOf, outlineOf } = await import("../outline/languages/registry.mjs");
  const [outline, { skeletonOf }] = await Promise.all([outlineOf(path, source), import("./skeleton.mjs")]);
  return skeletonOf(languageOf(path, source.text).name, source, outline, budget, focus);
}
export {
  LOG,
  skeletonOfFile
};
