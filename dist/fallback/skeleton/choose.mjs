// src/skeleton/choose.ts
import { showDetails, showRemainder } from "./details.mjs";
import { emptyDraft } from "./draft.mjs";
import { hugeGapOf, SPLIT_BYTES, splitHugeGap } from "./huge-gap.mjs";
import { markLongGaps } from "./markers.mjs";
import { showNames } from "./names.mjs";
import { showLongSignatures, showShortSignatures } from "./signatures.mjs";
var PASSES = [
  showNames,
  stopIfNothingToShow,
  markLongGaps,
  limitToShareOfFile,
  showShortSignatures,
  showLongSignatures,
  showDetails,
  showRemainder,
  allowWholeBudget,
  splitHugeGap
];
var SHARE_OF_FILE = 0.15;
var FLOOR_BYTES = 2e3;
function stopIfNothingToShow(draft) {
  draft.isFinished = draft.named.length + draft.members.length + draft.outline.imports.length === 0;
}
function limitToShareOfFile(draft) {
  const { source, selection, budget } = draft;
  const share = Math.max(FLOOR_BYTES, Math.min(source.printedLength() * SHARE_OF_FILE, budget.maxBytes));
  const reserved = hugeGapOf(draft) ? SPLIT_BYTES : 0;
  selection.limit = { maxLines: budget.maxLines, maxBytes: Math.min(budget.maxBytes, share - reserved) };
}
function allowWholeBudget({ selection, budget }) {
  selection.limit = budget;
}
function choose(source, outline, budget) {
  const draft = emptyDraft(source, outline, budget);
  for (const pass of PASSES) if (!draft.isFinished) pass(draft);
  return draft.selection;
}
export {
  choose
};
