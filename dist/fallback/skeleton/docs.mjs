// src/skeleton/docs.ts
import { candidatesOf, showInShareOfRoom } from "./candidates.mjs";
import { moduleDocOf } from "./module-doc.mjs";
import { firstSentenceOf, isProse } from "./prose.mjs";
var MAX_CLASS_SENTENCE_LINES = 8;
var MAX_SENTENCE_LINES = 4;
var CLASS_SHARE_OF_ROOM = 2 / 3;
var isClass = ({ kind }) => kind === "container";
function docOf({ outline, selection }, entry) {
  return selection.has(entry.line) && outline.docOf?.(entry) || [];
}
function showModuleDoc({ source, outline, selection }) {
  if (outline.docOf) selection.show(firstSentenceOf(source, moduleDocOf(source), MAX_CLASS_SENTENCE_LINES));
}
function showClassDocs(draft) {
  showInShareOfRoom(draft.selection, CLASS_SHARE_OF_ROOM, classSentences(draft));
}
function classSentences(draft) {
  return candidatesOf(
    draft.named.filter(isClass),
    (entry) => firstSentenceOf(draft.source, docOf(draft, entry), MAX_CLASS_SENTENCE_LINES)
  );
}
function otherSentences(draft) {
  return candidatesOf(
    [...draft.named.filter((entry) => !isClass(entry)), ...draft.members],
    (entry) => firstSentenceOf(draft.source, docOf(draft, entry), MAX_SENTENCE_LINES)
  );
}
function wholeDocs(draft) {
  return candidatesOf(
    [...draft.named, ...draft.members],
    (entry) => docOf(draft, entry).filter((line) => isProse(draft.source, line))
  );
}
export {
  classSentences,
  otherSentences,
  showClassDocs,
  showModuleDoc,
  wholeDocs
};
