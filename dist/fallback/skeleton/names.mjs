// src/skeleton/names.ts
import { compareLevels } from "../outline/outline.mjs";
import { shareOf } from "./selection.mjs";
var MARKER_RESERVE = 0.1;
var MARKER_SHARE = 0.2;
var FEWEST_STRETCHES = 8;
var LONGEST_MARKER_BYTES = 70;
function levelsOf(definitions) {
  const levels = [];
  let previous;
  for (const entry of definitions) {
    if (!previous || compareLevels(previous, entry) !== 0) levels.push([entry.line]);
    else if (previous.line !== entry.line) levels[levels.length - 1].push(entry.line);
    previous = entry;
  }
  return levels;
}
function sample(selection, lines) {
  const room = selection.limit.maxLines - selection.lines;
  const shareLeftOut = 1 - Math.min(1, room / lines.length);
  const fewest = Math.min(FEWEST_STRETCHES, Math.ceil(room / 3));
  const count = Math.max(fewest, Math.ceil(room * MARKER_SHARE * shareLeftOut), 1);
  const span = lines[lines.length - 1] - lines[0] + 1;
  let stretches = Array.from({ length: count }, () => []);
  for (const line of lines) stretches[Math.floor((line - lines[0]) * count / span)].push(line);
  if (count > 1) stretches[count - 1].reverse();
  for (let round = 0; stretches.length > 0; round++) {
    stretches = stretches.filter((stretch) => round < stretch.length && selection.show([stretch[round]]));
  }
}
function showOuterLevels({ selection, definitions, budget }) {
  const { maxLines, maxBytes } = budget;
  const inner = shareOf(budget, 1 - MARKER_RESERVE);
  const outermost = { maxLines: maxLines - 2, maxBytes: maxBytes - 2 * LONGEST_MARKER_BYTES };
  return levelsOf(definitions).find((level, i) => !selection.show(level, i === 0 ? outermost : inner));
}
function markHiddenDefinitions({ selection, source: { count } }) {
  selection.needsMarker = (from, to) => selection.definitionsIn(from, to) > 0 || (from === 1 || to === count) && !selection.isFiller(from, to);
  const weight = (from, to) => from === 1 || to === count ? Infinity : selection.definitionsIn(from, to);
  const gaps = selection.gaps().filter(({ from, to }) => selection.needsMarker(from, to));
  for (const gap of gaps.sort((a, b) => weight(b.from, b.to) - weight(a.from, a.to))) selection.mark(gap);
}
function showNames(draft) {
  const { selection, definitions, nameLines } = draft;
  if (!selection.show(nameLines)) {
    const leftOver = showOuterLevels(draft);
    markHiddenDefinitions(draft);
    if (leftOver) sample(selection, leftOver);
  }
  draft.named = definitions.filter(({ line }) => selection.has(line));
}
export {
  showNames
};
