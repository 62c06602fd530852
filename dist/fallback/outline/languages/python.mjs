// src/outline/languages/python.ts
import { COLON, matchAt } from "../../text/chars.mjs";
import { ANNOTATION, STATEMENT, words } from "../code/grammar.mjs";
import { keywordReader, readAssignment } from "../code/keywords.mjs";
import { code } from "../code/outline.mjs";
import { ESCAPE, lineComment, text, wordBefore } from "../scan/literals.mjs";
import { closedBy, simpleString } from "../scan/quotes.mjs";
import { textAt } from "../scan/tokens.mjs";
var CLASS = /class (\w+)/y;
var RETURN_LENGTH = 120;
var CLAUSES = words("else try finally except lambda");
function string(quote) {
  const multiline = quote.length > 1;
  const plainEnd = closedBy(quote, { multiline });
  const formattedEnd = closedBy(quote, { multiline, hole: "{" });
  return text(
    quote,
    (cursor, at) => {
      const from = at + quote.length;
      const end = plainEnd(cursor, from);
      const prefix = wordBefore(cursor.text, at);
      if (prefix === "" || !/^r?[ft]r?$/i.test(prefix)) return end;
      const body = cursor.text.slice(from, end).replace(/\{\{|\}\}/g, "");
      return body.split("{").length > body.split("}").length ? formattedEnd(cursor, from) : end;
    },
    multiline ? void 0 : simpleString(quote, "{")
  );
}
function refine(statement, at, found) {
  const { tokens } = statement;
  if (tokens[0].text === "@") return ANNOTATION;
  if (found.role === "function" && textAt(tokens, at) === "type" && !tokens[at + 1].isWord) return STATEMENT;
  if (found.role !== "statement") return { ...found, opener: void 0 };
  if (textAt(tokens, 1) === "__name__") return { role: "member" };
  return CLAUSES.has(tokens[0].text) ? STATEMENT : readAssignment(statement, 0);
}
function isReturnedClass(layout, line, _first, last) {
  if (!layout.text.startsWith("return ", layout.from[last])) return false;
  const name = matchAt(CLASS, layout.text, layout.from[line])?.[1];
  return name !== void 0 && layout.code(last).slice(0, RETURN_LENGTH).split(/\W+/).includes(name);
}
var outline = code({
  syntax: { literals: [lineComment("#"), ...['"""', "'''", '"', "'"].map(string), ESCAPE] },
  opensBlock: (layout, _first, last) => layout.lastChar(last) === COLON,
  read: keywordReader({ function: "def type", type: "class", import: "import from", modifiers: "async lazy", refine }),
  isNestedDefinition: isReturnedClass,
  docs: "docstring"
});
export {
  outline
};
