// src/outline/code/script-values.ts
import { matchAt } from "../../text/chars.mjs";
import { pastGenerics, textAt, tokenAt, tokenize, tokensInside } from "../scan/tokens.mjs";
var MAX_WRAPPING = 4;
var TYPE_FOLLOWS = /* @__PURE__ */ new Set([":", "|", "&", "=>", "?", "is", "keyof", "extends", "readonly"]);
var RETURNED = /=>\s*(?:\(\s*\{|(class)\s)/y;
var STORE = /\(set, _?get\b|\(\s*\(set\)|^(?:create|define)\w*Store\b/;
var STORE_HEAD_LENGTH = 400;
function bodyAfter(tokens, at) {
  for (let index = at + 1; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text } = tokens[index];
    if (text === "{" && !TYPE_FOLLOWS.has(tokens[index - 1].text)) return tokens[index];
    if (text === ";") break;
  }
  return void 0;
}
function arrowAfter(tokens, parameters) {
  let arrow = parameters + 1;
  if (textAt(tokens, arrow) === ":" && tokens[parameters].text === "(") {
    while (arrow < tokens.length && tokens[arrow].text !== "=>" && tokens[arrow].text !== ",") {
      arrow = Math.max(arrow + 1, pastGenerics(tokens, arrow));
    }
  }
  if (textAt(tokens, arrow) !== "=>") return void 0;
  const body = tokenAt(tokens, arrow + 1);
  const curried = body.isWord || body.text === "(" ? arrowAfter(tokens, arrow + 1) : void 0;
  return curried ?? (body.text === "{" ? body : tokens[arrow]);
}
function functionAt(layout, tokens, at, wrapping = 0) {
  const start = pastGenerics(tokens, textAt(tokens, at) === "async" && textAt(tokens, at + 1) !== "=>" ? at + 1 : at);
  const token = tokenAt(tokens, start);
  if (token.text === "function") {
    const body = bodyAfter(tokens, start);
    return body && isCalledOrAccessed(tokens, tokens.indexOf(body) + 1) ? void 0 : body;
  }
  if (!token.isWord && token.text !== "(") return void 0;
  const arrow = arrowAfter(tokens, start);
  if (arrow || token.isWord || wrapping >= MAX_WRAPPING || isCalledOrAccessed(tokens, start + 1)) return arrow;
  return functionAt(layout, tokensInside(layout, token), 0, wrapping + 1);
}
function isCalledOrAccessed(tokens, after) {
  return textAt(tokens, after) === "(" || textAt(tokens, after) === ".";
}
function callbackIn(layout, tokens, at, wrapping = 0) {
  let call = -1;
  for (let index = at; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text } = tokens[index];
    if (text === "," || text === ";" || text === "as") break;
    if (text === "(" && index > at) call = index;
  }
  if (call < 0 || wrapping >= MAX_WRAPPING) return void 0;
  const inside = tokensInside(layout, tokens[call]);
  for (let index = 0; index < inside.length; index++) {
    if (index > 0 && inside[index - 1].text !== ",") continue;
    const body = functionAt(layout, inside, index) ?? callbackIn(layout, inside, index, wrapping + 1);
    if (body) return body;
  }
  return void 0;
}
function readFunctionValue(statement, value, found) {
  const { layout, tokens, line, end } = statement;
  const { opener } = found;
  if (!opener || end === line) return found;
  if (opener.text === "{") {
    const { at } = tokens[value];
    const isStore = opener.at - at < STORE_HEAD_LENGTH && STORE.test(layout.text.slice(at, opener.at));
    return isStore ? { ...found, role: "suite" } : found;
  }
  const returned = matchAt(RETURNED, layout.text, opener.at);
  if (!returned) return found;
  if (!returned[1]) return { ...found, role: "factory" };
  return { ...found, role: "type", opener: bodyAfter(tokenize(layout, opener.line, opener.end, layout.to[end]), 0) };
}
export {
  bodyAfter,
  callbackIn,
  functionAt,
  readFunctionValue
};
