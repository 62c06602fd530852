// src/skeleton/conflicts.ts
import { BAR, EQUALS, GREATER, LESS } from "../text/chars.mjs";
import { covers } from "../text/spans.mjs";
var MARKER = /^(?:(<{7,32}|>{7,32}|\|{7,32})(?: |$)|(={7,32})\s*$)/;
var LABELLED_MARKER = /^(?:<{7,32}|>{7,32}) [^\s<>]/m;
function conflictMarkersOf(source) {
  const found = [];
  const lengths = /* @__PURE__ */ new Set();
  for (let line = 1; line <= source.count; line++) {
    const sign = source.text.charCodeAt(source.starts[line]);
    if (sign !== LESS && sign !== GREATER && sign !== BAR && sign !== EQUALS) continue;
    const text = source.line(line);
    const signs = MARKER.exec(text)?.slice(1).find(Boolean);
    if (!signs) continue;
    found.push({ line, signs });
    if (/^[<>]+ .*[^<>]$/.test(text)) lengths.add(signs.length);
  }
  if (lengths.size === 0 || !LABELLED_MARKER.test(source.text)) return [];
  return found.flatMap(({ line, signs }) => lengths.has(signs.length) ? line : []);
}
function hidesAny(markers, shown) {
  return markers.some((line) => !covers(shown, { first: line, last: line }));
}
export {
  conflictMarkersOf,
  hidesAny
};
