// src/skeleton/markers.ts
var LONG_GAP = 10;
function markGaps({ selection, inSignature }, needsMarker) {
  const gaps = selection.gaps().filter(({ from, to }) => needsMarker(from, to));
  gaps.sort((a, b) => inSignature[b.from] - inSignature[a.from] || b.to - b.from - (a.to - a.from));
  const allFit = gaps.filter((gap) => !selection.mark(gap)).length === 0;
  if (allFit) selection.needsMarker = needsMarker;
  return allFit;
}
function markLongGaps(draft) {
  const { selection, inSignature, named } = draft;
  for (const { line, signatureEnd } of named) if (signatureEnd > line) inSignature.fill(1, line + 1, signatureEnd + 1);
  const neededBefore = selection.needsMarker;
  const needsMarker = (from, to) => to - from + 1 >= LONG_GAP || inSignature[from] === 1 || neededBefore(from, to);
  if (!markGaps(draft, needsMarker)) draft.isFinished = true;
}
function markShortGaps(draft) {
  const { selection } = draft;
  const neededBefore = selection.needsMarker;
  return markGaps(draft, (from, to) => neededBefore(from, to) || !selection.isFiller(from, to));
}
export {
  markLongGaps,
  markShortGaps
};
