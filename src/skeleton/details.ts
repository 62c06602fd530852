// What a skeleton shows beyond names and signatures: members, docs and imports.
import { lineRange } from '../text/source.ts';
import { candidatesOf, showInEvenShares } from './candidates.ts';
import { proseOf } from './docs.ts';
import { type Draft, hasWords } from './draft.ts';
import { markShortGaps } from './markers.ts';
import { decoratorsOf } from './signatures.ts';

/** The first line of each member, doc comment and import. */
export function showDetails(draft: Draft): void {
  const { source, outline, selection, named, members } = draft;
  showInEvenShares(selection, [
    candidatesOf(members, (entry) => [...decoratorsOf(outline, entry), entry.line]),
    candidatesOf([...named, ...members], (entry) => proseOf(draft, entry, 1)),
    candidatesOf(outline.imports, ({ line, end }) => (end > line && hasWords(source, end) ? [line, end] : [line])),
  ]);
}

/** The markers of the short gaps and, if they all fit, the rest of each doc comment and import. */
export function showRemainder(draft: Draft): void {
  const { source, outline, selection, named, members } = draft;
  if (!markShortGaps(draft)) return;
  showInEvenShares(selection, [
    candidatesOf([...named, ...members], (entry) => proseOf(draft, entry, source.count)),
    candidatesOf(outline.imports, ({ line, end }) => (selection.has(line) ? lineRange(line + 1, end) : [])),
  ]);
}
