// src/outline/code/outline.ts
import { isCloser } from "../../text/chars.mjs";
import { CODE } from "../scan/layout.mjs";
import { lex } from "../scan/lex.mjs";
import { closedBlock } from "./blocks.mjs";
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
      endOf: (entry) => closedBlock(layout, closing, entry.line, entry.end).last,
      parametersOf: (entry) => parametersOf(layout, entry)
    };
  };
}
export {
  code
};
