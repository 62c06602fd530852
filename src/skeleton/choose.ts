// Chooses a skeleton's lines. Each pass adds what still fits, so their order here is the order of importance.
import type { Outline } from '../outline/outline.ts';
import type { Source } from '../text/source.ts';
import { showDetails, showRemainder } from './details.ts';
import { type Draft, emptyDraft, type Pass } from './draft.ts';
import { hugeGapOf, SPLIT_BYTES, splitHugeGap } from './huge-gap.ts';
import { markLongGaps } from './markers.ts';
import { showNames } from './names.ts';
import type { Budget, Selection } from './selection.ts';
import { showLongSignatures, showShortSignatures } from './signatures.ts';

const PASSES: readonly Pass[] = [
  showNames,
  stopIfNothingToShow,
  markLongGaps,
  limitToShareOfFile,
  showShortSignatures,
  showLongSignatures,
  showDetails,
  showRemainder,
  allowWholeBudget,
  splitHugeGap,
];

/** Past names and their markers, a skeleton grows to this share of what Read prints, or to the floor if that is more. */
const SHARE_OF_FILE = 0.15;
const FLOOR_BYTES = 2000;

/** A skeleton with no lines is empty, and not one marker for the whole file. */
function stopIfNothingToShow(draft: Draft): void {
  draft.isFinished = draft.named.length + draft.members.length + draft.outline.imports.length === 0;
}

function limitToShareOfFile(draft: Draft): void {
  const { source, selection, budget } = draft;
  const share = Math.max(FLOOR_BYTES, Math.min(source.printedLength() * SHARE_OF_FILE, budget.maxBytes));
  const reserved = hugeGapOf(draft) ? SPLIT_BYTES : 0;
  selection.limit = { maxLines: budget.maxLines, maxBytes: Math.min(budget.maxBytes, share - reserved) };
}

function allowWholeBudget({ selection, budget }: Draft): void {
  selection.limit = budget;
}

export function choose(source: Source, outline: Outline, budget: Budget): Selection {
  const draft = emptyDraft(source, outline, budget);
  for (const pass of PASSES) if (!draft.isFinished) pass(draft);
  return draft.selection;
}
