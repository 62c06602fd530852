// src/skeleton/huge-gap.ts
import { LONG_BODY } from "../outline/outline.mjs";
import { lineRange } from "../text/source.mjs";
import { hasWords } from "./draft.mjs";
var SPLIT_BYTES = 300;
function hugeGapOf({ source, selection, named }) {
  if (named.length === 0) return void 0;
  return selection.gaps().find(({ from, to }) => to - from > Math.max(LONG_BODY, source.count / 2));
}
function splitHugeGap(draft) {
  const { selection, source, outline } = draft;
  const gap = hugeGapOf(draft);
  const indentOf = (line) => source.line(line).search(/\w/);
  for (let quarter = 1; gap && quarter < 4; quarter++) {
    const first = gap.from + Math.floor((gap.to - gap.from) * (quarter - 0.25) / 4);
    const last = first + Math.min(LONG_BODY, gap.to - gap.from >> 3);
    const lines = lineRange(first, last).filter((line) => outline.isCode(line) && hasWords(source, line));
    const best = lines.sort((a, b) => indentOf(a) - indentOf(b))[0];
    if (best) selection.show([best]);
  }
}
export {
  SPLIT_BYTES,
  hugeGapOf,
  splitHugeGap
};
