// src/outline/code/directive.ts
import { matchAt } from "../../text/chars.mjs";
import { entryAt } from "../outline.mjs";
import { INERT } from "../scan/layout.mjs";
var DIRECTIVE = /#[ \t]*(?:(include|import)|define[ \t]+(\w+)(\(|[ \t]*\r?$)?|region[ \t]+\w|pragma[ \t]+mark.*\w)/my;
function directiveAt(layout, line, depth) {
  const match = matchAt(DIRECTIVE, layout.text, layout.from[line]);
  if (!match) return void 0;
  const [, isImport, name = "", after] = match;
  if (after !== void 0 && after !== "(") return void 0;
  let end = line;
  while (layout.kinds[end + 1] === INERT || layout.source.line(end).endsWith("\\")) {
    if (end === layout.source.count) break;
    end++;
  }
  return { list: isImport ? "imports" : after ? "definitions" : "members", entry: entryAt(name, depth, line, end) };
}
export {
  directiveAt
};
