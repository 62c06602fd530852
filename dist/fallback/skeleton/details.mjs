// src/skeleton/details.ts
import { lineRange } from "../text/source.mjs";
import { candidatesOf, inSequence, showInEvenShares } from "./candidates.mjs";
import { constantValues } from "./constants.mjs";
import { classSentences, otherSentences, wholeDocs } from "./docs.mjs";
import { hasWords } from "./draft.mjs";
import { markShortGaps } from "./markers.mjs";
import { decoratorsOf } from "./signatures.mjs";
function showDetails(draft) {
  const { source, outline, selection, members } = draft;
  showInEvenShares(selection, [
    candidatesOf(members, (entry) => [...decoratorsOf(outline, entry), entry.line]),
    constantValues(draft),
    inSequence(classSentences(draft), otherSentences(draft)),
    candidatesOf(outline.imports, ({ line, end }) => end > line && hasWords(source, end) ? [line, end] : [line])
  ]);
}
function showRemainder(draft) {
  const { outline, selection } = draft;
  if (!markShortGaps(draft)) return;
  showInEvenShares(selection, [
    wholeDocs(draft),
    candidatesOf(outline.imports, ({ line, end }) => selection.has(line) ? lineRange(line + 1, end) : [])
  ]);
}
export {
  showDetails,
  showRemainder
};
