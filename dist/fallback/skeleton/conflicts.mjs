// src/skeleton/conflicts.ts
import { without } from "../text/spans.mjs";
var MARKER = /^(?:(<{7,32}|>{7,32}|\|{7,32})(?: |$)|(={7,32})\s*$)/;
function conflictMarkersOf(source) {
  if (!/^(?:<{7,32}|>{7,32}) [^\s<>]/m.test(source.text)) return [];
  const found = [];
  const lengths = /* @__PURE__ */ new Set();
  for (let line = 1; line <= source.count; line++) {
    if (!"<>|=".includes(source.text[source.starts[line]])) continue;
    const text = source.line(line);
    const signs = MARKER.exec(text)?.slice(1).find(Boolean);
    if (!signs) continue;
    found.push({ line, signs });
    if (/^[<>]+ .*[^<>]$/.test(text)) lengths.add(signs.length);
  }
  return found.flatMap(({ line, signs }) => lengths.has(signs.length) ? line : []);
}
function hidesConflictMarker(source, shown) {
  return conflictMarkersOf(source).some((line) => without({ first: line, last: line }, shown).length > 0);
}
export {
  conflictMarkersOf,
  hidesConflictMarker
};
