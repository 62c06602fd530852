// Rank 1: the lines that name definitions, outer before inner. What does not fit is sampled across the file.
import { compareLevels, type Entry } from '../outline/outline.ts';
import type { Budget, Selection } from './selection.ts';

/** While deeper definitions wait, this share of the budget is kept for the markers that count them. */
const RESERVE = 0.1;
/** The share of the lines that markers take when hardly any definition fits. */
const MARKER_SHARE = 0.2;
const FEWEST_STRETCHES = 8;
const LONGEST_MARKER = 70;

/** The lines of each level, outermost first and in order. */
function levelsOf(definitions: readonly Entry[]): number[][] {
  const levels: number[][] = [];
  let previous: Entry | undefined;
  for (const entry of definitions.toSorted(compareLevels)) {
    if (!previous || compareLevels(previous, entry) !== 0) levels.push([entry.line]);
    else if (previous.line !== entry.line) levels[levels.length - 1].push(entry.line);
    previous = entry;
  }
  return levels;
}

function showWithin(selection: Selection, lines: readonly number[], limit: Budget): boolean {
  const whole = selection.limit;
  selection.limit = limit;
  const fits = lines.length <= limit.maxLines && selection.show(lines);
  selection.limit = whole;
  return fits;
}

/** Cuts the file into equal stretches and shows a run of definitions from each, so that few markers are needed. */
function sample(selection: Selection, lines: readonly number[]): void {
  const room = selection.limit.maxLines - selection.lines;
  const crowding = 1 - Math.min(1, room / lines.length);
  const count = Math.max(Math.min(FEWEST_STRETCHES, Math.ceil(room / 3)), Math.ceil(room * MARKER_SHARE * crowding), 1);
  const span = lines[lines.length - 1] - lines[0] + 1;
  let stretches = Array.from({ length: count }, (): number[] => []);
  for (const line of lines) stretches[Math.floor(((line - lines[0]) * count) / span)].push(line);
  // The last stretch runs backwards, so that the file's last definition is shown like its first.
  if (count > 1) stretches[count - 1].reverse();
  for (let round = 0; stretches.length > 0; round++) {
    stretches = stretches.filter((stretch) => round < stretch.length && selection.show([stretch[round]]));
  }
}

/** `definitions` are in order of line. Returns whether all are shown. */
export function showNames(selection: Selection, definitions: readonly Entry[], lines: readonly number[]): boolean {
  const { maxLines, maxBytes } = selection.limit;
  if (showWithin(selection, lines, selection.limit)) return true;
  const reserved = { maxLines: maxLines * (1 - RESERVE), maxBytes: maxBytes * (1 - RESERVE) };
  // The outermost level may use the reserve too, less the room for the two markers at the ends.
  const outermost = { maxLines: maxLines - 2, maxBytes: maxBytes - 2 * LONGEST_MARKER };
  const crowded =
    levelsOf(definitions).find((level, i) => !showWithin(selection, level, i ? reserved : outermost)) ?? [];
  const { count } = selection.source;
  // The markers at the two ends keep the skeleton spanning the file.
  selection.needsMarker = (from, to) =>
    selection.definitionsIn(from, to) > 0 || ((from === 1 || to === count) && !selection.isFiller(from, to));
  const weight = (from: number, to: number): number =>
    from === 1 || to === count ? Infinity : selection.definitionsIn(from, to);
  const gaps = selection.gaps().filter(({ from, to }) => selection.needsMarker(from, to));
  for (const gap of gaps.sort((a, b) => weight(b.from, b.to) - weight(a.from, a.to))) selection.mark(gap);
  if (crowded.length > 0) sample(selection, crowded);
  return false;
}
