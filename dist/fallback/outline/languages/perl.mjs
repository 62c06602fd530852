// src/outline/languages/perl.ts
import { CLOSE_BRACE, OPEN_BRACE } from "../../text/chars.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { indexOf, textAt, tokenAt, tokenize } from "../scan/tokens.mjs";
import { headOf, unquoted } from "../statement-text.mjs";
import { PERL_LITERALS } from "./perl-literals.mjs";
var SUB = /^(?:(?:my|our|state|async) +)?(?:sub|method|fun)\s+([\w:]+)/;
var PACKAGE = /^(?:package|class|role)$/;
var VARIABLE = /^(?:(?:my|our|state|field|Readonly\S*|const) +)+\(?\s*[$@%]([\w:]+)/;
var DECLARED = /^(?:use constant|has)\b[\s({['"+]*(\w*)/;
var IMPORTS = /^(?:use|no|require|extends|with)\s/;
var TARGET_TOKENS = 16;
function packageEnd({ layout, end }) {
  const { count } = layout.source;
  let last = end;
  for (let next = layout.nextCode(last + 1, count); next <= count; next = layout.nextCode(last + 1, count)) {
    if (/^(?:package\s|class\s|role\s|\})/.test(layout.code(next))) break;
    last = layout.reach(next, count);
  }
  return last;
}
function readPackage(statement) {
  const opener = statement.tokens[indexOf(statement.tokens, "{")];
  const isBlock = opener === statement.tokens[0];
  const tokens = isBlock ? tokenize(statement.layout, opener.line, opener.at + 1, statement.layout.to[opener.line]) : statement.tokens;
  if (!PACKAGE.test(textAt(tokens, 0)) || !tokenAt(tokens, 1).isWord) return void 0;
  const name = /^[\w:]*/.exec(headOf({ ...statement, tokens }, 1))?.[0];
  return { role: "namespace", name, line: tokens[1].line, opener, end: opener ? void 0 : packageEnd(statement) };
}
function continues(layout, first, last, next, scope) {
  const startsBlock = layout.lastChar(last) === CLOSE_BRACE && layout.firstChar(next) === OPEN_BRACE;
  return !startsBlock && untilSemicolon(layout, first, last, next, scope);
}
function readBoundSub(statement) {
  const { tokens } = statement;
  const sub = indexOf(tokens, "sub");
  if (sub < 2 || !/^=>?$/.test(tokens[sub - 1].text)) return void 0;
  const key = tokens[sub - 2];
  const name = key.isWord ? key.text.replace("$", "") : unquoted(statement, key);
  return { role: "function", name, opener: tokens[indexOf(tokens, "{", sub)] };
}
function read(statement) {
  const { tokens } = statement;
  const head = headOf(statement);
  const opener = tokens[indexOf(tokens, "{")];
  const sub = SUB.exec(head)?.[1];
  if (sub) return { role: "function", name: sub, opener };
  const found = readPackage(statement);
  if (found) return found;
  const declared = DECLARED.exec(head);
  if (declared) return { role: "member", name: declared[1] };
  if (IMPORTS.test(head)) return IMPORT;
  const bound = readBoundSub(statement);
  if (bound) return bound;
  const variable = VARIABLE.exec(head)?.[1];
  return variable ? { role: statement.end > statement.line ? "holder" : "member", name: variable } : STATEMENT;
}
var outline = code({
  syntax: { literals: PERL_LITERALS },
  continues,
  read,
  contents: ({ layout, tokens }, { open }) => {
    const isValue = tokens.slice(0, TARGET_TOKENS).some(({ text, at }) => at < open && /^=>?$/.test(text));
    return layout.text[open] === "{" && !isValue ? "block" : "data";
  },
  docs: "any"
});
export {
  outline
};
