// src/skeleton/signatures.ts
import { lineRange } from "../text/source.mjs";
import { candidatesOf, showInEvenShares, showInOrder } from "./candidates.mjs";
var LONG_SIGNATURE = 12;
function decoratorsOf(outline, { start, line }) {
  return lineRange(start, line - 1).filter((each) => outline.isCode(each));
}
function showShortSignatures({ selection, outline, named }) {
  const groups = [];
  for (const entry of named) {
    const { start, line, signatureEnd } = entry;
    if (start < line) groups.push(line - start > LONG_SIGNATURE ? [start] : decoratorsOf(outline, entry));
    if (signatureEnd > line && !isLong(entry)) groups.push(restOf(entry));
  }
  groups.sort((a, b) => a.length - b.length);
  showInOrder(
    selection,
    candidatesOf(groups, (lines) => lines)
  );
}
function showLongSignatures({ selection, outline, named }) {
  const long = named.filter(isLong);
  const firsts = new Map(long.toReversed().map((entry) => [entry.name, entry]));
  for (const isFirst of [true, false]) {
    const entries = long.filter((entry) => firsts.get(entry.name) === entry === isFirst);
    const parameters = entries.map((entry) => candidatesOf(outline.parametersOf?.(entry) ?? [], (line) => [line]));
    showInEvenShares(selection, parameters, 1);
  }
  showInOrder(selection, candidatesOf(long, restOf));
}
function isLong({ line, signatureEnd }) {
  return signatureEnd - line > LONG_SIGNATURE;
}
function restOf({ line, signatureEnd }) {
  return lineRange(line + 1, signatureEnd);
}
export {
  decoratorsOf,
  showLongSignatures,
  showShortSignatures
};
