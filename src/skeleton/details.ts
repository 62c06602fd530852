// What a skeleton shows beyond names and signatures: members, values, landmarks, docs and imports.
import { lineRange } from '../text/source.ts';
import { candidatesOf, inSequence, showInEvenShares } from './candidates.ts';
import { constantValues } from './constants.ts';
import { classSentences, otherSentences, wholeDocs } from './docs.ts';
import { type Draft, hasWords } from './draft.ts';
import { markShortGaps } from './markers.ts';
import { decoratorsOf } from './signatures.ts';

/** The first line of each member and import, short constants whole, and the first sentence of each doc comment. */
export function showDetails(draft: Draft): void {
  const { source, outline, selection, members } = draft;
  showInEvenShares(selection, [
    candidatesOf(members, (entry) => [...decoratorsOf(outline, entry), entry.line]),
    constantValues(draft),
    inSequence(classSentences(draft), otherSentences(draft)),
    candidatesOf(outline.imports, ({ line, end }) => (end > line && hasWords(source, end) ? [line, end] : [line])),
  ]);
}

/** The markers of the short gaps and, if they all fit, the rest of each doc comment and import. */
export function showRemainder(draft: Draft): void {
  const { outline, selection } = draft;
  if (!markShortGaps(draft)) return;
  showInEvenShares(selection, [
    wholeDocs(draft),
    candidatesOf(outline.imports, ({ line, end }) => (selection.has(line) ? lineRange(line + 1, end) : [])),
  ]);
}
