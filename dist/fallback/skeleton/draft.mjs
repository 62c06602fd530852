// src/skeleton/draft.ts
import { compareLevels } from "../outline/outline.mjs";
import { hasLetters } from "../text/chars.mjs";
import { conflictMarkersOf } from "./conflicts.mjs";
import { Selection } from "./selection.mjs";
var outerFirst = (a, b) => compareLevels(a, b) || a.line - b.line;
function nameLinesOf({ definitions }) {
  const lines = definitions.map(({ line }) => line).sort((a, b) => a - b);
  return lines.filter((line, i) => i === 0 || line !== lines[i - 1]);
}
function emptyDraft(source, outline, budget) {
  const nameLines = nameLinesOf(outline);
  return {
    source,
    outline,
    budget,
    selection: new Selection(source, nameLines, budget),
    definitions: outline.definitions.toSorted(outerFirst),
    members: outline.members.toSorted(outerFirst),
    nameLines,
    conflictMarkers: conflictMarkersOf(source),
    named: [],
    inSignature: new Uint8Array(source.count + 2),
    bodies: [],
    focusBytes: 0,
    isFinished: false
  };
}
function hasWords(source, line) {
  return hasLetters(source.text, source.starts[line], source.end(line));
}
export {
  emptyDraft,
  hasWords
};
