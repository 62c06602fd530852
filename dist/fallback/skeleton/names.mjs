// src/skeleton/names.ts
import { compareLevels } from "../outline/outline.mjs";
var RESERVE = 0.1;
var MARKER_SHARE = 0.2;
var FEWEST_STRETCHES = 8;
var LONGEST_MARKER = 70;
function levelsOf(definitions) {
  const levels = [];
  let previous;
  for (const entry of definitions.toSorted(compareLevels)) {
    if (!previous || compareLevels(previous, entry) !== 0) levels.push([entry.line]);
    else if (previous.line !== entry.line) levels[levels.length - 1].push(entry.line);
    previous = entry;
  }
  return levels;
}
function showWithin(selection, lines, limit) {
  const whole = selection.limit;
  selection.limit = limit;
  const fits = lines.length <= limit.maxLines && selection.show(lines);
  selection.limit = whole;
  return fits;
}
function sample(selection, lines) {
  const room = selection.limit.maxLines - selection.lines;
  const crowding = 1 - Math.min(1, room / lines.length);
  const count = Math.max(Math.min(FEWEST_STRETCHES, Math.ceil(room / 3)), Math.ceil(room * MARKER_SHARE * crowding), 1);
  const span = lines[lines.length - 1] - lines[0] + 1;
  let stretches = Array.from({ length: count }, () => []);
  for (const line of lines) stretches[Math.floor((line - lines[0]) * count / span)].push(line);
  if (count > 1) stretches[count - 1].reverse();
  for (let round = 0; stretches.length > 0; round++) {
    stretches = stretches.filter((stretch) => round < stretch.length && selection.show([stretch[round]]));
  }
}
function showNames(selection, definitions, lines) {
  const { maxLines, maxBytes } = selection.limit;
  if (showWithin(selection, lines, selection.limit)) return true;
  const reserved = { maxLines: maxLines * (1 - RESERVE), maxBytes: maxBytes * (1 - RESERVE) };
  const outermost = { maxLines: maxLines - 2, maxBytes: maxBytes - 2 * LONGEST_MARKER };
  const crowded = levelsOf(definitions).find((level, i) => !showWithin(selection, level, i ? reserved : outermost)) ?? [];
  const { count } = selection.source;
  selection.needsMarker = (from, to) => selection.definitionsIn(from, to) > 0 || (from === 1 || to === count) && !selection.isFiller(from, to);
  const weight = (from, to) => from === 1 || to === count ? Infinity : selection.definitionsIn(from, to);
  const gaps = selection.gaps().filter(({ from, to }) => selection.needsMarker(from, to));
  for (const gap of gaps.sort((a, b) => weight(b.from, b.to) - weight(a.from, a.to))) selection.mark(gap);
  if (crowded.length > 0) sample(selection, crowded);
  return false;
}
export {
  showNames
};
