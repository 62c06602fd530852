// src/outline/code/nested.ts
import { matchesAt } from "../../text/chars.mjs";
import { indexOf, textAt } from "../scan/tokens.mjs";
var FACTORY_LINES = 40;
function returnedClass(start) {
  return ({ text, from }, line, first, last) => last - first >= FACTORY_LINES && matchesAt(start, text, from[line]);
}
function withAnonymousClass({ tokens, scope }, field, keyword) {
  const value = indexOf(tokens, "=") + 1;
  if (scope.kind === "local" || textAt(tokens, value) !== keyword) return field;
  const brace = indexOf(tokens, "{", value);
  const isClass = tokens[brace]?.group && textAt(tokens, brace - 1) !== "[";
  return isClass ? { ...field, role: "holder", opener: tokens[brace] } : field;
}
export {
  returnedClass,
  withAnonymousClass
};
