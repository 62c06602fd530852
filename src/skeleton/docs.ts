// Offers doc comments to a skeleton: the module's, then those of classes, then the rest. None is cut in mid-sentence.
import type { Entry } from '../outline/outline.ts';
import { type Candidates, candidatesOf, showInShareOfRoom } from './candidates.ts';
import type { Draft } from './draft.ts';
import { moduleDocOf } from './module-doc.ts';
import { firstSentenceOf, isProse } from './prose.ts';

/** The most lines that a first sentence may take, for a module or a class and for anything else. */
const MAX_CLASS_SENTENCE_LINES = 8;
const MAX_SENTENCE_LINES = 4;
/** What the docs of classes may take of the room that is left, ahead of the other details. */
const CLASS_SHARE_OF_ROOM = 2 / 3;

const isClass = ({ kind }: Entry): boolean => kind === 'container';

/** A doc comment is never shown without the line that it is about. */
function docOf({ outline, selection }: Draft, entry: Entry): number[] {
  return (selection.has(entry.line) && outline.docOf?.(entry)) || [];
}

export function showModuleDoc({ source, outline, selection }: Draft): void {
  // Only programs have doc comments. In Markdown, for one, a line that starts with `#` is a heading.
  if (outline.docOf) selection.show(firstSentenceOf(source, moduleDocOf(source), MAX_CLASS_SENTENCE_LINES));
}

export function showClassDocs(draft: Draft): void {
  showInShareOfRoom(draft.selection, CLASS_SHARE_OF_ROOM, classSentences(draft));
}

export function classSentences(draft: Draft): Candidates {
  return candidatesOf(draft.named.filter(isClass), (entry) =>
    firstSentenceOf(draft.source, docOf(draft, entry), MAX_CLASS_SENTENCE_LINES),
  );
}

export function otherSentences(draft: Draft): Candidates {
  return candidatesOf([...draft.named.filter((entry) => !isClass(entry)), ...draft.members], (entry) =>
    firstSentenceOf(draft.source, docOf(draft, entry), MAX_SENTENCE_LINES),
  );
}

export function wholeDocs(draft: Draft): Candidates {
  return candidatesOf([...draft.named, ...draft.members], (entry) =>
    docOf(draft, entry).filter((line) => isProse(draft.source, line)),
  );
}
