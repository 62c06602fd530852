// src/outline/languages/zig.ts
import { matchesAt, SEMICOLON } from "../../text/chars.mjs";
import { declare, IMPORT, STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { CHARACTER, lineComment, text } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf, textAt, tokenAt } from "../scan/tokens.mjs";
import { headOf, unquoted } from "../statement-text.mjs";
var MODIFIERS = words('pub export extern inline noinline threadlocal comptime packed "');
var CONTAINERS = words("struct enum union opaque");
var NEXT_STRING_LINE = /\n[ \t]*\\\\/y;
var LINES_STRING = text("\\\\", (cursor, at) => {
  let end = cursor.lineEnd(at);
  while (matchesAt(NEXT_STRING_LINE, cursor.text, end)) end = cursor.lineEnd(end + 1);
  return end;
});
function continues(layout, first, last, next) {
  if (layout.lastChar(last) === SEMICOLON) return false;
  return layout.indents[next] > layout.indents[first] || /^(?:else\b|\{)/.test(layout.code(next));
}
function nameAt(statement, at) {
  const { tokens } = statement;
  return unquoted(statement, tokenAt(tokens, textAt(tokens, at) === "@" ? at + 1 : at));
}
function containerAt(tokens, at) {
  const keyword = /^(?:extern|packed)$/.test(textAt(tokens, at)) ? at + 1 : at;
  return CONTAINERS.has(textAt(tokens, keyword)) ? tokens[indexOf(tokens, "{", keyword)] : void 0;
}
function readVariable(statement, at) {
  const { tokens } = statement;
  const name = nameAt(statement, at + 1);
  const value = indexOf(tokens, "=") + 1;
  if (/^@(?:import|cImport)\(/.test(headOf(statement, value))) return IMPORT;
  const opener = containerAt(tokens, value);
  if (opener) return { role: "type", name, opener };
  const isErrorSet = textAt(tokens, value) === "error" && textAt(tokens, value + 1) === "{";
  if (isErrorSet) return { role: "record", name, opener: tokens[value + 1] };
  return { role: statement.end > statement.line ? "holder" : "member", name };
}
function read(statement) {
  const { tokens, scope } = statement;
  let at = 0;
  while (MODIFIERS.has(textAt(tokens, at))) at++;
  const keyword = textAt(tokens, at);
  const last = tokens[tokens.length - 1];
  const body = last.text === "{" ? last : void 0;
  if (keyword === "fn" && textAt(tokens, at + 1) !== "(") {
    const makesType = textAt(tokens, tokens.length - 2) === "type";
    return { role: body && makesType ? "namespace" : "function", name: nameAt(statement, at + 1), opener: body };
  }
  if (keyword === "test" && body) {
    return { role: "function", name: tokens.length > 2 ? nameAt(statement, at + 1) : "test", opener: body };
  }
  if (keyword === "const" || keyword === "var") return readVariable(statement, at);
  if (keyword === "usingnamespace") return IMPORT;
  const returned = keyword === "return" && scope.kind === "top" && containerAt(tokens, at + 1);
  if (returned) return { role: "holder", opener: returned };
  const isField = tokenAt(tokens, at).isWord && ":,=".includes(textAt(tokens, at + 1)) && scope.kind !== "data";
  return isField ? declare("member", tokens[at]) : STATEMENT;
}
var outline = code({
  syntax: { literals: [lineComment("//"), LINES_STRING, quoted('"'), CHARACTER] },
  continues,
  read,
  docs: "lines"
});
export {
  outline
};
