// Decides which gaps get a marker. From then on, a line is shown only if the gaps that it leaves can have theirs.
import type { Draft } from './draft.ts';
import type { GapTest } from './selection.ts';

const LONG_GAP = 10;

/** Marks the gaps that cut a signature, then the others, the longest first. Returns whether every marker fit. */
function markGaps({ selection, inSignature }: Draft, needsMarker: GapTest): boolean {
  const gaps = selection.gaps().filter(({ from, to }) => needsMarker(from, to));
  gaps.sort((a, b) => inSignature[b.from] - inSignature[a.from] || b.to - b.from - (a.to - a.from));
  const allFit = gaps.filter((gap) => !selection.mark(gap)).length === 0;
  if (allFit) selection.needsMarker = needsMarker;
  return allFit;
}

/** Also marks a gap that cuts a signature, which would otherwise look whole. If one does not fit, nothing more is shown. */
export function markLongGaps(draft: Draft): void {
  const { selection, inSignature, named } = draft;
  for (const { line, signatureEnd } of named) if (signatureEnd > line) inSignature.fill(1, line + 1, signatureEnd + 1);
  const neededBefore = selection.needsMarker;
  const needsMarker: GapTest = (from, to) =>
    to - from + 1 >= LONG_GAP || inSignature[from] === 1 || neededBefore(from, to);
  if (!markGaps(draft, needsMarker)) draft.isFinished = true;
}

/** Marks every gap that hides more than blank lines and closers. Returns whether every marker fit. */
export function markShortGaps(draft: Draft): boolean {
  const { selection } = draft;
  const neededBefore = selection.needsMarker;
  return markGaps(draft, (from, to) => neededBefore(from, to) || !selection.isFiller(from, to));
}
