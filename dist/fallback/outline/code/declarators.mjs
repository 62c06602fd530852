// src/outline/code/declarators.ts
import { isDigit } from "../../text/chars.mjs";
import { indexOf, pastAnnotation, pastGenerics, textAt, tokenAt, tokensInside } from "../scan/tokens.mjs";
import {
  ANNOTATION,
  declare,
  IMPORT,
  STATEMENT,
  words
} from "./grammar.mjs";
import { pastPrefix } from "./prefixes.mjs";
import { readTitledCall, titleAt } from "./tests.mjs";
var CONTROL = words(
  "if else for foreach while do switch case return throw try catch finally goto break continue yield await assert lock static_assert _Static_assert"
);
var NOT_A_NAME = words(
  "__attribute__ __attribute __declspec alignas _Alignas decltype typeof typeof_unqual __typeof__ __typeof_unqual__ _BitInt noexcept throw requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsafe new void int char const"
);
var AFTER_A_NAME = words("final trivially_relocatable_if_eligible replaceable_if_eligible");
var MACRO = /^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/;
var TEST_MACRO = /^(?:[A-Z]+_)*(?:TEST(?:_F|_P|_CASE)?|SCENARIO)$/;
var isMacro = (word) => MACRO.test(word);
function qualifiedName(tokens, index) {
  let name = tokens[index].text;
  let at = index - 1;
  if (textAt(tokens, at) === "~") name = `${tokens[at--].text}${name}`;
  while (textAt(tokens, at) === "::") {
    if (textAt(tokens, --at) === ">") while (at >= 0 && tokens[at--].text !== "<") ;
    name = `${textAt(tokens, at--)}.${name}`;
  }
  return name;
}
function functionName({ layout, tokens }, index) {
  const { text, end } = tokens[index];
  const next = tokenAt(tokens, index + 1);
  if (text === "operator") {
    const parameters = tokenAt(tokens, indexOf(tokens, "(", index + 2));
    return qualifiedName(tokens, index) + layout.text.slice(end, Math.max(end, parameters.at)).trimEnd();
  }
  if (next.text !== "(" || !TEST_MACRO.test(text)) return qualifiedName(tokens, index);
  const names = tokensInside(layout, next).flatMap((token) => token.isWord ? token.text : []);
  return titleAt(layout.text, next) ?? (names.join(".") || text);
}
function bodyOf(tokens, from) {
  for (let index = from; index < tokens.length; index++) {
    const { text } = tokens[index];
    const next = textAt(tokens, index + 1);
    if (text === "=>" || text === "{" && next !== "," && next !== "{") return tokens[index];
    if (text === ";" && next !== "{") break;
  }
  return void 0;
}
function partsOf(statement, from, { types, isC }) {
  const { tokens } = statement;
  const parts = { keyword: -1, callable: -1, macro: -1, lastWord: -1, stop: from };
  for (let index = from; index < tokens.length; parts.stop = ++index) {
    const { text, isWord } = tokens[index];
    if (text === "=" || text === "{" || text === ";" || text === "=>") break;
    if (text === ":" && parts.keyword >= 0) break;
    if (text === "@" && textAt(tokens, index + 1) !== "interface") index = pastAnnotation(tokens, index) - 1;
    else if (text === "<") index = pastGenerics(tokens, index) - 1;
    if (!isWord) continue;
    let next = pastGenerics(tokens, index + 1);
    if (isC && textAt(tokens, next) === "[" && statement.layout.text[tokens[next].at + 1] === "[") next++;
    if (types.has(text) && parts.keyword < 0 && (isC || tokenAt(tokens, index + 1).isWord)) {
      parts.keyword = index;
      if (!isC) break;
    } else if (text === "operator" && indexOf(tokens, "(", index) > 0) {
      parts.callable = index;
      break;
    } else if (textAt(tokens, next) !== "(" || NOT_A_NAME.has(text) || startsDeclarator(statement, next)) {
      if (!NOT_A_NAME.has(text)) parts.lastWord = index;
    } else if (isC && (isMacro(text) || isDigit(statement.layout.text.charCodeAt(tokens[next].at + 1)))) {
      parts.macro = index;
    } else {
      parts.callable = index;
      break;
    }
  }
  return parts;
}
function startsDeclarator({ tokens, layout }, index) {
  const next = textAt(tokens, index + 1);
  return (next === "(" || next === "[") && /^\(\s*(\w+\s*)?[*^&)]/.test(layout.text.substr(tokens[index].at, 80));
}
function typeName(tokens, keyword, brace, { types, isC }) {
  let name = keyword + 1;
  if (types.has(textAt(tokens, name))) name++;
  if (textAt(tokens, name) === ":") return tokens[keyword];
  for (let next = name + 1; isC && next < brace && !":<".includes(tokens[next].text); next++) {
    if (tokens[next].isWord && !AFTER_A_NAME.has(tokens[next].text) && !isMacro(tokens[next].text)) name = next;
  }
  return name === brace ? tokens[keyword] : tokenAt(tokens, name);
}
function dottedName(tokens, first) {
  let name = first.text;
  for (let dot = tokens.indexOf(first) + 1; textAt(tokens, dot) === "."; dot += 2)
    name += `.${textAt(tokens, dot + 1)}`;
  return name;
}
function innerName({ layout, tokens }, from) {
  const parens = tokens[indexOf(tokens, "(", from)];
  return parens && tokensInside(layout, parens).findLast((token) => token.isWord);
}
function readFunction(statement, from, name) {
  const { tokens, scope } = statement;
  const opener = bodyOf(tokens, name + 1);
  const isCall = name === from || ".->".includes(textAt(tokens, name - 1)) || textAt(tokens, name - 1) === "new";
  if (scope.kind === "local" || scope.kind === "data") {
    if (!opener || isCall && textAt(tokens, name - 1) !== ">") return STATEMENT;
  } else if (name === from && isMacro(tokens[name].text)) {
    const declares = opener !== void 0 || scope.kind === "type" && indexOf(tokens, ";") > 0;
    if (scope.kind === "list" || !declares) return declare("member", tokens[name]);
  }
  return { role: "function", name: functionName(statement, name), line: tokens[name].line, opener };
}
function declaratorReader({
  types,
  imports: importWords,
  isC = false
}) {
  const imports = words(importWords);
  const rules = { types: new Map(Object.entries(types)), isC };
  return (statement) => {
    const { tokens, scope } = statement;
    const from = pastPrefix(tokens);
    if (from >= tokens.length) return ANNOTATION;
    const first = tokens[from].text;
    if (CONTROL.has(first) || first === "{") return STATEMENT;
    const isAlias = isC && (first === "concept" || imports.has(first)) && textAt(tokens, from + 2) === "=";
    if (isAlias) return declare("function", tokens[from + 1], first === "concept" ? bodyOf(tokens, from) : void 0);
    if (imports.has(first)) return scope.kind === "local" ? STATEMENT : IMPORT;
    if (isC && first === "export" && textAt(tokens, from + 1) === "{")
      return { role: "holder", opener: tokens[from + 1] };
    const titled = statement.end > statement.line ? readTitledCall(statement, from) : void 0;
    if (titled) return titled;
    const { keyword, callable, macro, lastWord, stop } = partsOf(statement, from, rules);
    const brace = indexOf(tokens, "{", stop);
    const isTypedef = isC && (first === "typedef" || textAt(tokens, from + 1) === "typedef");
    if (keyword >= 0 && callable < 0 && (!isC || brace >= 0 && textAt(tokens, stop) !== "=")) {
      const role = types[tokens[keyword].text];
      const name2 = typeName(tokens, keyword, brace, rules);
      const alias = isTypedef ? tokens.slice(brace).find((token) => token.isWord && !/^__/.test(token.text)) : void 0;
      const text = role === "namespace" ? dottedName(tokens, name2) : name2.text;
      return { role, name: text, line: name2.line, opener: tokens[brace], alias };
    }
    if (isTypedef) {
      const name2 = callable >= 0 ? tokens[callable] : innerName(statement, from) ?? tokenAt(tokens, lastWord);
      return declare(brace < 0 ? "function" : "record", name2, tokens[brace]);
    }
    if (first === "extern" && textAt(tokens, from + 2) === "{") return { role: "holder", opener: tokens[from + 2] };
    if (first === "friend" && callable < 0) return STATEMENT;
    if (callable >= 0) return readFunction(statement, from, callable);
    const stopsAt = textAt(tokens, stop);
    const endsWithMacro = lastWord < macro || macro > from && isMacro(tokens[lastWord].text);
    const isPrototype = endsWithMacro && (stopsAt !== "=" || macro === from);
    if (macro >= 0 && (stopsAt === "{" || isPrototype)) return readFunction(statement, from, macro);
    const parens = indexOf(tokens, "(", from);
    const name = parens >= 0 && parens < stop && textAt(tokens, parens + 1) === "(" && innerName(statement, from);
    if (name)
      return declare(
        /[*^]/.test(statement.layout.text.slice(tokens[parens].at, name.at)) ? "member" : "function",
        name,
        tokens[brace]
      );
    if (lastWord < 0 || stopsAt === "{" && first === "static" && stop === from + 1) return STATEMENT;
    const isAccessor = stopsAt === "{" && !isC && scope.kind === "type" && tokens[stop].group !== void 0;
    return isAccessor ? declare("function", tokens[lastWord], tokens[stop]) : declare("member", tokens[lastWord]);
  };
}
export {
  declaratorReader,
  isMacro
};
