// src/skeleton/choose.ts
import { candidatesOf, showInShareOfRoom } from "./candidates.mjs";
import { showDetails, showRemainder } from "./details.mjs";
import { showClassDocs, showModuleDoc } from "./docs.mjs";
import { showFocus, showRestOfFocus } from "./focus.mjs";
import { hugeGapOf, SPLIT_BYTES, splitHugeGap } from "./huge-gap.mjs";
import { showLandmarks } from "./landmarks.mjs";
import { markLongGaps } from "./markers.mjs";
import { showNames } from "./names.mjs";
import { shareOf } from "./selection.mjs";
import { showLongSignatures, showShortSignatures } from "./signatures.mjs";
var PASSES = [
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
  splitHugeGap
];
var SHARE_OF_FILE = 0.15;
var FLOOR_BYTES = 2e3;
var HIGHLIGHTS_SHARE = 0.95;
function showConflictMarkers({ conflictMarkers, selection, budget }) {
  selection.show(conflictMarkers, shareOf(budget, 1 / 2));
}
function showHighlights({ outline, selection }) {
  const highlights = candidatesOf(outline.highlights?.() ?? [], (lines) => lines);
  showInShareOfRoom(selection, HIGHLIGHTS_SHARE, highlights);
}
function stopIfNothingToShow(draft) {
  const { selection, members, outline } = draft;
  draft.isFinished = selection.lines + members.length + outline.imports.length === 0;
}
function limitToShareOfFile(draft) {
  const { source, selection, budget, focusBytes } = draft;
  const share = Math.max(FLOOR_BYTES, Math.min(source.printedLength() * SHARE_OF_FILE, budget.maxBytes));
  const onTop = Math.max(0, focusBytes - share / 2);
  const reserved = hugeGapOf(draft) ? SPLIT_BYTES : 0;
  selection.limit = { maxLines: budget.maxLines, maxBytes: Math.min(budget.maxBytes, share + onTop - reserved) };
}
function allowWholeBudget({ selection, budget }) {
  selection.limit = budget;
}
function choose(draft, focus) {
  for (const pass of PASSES) if (!draft.isFinished) pass(draft, focus);
}
export {
  choose
};
