// src/outline/languages/r.ts
import { matchAt, OPEN_BRACE } from "../../text/chars.mjs";
import { IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { lineComment, text, through } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { textAt, tokenAt } from "../scan/tokens.mjs";
import { readKnownCall, textBetween } from "../statement-text.mjs";
var RAW_OPENING = /(?<=\b[rR])(["'])(-*)([([{])/y;
var CLOSERS = { "(": ")", "[": "]", "{": "}" };
var KEYWORD = /^(?:if|else|for|while|repeat|function)$/;
var IMPORTS = /^(?:library|require|requireNamespace|source)$/;
var TITLED = new Map([
  ["describe", "suite"],
  ["setRefClass", "suite"],
  ..."test_that it setClass setGeneric setMethod setReplaceMethod setValidity".split(" ").map((word) => [word, "function"])
]);
var rawString = (quote) => text(quote, (cursor, at) => {
  const [opening, , dashes, bracket] = matchAt(RAW_OPENING, cursor.text, at) ?? [];
  return opening ? through(cursor, at + opening.length, `${CLOSERS[bracket]}${dashes}${quote}`) : NO_MATCH;
});
function continues(layout, first, last, next) {
  const ending = layout.text[layout.to[last] - 1];
  if ("+-*/%>=~&|".includes(ending)) return true;
  if (ending === ",") return false;
  const startsBody = layout.firstChar(next) === OPEN_BRACE || layout.indents[next] > layout.indents[first];
  return ending === ")" && startsBody || /^else\b/.test(layout.code(next));
}
function pastAssignment(tokens, from) {
  let at = from;
  while (tokenAt(tokens, at).isWord || at < tokens.length && '."@[:'.includes(tokens[at].text)) at++;
  if (at === from) return 0;
  if (textAt(tokens, at) === "=") return at + 1;
  while (textAt(tokens, at) === "<") at++;
  return textAt(tokens, at) === "-" && textAt(tokens, at - 1) === "<" ? at + 1 : 0;
}
function read(statement) {
  const { tokens } = statement;
  const from = tokens[0].text === "," ? 1 : 0;
  if (KEYWORD.test(textAt(tokens, from)) && textAt(tokens, from + 1) !== ".") return STATEMENT;
  let value = pastAssignment(tokens, from);
  if (value === 0) {
    if (IMPORTS.test(tokens[0].text)) return IMPORT;
    return readKnownCall(statement, TITLED, textAt(tokens, 1) === "::" ? 2 : 0) ?? STATEMENT;
  }
  const name = textBetween(statement, tokens[from].at, tokens[value - 1].end).replace(/\s*(?:=|<<?-)$/, "").replace(/["'`]/g, "");
  while (!KEYWORD.test(textAt(tokens, value)) && pastAssignment(tokens, value)) value = pastAssignment(tokens, value);
  const isFunction = /^(?:function|\\)$/.test(textAt(tokens, value)) && textAt(tokens, value + 1) === "(";
  if (isFunction) return { role: "function", name, opener: tokens[value + 2] };
  return { role: statement.end > statement.line ? "holder" : "member", name };
}
var outline = code({
  syntax: {
    literals: [
      lineComment("#"),
      ...['"', "'"].flatMap((quote) => [rawString(quote), quoted(quote, { multiline: true })]),
      quoted("`")
    ]
  },
  continues,
  read,
  contents: ({ layout }, { open }) => layout.text.charCodeAt(open) === OPEN_BRACE ? "block" : "data",
  docs: "any"
});
export {
  outline
};
