// src/outline/scan/tokens.ts
import { BANG, COLON, DASH, EQUALS, GREATER, LESS, SPACE } from "../../text/chars.mjs";
import { LITERAL, NO_MATCH, OPENER, WORD } from "./cursor.mjs";
import { CODE, CONTINUED } from "./layout.mjs";
var NONE = { text: "", at: 0, end: 0, line: 0, isWord: false, group: void 0, reach: 0 };
var MAX_TOKENS = 4e3;
function tokenAt(tokens, index) {
  return index >= 0 && index < tokens.length ? tokens[index] : NONE;
}
function textAt(tokens, index) {
  return index >= 0 && index < tokens.length ? tokens[index].text : "";
}
function indexOf(tokens, text, from = 0) {
  for (let index = from; index < tokens.length; index++) if (tokens[index].text === text) return index;
  return -1;
}
function pastGenerics(tokens, index) {
  const { reach } = tokenAt(tokens, index);
  return index + reach > tokens.length ? index + 1 : index + reach;
}
function pastAnnotation(tokens, index) {
  let next = index + 2;
  const touches = () => tokenAt(tokens, next).at === tokenAt(tokens, next - 1).end;
  while (touches() && (textAt(tokens, next) === "." || textAt(tokens, next) === ":")) next += 2;
  if (touches()) next = pastGenerics(tokens, next);
  while (touches() && (textAt(tokens, next) === "(" || textAt(tokens, next) === "[")) next++;
  return Math.min(next, tokens.length);
}
function operatorLength(code, next) {
  if (next === GREATER) return code === EQUALS || code === DASH ? 2 : 1;
  if (next === EQUALS) return code === EQUALS || code === BANG || code === LESS ? 2 : 1;
  return code === COLON && next === COLON ? 2 : 1;
}
function codeEnd({ kinds, to }, line, limit) {
  return kinds[line] === CODE || kinds[line] === CONTINUED ? Math.min(to[line], limit) : 0;
}
function tokenize(layout, firstLine, from, to) {
  const { text, cursor } = layout;
  const { starts, count } = layout.source;
  const { classes } = cursor.lexicon;
  const tokens = [];
  let openAngles;
  let line = firstLine;
  let at = from;
  let lineEnd = codeEnd(layout, line, to);
  while (tokens.length < MAX_TOKENS) {
    if (at >= lineEnd) {
      if (at >= to || ++line > count || starts[line] >= to) break;
      if (at < layout.from[line]) at = layout.from[line];
      lineEnd = codeEnd(layout, line, to);
      continue;
    }
    const code = text.charCodeAt(at);
    let end = at + 1;
    if (code <= SPACE) {
      at = end;
      continue;
    }
    const role = classes[code];
    const literalEnd = role & LITERAL ? cursor.literalEnd(at) : NO_MATCH;
    let group;
    if (literalEnd !== NO_MATCH) {
      end = literalEnd;
      if (end > to) cursor.giveUp(to, end);
      if (cursor.literal?.kind === "text") tokens.push({ text: '"', at, end, line, isWord: false, group, reach: 0 });
    } else if (role & OPENER) {
      for (group = layout.groups[line]; group !== void 0 && group.open < at; ) group = group.inner;
      if (group?.open !== at) group = void 0;
      end = group ? group.close + 1 : cursor.groupEnd(at, layout.to[line]);
      tokens.push({ text: text[at], at, end, line, isWord: false, group, reach: 0 });
      if (group) {
        line = group.endLine;
        lineEnd = codeEnd(layout, line, to);
      }
    } else if (role & WORD) {
      while (end < to && classes[text.charCodeAt(end)] & WORD) end++;
      tokens.push({ text: text.slice(at, end), at, end, line, isWord: true, group, reach: 0 });
    } else {
      end = at + operatorLength(code, text.charCodeAt(end));
      const operator = end === at + 1 ? text[at] : text.slice(at, end);
      const reach = code === LESS && end === at + 1 ? 1 : 0;
      tokens.push({ text: operator, at, end, line, isWord: false, group, reach });
      if (reach) {
        openAngles ??= [];
        openAngles.push(tokens.length - 1);
      }
      const opened = code === GREATER ? openAngles?.pop() : void 0;
      if (opened !== void 0) tokens[opened].reach = tokens.length - opened;
    }
    at = end < lineEnd && text.charCodeAt(end) === SPACE ? end + 1 : end;
  }
  cursor.heredocs = void 0;
  return tokens;
}
function tokensInside(layout, { line, at, end }) {
  return tokenize(layout, line, at + 1, end - 1);
}
export {
  indexOf,
  pastAnnotation,
  pastGenerics,
  textAt,
  tokenAt,
  tokenize,
  tokensInside
};
