// src/outline/languages/rust.ts
import { COMMA, OPEN_BRACE } from "../../text/chars.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { declare, IMPORT } from "../code/grammar.mjs";
import { keywordReader } from "../code/keywords.mjs";
import { code } from "../code/outline.mjs";
import { CHARACTER, NESTING_COMMENTS, text, through, wordBefore } from "../scan/literals.mjs";
import { closedBy, simpleString } from "../scan/quotes.mjs";
import { indexOf, pastGenerics, textAt, tokenAt } from "../scan/tokens.mjs";
var stringEnd = closedBy('"', { multiline: true });
var STRING = text(
  '"',
  (cursor, at) => {
    let hashes = at;
    while (cursor.text[hashes - 1] === "#") hashes--;
    const isRaw = /^[bc]?r$/.test(wordBefore(cursor.text, hashes));
    return isRaw ? through(cursor, at + 1, `"${"#".repeat(at - hashes)}`) : stringEnd(cursor, at + 1);
  },
  `(?<!#)${simpleString('"')}`
);
function implemented(tokens, at) {
  let name = tokens[at];
  for (let index = pastGenerics(tokens, at + 1); index < tokens.length; index = pastGenerics(tokens, index + 1)) {
    const token = tokens[index];
    if (token.text === "{" || token.text === "where") break;
    if (token.isWord || token.text === "(" || token.text === "[") name = token;
  }
  return name;
}
function refine({ tokens, scope }, at, found) {
  const keyword = textAt(tokens, at);
  if (keyword === "impl") return declare("type", implemented(tokens, at), tokens[indexOf(tokens, "{", at)]);
  if (keyword === "macro_rules") return declare("function", tokenAt(tokens, at + 2), tokens[at + 3]);
  if (keyword === "#") return IMPORT;
  if (found.role === "member" && (found.name === "mut" || found.name === "ref"))
    return { ...found, name: textAt(tokens, at + 2) };
  if (found.name === "r" && textAt(tokens, at + 2) === "#") return { ...found, name: textAt(tokens, at + 3) };
  if (found.role === "member" && found.name === "_") return { ...found, role: "holder" };
  if (found.role !== "statement" || scope.kind === "list" || scope.kind === "data") return found;
  const isMacroCall = scope.kind !== "local" && indexOf(tokens, "!", at) > 0;
  const opener = tokens.findLast((token, index) => token.group && index >= at);
  if ((keyword === "{" || keyword === '"') && at > 0) return { role: "holder", opener };
  return isMacroCall ? { role: "holder", name: keyword, line: tokens[at]?.line, opener } : found;
}
var continues = (layout, first, last, next, scope) => scope.kind === "local" && layout.lastChar(last) === COMMA ? layout.indents[next] > layout.indents[first] || layout.firstChar(next) === OPEN_BRACE : untilSemicolon(layout, first, last, next, scope);
var outline = code({
  syntax: { literals: [...NESTING_COMMENTS, STRING, CHARACTER] },
  continues,
  read: keywordReader({
    function: "fn type macro",
    type: "trait impl",
    record: "struct enum union",
    namespace: "mod",
    member: "const static",
    import: "use crate",
    modifiers: "pub async gen unsafe safe extern const default auto",
    refine
  }),
  docs: "marked"
});
export {
  outline
};
