// src/outline/code/directive.ts
import { matchAt } from "../../text/chars.mjs";
import { entryAt } from "../outline.mjs";
import { INERT } from "../scan/layout.mjs";
var DIRECTIVE = /#[ \t]*(?:(include|import|:)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my;
function directiveAt(layout, line, place) {
  const match = matchAt(DIRECTIVE, layout.text, layout.from[line]);
  if (!match) return void 0;
  const [, isImport, name = "", after] = match;
  if (after !== void 0 && after !== "(") return void 0;
  let end = line;
  while (layout.kinds[end + 1] === INERT || layout.source.line(end).endsWith("\\")) {
    if (end === layout.source.count) break;
    end++;
  }
  if (isImport) return { list: "imports", entry: entryAt("import", name, place, line, end) };
  if (after) return { list: "definitions", entry: entryAt("function", name, place, line, end) };
  return { list: "members", entry: entryAt(name ? "constant" : "landmark", name, place, line, end) };
}
export {
  directiveAt
};
