// Chooses a skeleton's lines. Each pass adds what still fits, so their order here is the order of importance.
import { candidatesOf, showInShareOfRoom } from './candidates.ts';
import { showDetails, showRemainder } from './details.ts';
import { showClassDocs, showModuleDoc } from './docs.ts';
import type { Draft } from './draft.ts';
import { type Focus, showFocus, showRestOfFocus } from './focus.ts';
import { hugeGapOf, SPLIT_BYTES, splitHugeGap } from './huge-gap.ts';
import { showLandmarks } from './landmarks.ts';
import { markLongGaps } from './markers.ts';
import { showNames } from './names.ts';
import { shareOf } from './selection.ts';
import { showLongSignatures, showShortSignatures } from './signatures.ts';

type Pass = (draft: Draft, focus: Focus | undefined) => void;

const PASSES: readonly Pass[] = [
  showConflictMarkers,
  showFocus,
  showHighlights,
  showNames,
  stopIfNothingToShow,
  markLongGaps,
  showRestOfFocus,
  showModuleDoc,
  limitToShareOfFile,
  showShortSignatures,
  showLongSignatures,
  showClassDocs,
  showLandmarks,
  showDetails,
  showRemainder,
  allowWholeBudget,
  splitHugeGap,
];

/** Past names and their markers, a skeleton grows to this share of what Read prints, or to the floor if that is more. */
const SHARE_OF_FILE = 0.15;
const FLOOR_BYTES = 2000;
/** The rest is kept for the markers that count what is hidden. */
const HIGHLIGHTS_SHARE = 0.95;

/** All of them or none, in half of the budget at most, so that names have room too. */
function showConflictMarkers({ conflictMarkers, selection, budget }: Draft): void {
  selection.show(conflictMarkers, shareOf(budget, 1 / 2));
}

function showHighlights({ outline, selection }: Draft): void {
  const highlights = candidatesOf(outline.highlights?.() ?? [], (lines) => lines);
  showInShareOfRoom(selection, HIGHLIGHTS_SHARE, highlights);
}

/** A skeleton with no lines is empty, and not one marker for the whole file. */
function stopIfNothingToShow(draft: Draft): void {
  const { selection, members, outline } = draft;
  draft.isFinished = selection.lines + members.length + outline.imports.length === 0;
}

/** A reader who is after known bodies needs less of the rest, so they take up to half of the share. More goes on top. */
function limitToShareOfFile(draft: Draft): void {
  const { source, selection, budget, focusBytes } = draft;
  const share = Math.max(FLOOR_BYTES, Math.min(source.printedLength() * SHARE_OF_FILE, budget.maxBytes));
  const onTop = Math.max(0, focusBytes - share / 2);
  const reserved = hugeGapOf(draft) ? SPLIT_BYTES : 0;
  selection.limit = { maxLines: budget.maxLines, maxBytes: Math.min(budget.maxBytes, share + onTop - reserved) };
}

function allowWholeBudget({ selection, budget }: Draft): void {
  selection.limit = budget;
}

export function choose(draft: Draft, focus: Focus | undefined): void {
  for (const pass of PASSES) if (!draft.isFinished) pass(draft, focus);
}
