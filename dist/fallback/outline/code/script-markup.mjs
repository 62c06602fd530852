// src/outline/code/script-markup.ts
import { matchAt, matchesAt } from "../../text/chars.mjs";
var LONG_ELEMENT = 40;
var SHORTEST_PART = 4;
var ATTRIBUTE_LINES = 6;
var INDENT = /[ \t]*/y;
var PART_START = /<([A-Za-z][\w.]*)|\{(?!\/\*)(?=.*\w)|(\w+)=\{/y;
var PART_END = /<\/|\/?>|[)\]}]/y;
var BARE_TAG = /<[\w.]+\r?\n/y;
var NAMING_ATTRIBUTE = /(?:id|name|title|label|heading|header|value|path|data-testid)=/y;
function indentOf({ text, starts }, line) {
  matchesAt(INDENT, text, starts[line]);
  return INDENT.lastIndex - starts[line];
}
function blocksOf(source, element) {
  const blocks = [];
  let open;
  let line = element.line;
  for (; line <= source.count && source.starts[line] < element.end; line++) {
    const indent = indentOf(source, line);
    const at = source.starts[line] + indent;
    if (at >= source.end(line)) continue;
    const deepestKept = matchesAt(PART_END, source.text, at) ? indent : indent - 1;
    for (; open && open.indent > deepestKept; open = open.outer) open.end = line - 1;
    if (open?.indent === indent) continue;
    open = { line, indent, outer: open, end: line };
    blocks.push(open);
  }
  for (; open; open = open.outer) open.end = line - 1;
  return blocks;
}
function labelLine(source, { line, indent, end }) {
  const { text, starts } = source;
  if (text.startsWith("{/*", starts[line - 1] + indent)) return line - 1;
  if (!matchesAt(BARE_TAG, text, starts[line] + indent)) return void 0;
  for (let next = line + 1; next <= Math.min(end, line + ATTRIBUTE_LINES); next++) {
    if (matchesAt(NAMING_ATTRIBUTE, text, starts[next] + indentOf(source, next))) return next;
  }
  return void 0;
}
function markupParts({ layout, tokens }) {
  const { source, text } = layout;
  const parts = [];
  for (const token of tokens) {
    if (token.text !== '"' || text[token.at] !== "<") continue;
    for (const block of blocksOf(source, token)) {
      const { line, end, outer, indent } = block;
      if (outer && outer.end - outer.line <= LONG_ELEMENT || end - line < SHORTEST_PART) continue;
      const start = matchAt(PART_START, text, source.starts[line] + indent);
      if (!start) continue;
      parts.push({ name: start[1] ?? start[2] ?? "", line, end });
      const label = labelLine(source, block);
      if (label) parts.push({ name: "", line: label, end });
    }
  }
  return parts;
}
export {
  markupParts
};
