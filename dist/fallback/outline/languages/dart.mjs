// src/outline/languages/dart.ts
import { untilSemicolon } from "../code/endings.mjs";
import {
  ANNOTATION,
  declare,
  IMPORT,
  STATEMENT,
  words
} from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NESTING_COMMENTS, text, wordBefore } from "../scan/literals.mjs";
import { closedBy } from "../scan/quotes.mjs";
import { indexOf, pastAnnotation, pastGenerics, textAt, tokenAt } from "../scan/tokens.mjs";
import { readKnownCall } from "../statement-text.mjs";
var TYPE_MODIFIERS = words("abstract base final interface sealed augment");
var TYPES = words("class mixin enum extension");
var IMPORTS = words("import export part library");
var CONTROL = words("if else for while do switch case default try catch finally return throw await yield assert");
var NOT_A_NAME = words("Function static final const late var external abstract covariant typedef");
var TESTS = /* @__PURE__ */ new Map([
  ["group", "suite"],
  ["test", "function"],
  ["testWidgets", "function"]
]);
function string(quote) {
  const multiline = quote.length > 1;
  const plainEnd = closedBy(quote, { multiline, hole: "${" });
  const rawEnd = closedBy(quote, { multiline, raw: true });
  return text(
    quote,
    (cursor, at) => (wordBefore(cursor.text, at) === "r" ? rawEnd : plainEnd)(cursor, at + quote.length)
  );
}
function readType(tokens, keyword) {
  let name = keyword + 1;
  while (/^(?:class|type|const)$/.test(textAt(tokens, name))) name++;
  const isNameless = !tokenAt(tokens, name).isWord || tokens[name].text === "on";
  const role = tokens[keyword].text === "enum" ? "record" : "type";
  return declare(role, tokens[isNameless ? keyword : name], tokens[indexOf(tokens, "{", name)]);
}
function openerAfter(tokens, name) {
  const last = tokens[tokens.length - 1];
  const mark = tokens.slice(name).find(({ text: text2 }) => text2 === "=>" || text2 === ":");
  return last.text === "{" ? last : mark;
}
function nameSearch(tokens, from) {
  let index = from;
  for (; index < tokens.length && !"=;,:{".includes(tokens[index].text); index = pastGenerics(tokens, index + 1)) {
    const { text: text2, isWord } = tokens[index];
    if (text2 === "get" && tokenAt(tokens, index + 1).isWord) return { index: index + 1, isFunction: true };
    if (text2 === "operator" && !"=;,".includes(textAt(tokens, index + 1) || ";")) return { index, isFunction: true };
    const hasParameters = isWord && textAt(tokens, pastGenerics(tokens, index + 1)) === "(";
    if (hasParameters && !NOT_A_NAME.has(text2)) return { index, isFunction: true };
  }
  return { index, isFunction: false };
}
function readFunction({ tokens, scope }, from, index) {
  const opener = openerAfter(tokens, index);
  if (scope.kind === "local" && (!opener || opener.text === ":")) return STATEMENT;
  const isVariant = !opener && (index === from || tokens[from + 1].text === ".");
  if (scope.kind === "list" && isVariant) return declare("member", tokens[from]);
  let name = tokens[index].text;
  if (name === "operator")
    for (const { text: text2 } of tokens.slice(index + 1, indexOf(tokens, "(", index))) name += text2 === "[" ? "[]" : text2;
  return { role: "function", name, line: tokens[index].line, opener };
}
function read(statement) {
  const { tokens, scope } = statement;
  if (scope.kind === "data") return STATEMENT;
  let from = 0;
  while (textAt(tokens, from) === "@") from = pastAnnotation(tokens, from);
  if (from >= tokens.length) return ANNOTATION;
  const first = tokens[from].text;
  if (CONTROL.has(first) || !tokens[from].isWord && first !== "(") return STATEMENT;
  if (scope.kind === "top") {
    let keyword = from;
    while (TYPE_MODIFIERS.has(textAt(tokens, keyword))) keyword++;
    if (TYPES.has(textAt(tokens, keyword))) return readType(tokens, keyword);
    if (IMPORTS.has(first)) return IMPORT;
  }
  const test = scope.kind === "local" && readKnownCall(statement, TESTS);
  if (test) return test;
  const { index, isFunction } = nameSearch(tokens, from);
  if (isFunction) return readFunction(statement, from, index);
  const name = first === "typedef" ? tokens[from + 1] : tokens[index - 1];
  if (!name?.isWord || scope.kind === "local") return STATEMENT;
  return declare(first === "typedef" ? "function" : "member", name);
}
var outline = code({
  syntax: { literals: [...NESTING_COMMENTS, ...['"""', "'''", '"', "'"].map(string)] },
  continues: untilSemicolon,
  read,
  docs: "lines"
});
export {
  outline
};
