// src/skeleton/of-file.ts
import { suffixOf } from "../text/paths.mjs";
var LOG = "log";
async function skeletonOfFile(path, source, budget) {
  if (suffixOf(path) === LOG) {
    const { foldedLog } = await import("./log.mjs");
    return { language: LOG, ...foldedLog(source, budget), definitions: 0, omitted: 0 };
  }
  const { languageOf } = await import("../outline/languages/registry.mjs");
  const { name, load } = languageOf(path, source.text);
  const [{ outline }, { skeletonOf }] = await Promise.all([load(), import("./skeleton.mjs")]);
  return skeletonOf(name, source, outline(source), budget);
}
export {
  LOG,
  skeletonOfFile
};
