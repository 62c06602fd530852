// src/outline/code/docs.ts
import { CLOSE_BRACE, matchesAt, OPEN_BRACE, SEMICOLON } from "../../text/chars.mjs";
import { lineRange } from "../../text/source.mjs";
import { BLANK, CODE, COMMENT, CONTINUED } from "../scan/layout.mjs";
var DOCSTRING = /[ru]?["']/iy;
var MARKED = /\/\*[*!]|\/\/\/|#'/y;
var DOC_BLOCK = /\/\*\*\r?\n/y;
var LINE_COMMENT = /\/\/|#|--(?!\[)/y;
function docstringOf(layout, { signatureEnd, end }) {
  const first = layout.nextCode(signatureEnd + 1, end);
  if (first > end || !matchesAt(DOCSTRING, layout.text, layout.from[first])) return void 0;
  return lineRange(first, layout.reach(first, end));
}
function looksLikeCode({ text, source }, line) {
  const ending = text.charCodeAt(source.end(line) - 1);
  return ending === OPEN_BRACE || ending === CLOSE_BRACE || ending === SEMICOLON;
}
function commentAbove(layout, line, docs) {
  const { kinds, text, from } = layout;
  let first = line;
  let plain = line;
  while (kinds[first - 1] === COMMENT) {
    first--;
    const isLineComment = from[first] > 0 || first === 1 ? matchesAt(LINE_COMMENT, text, from[first]) : false;
    if (isLineComment && plain === first + 1) plain = first;
    else if (text.startsWith("/*", from[first]) && from[first] >= layout.source.starts[first]) {
      if (matchesAt(MARKED, text, from[first])) return lineRange(first, plain - 1);
      if (docs === "any" && plain === line) plain = first;
      break;
    }
  }
  const lines = lineRange(plain, line - 1);
  const marked = lines.filter((each) => matchesAt(MARKED, text, from[each]) && text[from[each] + 1] !== "*");
  if (marked.length > 0 || docs === "marked") return marked;
  return lines.some((each) => looksLikeCode(layout, each)) ? [] : lines;
}
function isFirstCode(layout, line) {
  if (layout.kinds[line] !== CODE) return false;
  const before = layout.kinds[layout.previousCode(line)];
  return before !== CODE && before !== CONTINUED;
}
function commentAcrossBlank(layout, line) {
  const { kinds, text, from } = layout;
  if (kinds[line - 1] !== BLANK || kinds[line - 2] !== COMMENT || isFirstCode(layout, line)) return [];
  const lines = commentAbove(layout, line - 1, "marked");
  return lines.at(-1) === line - 2 && matchesAt(DOC_BLOCK, text, from[lines[0]]) ? lines : [];
}
function docOf(layout, entry, docs) {
  const docstring = docs === "docstring" ? docstringOf(layout, entry) : void 0;
  if (docstring) return docstring;
  for (let line = entry.start; line <= entry.line; line++) {
    if (layout.kinds[line] !== CODE || layout.kinds[line - 1] !== COMMENT) continue;
    const lines = commentAbove(layout, line, docs);
    if (lines.length > 0) return lines;
  }
  return commentAcrossBlank(layout, entry.start);
}
export {
  docOf
};
