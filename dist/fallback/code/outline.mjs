// src/code/outline.ts
import { CODE } from "../scan/layout.mjs";
import { lex } from "../scan/lex.mjs";
import { isCloser } from "../text/chars.mjs";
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
function code(describe) {
  let described;
  return (source) => {
    described ??= describe();
    const grammar = described;
    const layout = lex(source, grammar.syntax);
    const { definitions, members, imports } = new Walker(layout, grammar);
    return {
      definitions,
      members,
      imports,
      isCode: (line) => layout.kinds[line] === CODE,
      docOf: (entry) => docOf(layout, entry, grammar.docs),
      parametersOf: (entry) => parametersOf(layout, entry)
    };
  };
}
export {
  code
};
