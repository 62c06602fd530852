// src/outline/code/endings.ts
import {
  AMPERSAND,
  BAR,
  CLOSE_BRACE,
  COLON,
  COMMA,
  DOT,
  EQUALS,
  GREATER,
  OPEN_BRACE,
  PLUS,
  QUESTION,
  SEMICOLON
} from "../../text/chars.mjs";
import { BLANK, DIRECTIVE } from "../scan/layout.mjs";
function hasLineBetween(layout, last, next, kind) {
  for (let line = last + 1; line < next; line++) if (layout.kinds[line] === kind) return true;
  return false;
}
function untilSemicolon(layout, first, last, next, scope) {
  const ending = layout.lastChar(last);
  if (ending === SEMICOLON || ending === OPEN_BRACE) return false;
  const opening = layout.firstChar(next);
  const isDeeper = layout.indents[next] > layout.indents[first];
  if (ending === COMMA) return isDeeper || opening === GREATER || scope.kind !== "list" && scope.kind !== "data";
  if (opening === OPEN_BRACE) return ending !== CLOSE_BRACE || layout.groups[next] !== void 0;
  if (ending === CLOSE_BRACE) return opening === COMMA || opening === DOT || opening === EQUALS;
  return isDeeper || !hasLineBetween(layout, last, next, BLANK);
}
function untilLineBreak(layout, first, last, next) {
  const ending = layout.lastChar(last);
  if (ending === SEMICOLON) return false;
  const isDeeper = layout.indents[next] > layout.indents[first];
  if (ending === COMMA) return isDeeper || layout.firstChar(next) === GREATER;
  switch (layout.firstChar(next)) {
    case OPEN_BRACE:
      return ending !== CLOSE_BRACE;
    case DOT:
      return isDeeper || ending === CLOSE_BRACE;
    case QUESTION:
    case COLON:
    case EQUALS:
    case GREATER:
    case BAR:
    case AMPERSAND:
      return true;
  }
  if (ending === EQUALS || ending === BAR || ending === AMPERSAND) return true;
  if (ending === PLUS || ending === CLOSE_BRACE) return isDeeper && ending === PLUS;
  return isDeeper && !hasLineBetween(layout, last, next, BLANK) && !hasLineBetween(layout, last, next, DIRECTIVE);
}
export {
  untilLineBreak,
  untilSemicolon
};
