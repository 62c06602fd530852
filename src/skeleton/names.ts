// Shows the lines that name definitions, outer before inner. What does not fit is sampled across the file.
import { compareLevels, type Entry } from '../outline/outline.ts';
import type { Draft } from './draft.ts';
import { type Budget, type Selection, shareOf } from './selection.ts';

/** While inner definitions are still hidden, this share of the budget is kept for the markers that count them. */
const MARKER_RESERVE = 0.1;
/** The share of the lines that markers take when hardly any definition fits. */
const MARKER_SHARE = 0.2;
const FEWEST_STRETCHES = 8;
const LONGEST_MARKER_BYTES = 70;

/** The lines of each level. `definitions` have the outer ones first. */
function levelsOf(definitions: readonly Entry[]): number[][] {
  const levels: number[][] = [];
  let previous: Entry | undefined;
  for (const entry of definitions) {
    if (!previous || compareLevels(previous, entry) !== 0) levels.push([entry.line]);
    else if (previous.line !== entry.line) levels[levels.length - 1].push(entry.line);
    previous = entry;
  }
  return levels;
}

/** Cuts the file into equal stretches and shows a run of definitions from each, so that few markers are needed. */
function sample(selection: Selection, lines: readonly number[]): void {
  const room = selection.limit.maxLines - selection.lines;
  const shareLeftOut = 1 - Math.min(1, room / lines.length);
  const fewest = Math.min(FEWEST_STRETCHES, Math.ceil(room / 3));
  const count = Math.max(fewest, Math.ceil(room * MARKER_SHARE * shareLeftOut), 1);
  const span = lines[lines.length - 1] - lines[0] + 1;
  let stretches = Array.from({ length: count }, (): number[] => []);
  for (const line of lines) stretches[Math.floor(((line - lines[0]) * count) / span)].push(line);
  // The last stretch runs backwards, so that the file's last definition is shown like its first.
  if (count > 1) stretches[count - 1].reverse();
  for (let round = 0; stretches.length > 0; round++) {
    stretches = stretches.filter((stretch) => round < stretch.length && selection.show([stretch[round]]));
  }
}

/** Shows one whole level after another. Returns the lines of the first that does not fit. */
function showOuterLevels({ selection, definitions, budget }: Draft): number[] | undefined {
  const { maxLines, maxBytes } = budget;
  const inner = shareOf(budget, 1 - MARKER_RESERVE);
  // The outermost level may use the reserve too, less the room for the two markers at the ends.
  const outermost: Budget = { maxLines: maxLines - 2, maxBytes: maxBytes - 2 * LONGEST_MARKER_BYTES };
  return levelsOf(definitions).find((level, i) => !selection.show(level, i === 0 ? outermost : inner));
}

/** Marks the gaps at the two ends, so that the skeleton spans the file, and then those that hide most definitions. */
function markHiddenDefinitions({ selection, source: { count } }: Draft): void {
  selection.needsMarker = (from, to) =>
    selection.definitionsIn(from, to) > 0 || ((from === 1 || to === count) && !selection.isFiller(from, to));
  const weight = (from: number, to: number): number =>
    from === 1 || to === count ? Infinity : selection.definitionsIn(from, to);
  const gaps = selection.gaps().filter(({ from, to }) => selection.needsMarker(from, to));
  for (const gap of gaps.sort((a, b) => weight(b.from, b.to) - weight(a.from, a.to))) selection.mark(gap);
}

export function showNames(draft: Draft): void {
  const { selection, definitions, nameLines } = draft;
  if (!selection.show(nameLines)) {
    const leftOver = showOuterLevels(draft);
    markHiddenDefinitions(draft);
    if (leftOver) sample(selection, leftOver);
  }
  draft.named = definitions.filter(({ line }) => selection.has(line));
}
