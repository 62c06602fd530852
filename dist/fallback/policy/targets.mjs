// src/policy/targets.ts
import { spanOf } from "../outline/lookup.mjs";
var MOST_NAMESAKES = 3;
var SHARE_OF_HITS = 0.3;
var ownName = ({ name }) => name.split(/::|[.#]/).at(-1) ?? name;
function named({ definitions }, { hits, names }) {
  return names.flatMap((name) => {
    const found = definitions.filter((entry) => ownName(entry) === name && hits.includes(entry.line));
    return found.length <= MOST_NAMESAKES ? found : [];
  });
}
function holders({ definitions }, { hits, totalHits }) {
  const functions = definitions.filter(({ kind }) => kind === "function");
  const counts = /* @__PURE__ */ new Map();
  for (const hit of hits) {
    for (const entry of functions) {
      if (entry.start <= hit && hit <= entry.end) counts.set(entry, (counts.get(entry) ?? 0) + 1);
    }
  }
  return [...counts].filter(([, count]) => count >= totalHits * SHARE_OF_HITS).sort(([, a], [, b]) => b - a).map(([entry]) => entry);
}
function targetsOf(outline, _source, request) {
  return [...named(outline, request), ...holders(outline, request)].map((entry) => spanOf(outline, entry));
}
export {
  targetsOf
};
