// src/skeleton/of-file.ts
import { suffixOf } from "../text/paths.mjs";
var LOG = "log";
async function skeletonOfFile(path, source, budget) {
  if (suffixOf(path) !== LOG) return (await import("./skeleton.mjs")).skeletonOf(path, source, budget);
  const { foldedLog } = await import("./log.mjs");
  return { language: LOG, ...foldedLog(source, budget), definitions: 0, omitted: 0 };
}
export {
  LOG,
  skeletonOfFile
};
