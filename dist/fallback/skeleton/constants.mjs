// src/skeleton/constants.ts
import { lineRange } from "../text/source.mjs";
import { candidatesOf } from "./candidates.mjs";
var MAX_LINES = 16;
var MAX_CHARACTERS = 800;
var BLANK_OR_COMMENT = /^\s*(?:$|\/[/*]|[*#]|--)/;
var RUNS_CODE = /(?:\)|=>|->)\s?\{\s*$|\bdo(?: \|[^|]*\|)?\s*$|^\s*(?:return|if|for|while|let|val|var|const)[ (]/;
function hasValue({ source }, { kind, parent, line }) {
  return kind === "constant" || kind === "field" && parent?.kind === "container" && source.line(line).includes("=");
}
function valueLinesOf({ source, outline }, entry) {
  const last = outline.endOf?.(entry) ?? entry.end;
  const length = source.end(last) - source.starts[entry.line];
  if (last - entry.line >= MAX_LINES || length > MAX_CHARACTERS || !outline.isCode(last)) return [];
  const isData = (line) => outline.isCode(line) ? !RUNS_CODE.test(source.line(line)) : BLANK_OR_COMMENT.test(source.line(line));
  return lineRange(entry.line + 1, last).every(isData) ? lineRange(entry.line, last) : [];
}
function constantValues(draft) {
  const constants = draft.members.filter(
    (entry) => entry.end > entry.line && entry.end - entry.line < MAX_LINES && hasValue(draft, entry)
  );
  return candidatesOf(constants, (entry) => valueLinesOf(draft, entry));
}
function showConstantsUsedIn(draft, spans) {
  const { source, selection, members } = draft;
  const bodies = spans.map(({ first, last }) => source.text.slice(source.starts[first], source.end(last)));
  const words = new Set(bodies.join("\n").match(/[\w$\u00c0-\uffff]+/g));
  for (const entry of members) {
    const isConstant = entry.kind === "constant" || /^[A-Z][A-Z\d_]+$/.test(entry.name);
    if (!isConstant || !words.has(entry.name)) continue;
    selection.show(entry.end === entry.line ? [entry.line] : valueLinesOf(draft, entry));
  }
}
export {
  constantValues,
  showConstantsUsedIn
};
