// src/skeleton/of-file.ts
import { suffixOf } from "../text/paths.mjs";
var LOG = "log";
async function skeletonOfFile(path, source, budget) {
  if (suffixOf(path) === LOG) {
    const { foldedLog } = await import("./log.mjs");
    return { language: LOG, ...foldedLog(source, budget), definitions: 0, omitted: 0 };
  }
  const { languageOf, outlineOf } = await import("../outline/languages/registry.mjs");
  const [outline, { skeletonOf }] = await Promise.all([outlineOf(path, source), import("./skeleton.mjs")]);
  return skeletonOf(languageOf(path, source.text).name, source, outline, budget);
}
export {
  LOG,
  skeletonOfFile
};
