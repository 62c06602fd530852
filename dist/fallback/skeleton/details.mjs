// src/skeleton/details.ts
import { lineRange } from "../text/source.mjs";
import { candidatesOf, showInEvenShares } from "./candidates.mjs";
import { proseOf } from "./docs.mjs";
import { hasWords } from "./draft.mjs";
import { markShortGaps } from "./markers.mjs";
import { decoratorsOf } from "./signatures.mjs";
function showDetails(draft) {
  const { source, outline, selection, named, members } = draft;
  showInEvenShares(selection, [
    candidatesOf(members, (entry) => [...decoratorsOf(outline, entry), entry.line]),
    candidatesOf([...named, ...members], (entry) => proseOf(draft, entry, 1)),
    candidatesOf(outline.imports, ({ line, end }) => end > line && hasWords(source, end) ? [line, end] : [line])
  ]);
}
function showRemainder(draft) {
  const { source, outline, selection, named, members } = draft;
  if (!markShortGaps(draft)) return;
  showInEvenShares(selection, [
    candidatesOf([...named, ...members], (entry) => proseOf(draft, entry, source.count)),
    candidatesOf(outline.imports, ({ line, end }) => selection.has(line) ? lineRange(line + 1, end) : [])
  ]);
}
export {
  showDetails,
  showRemainder
};
