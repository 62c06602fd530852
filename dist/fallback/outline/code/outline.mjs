// src/outline/code/outline.ts
import { isCloser, matchAt } from "../../text/chars.mjs";
import { CODE } from "../scan/layout.mjs";
import { lex } from "../scan/lex.mjs";
import { docOf } from "./docs.mjs";
import { Walker } from "./walk.mjs";
function parametersOf(layout, { line, signatureEnd }) {
  const lines = [];
  let next = layout.nextCode(line + 1, signatureEnd);
  for (; next < signatureEnd; next = layout.nextCode(layout.reach(next, signatureEnd) + 1, signatureEnd)) {
    if (!isCloser(layout.firstChar(next))) lines.push(next);
  }
  return lines;
}
function endOf(layout, entry, closing) {
  const { count } = layout.source;
  const indent = layout.indents[entry.line];
  let { end } = entry;
  for (; ; ) {
    const next = layout.nextCode(end + 1, count);
    const found = closing && next <= count && layout.indents[next] === indent && matchAt(closing, layout.text, layout.from[next]);
    if (!found) return end;
    if (!found[1]) return next;
    end = layout.blockEnd(next, indent, count);
  }
}
function code(description) {
  const { syntax, continues, opensBlock, opening, closing, read, contents, isNestedDefinition, landmarksIn, docs } = description;
  const grammar = {
    syntax,
    continues,
    opensBlock,
    opening,
    closing,
    read,
    contents,
    isNestedDefinition,
    landmarksIn,
    docs
  };
  return (source) => {
    const layout = lex(source, syntax);
    const { definitions, members, imports } = new Walker(layout, grammar);
    return {
      definitions,
      members,
      imports,
      isCode: (line) => layout.kinds[line] === CODE,
      indents: layout.indents,
      docOf: (entry) => docOf(layout, entry, docs),
      endOf: (entry) => endOf(layout, entry, closing),
      parametersOf: (entry) => parametersOf(layout, entry)
    };
  };
}
export {
  code
};
