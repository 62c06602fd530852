// src/outline/code/nested.ts
import { matchesAt } from "../../text/chars.mjs";
var FACTORY_LINES = 40;
function returnedClass(start) {
  return ({ text, from }, line, first, last) => last - first >= FACTORY_LINES && matchesAt(start, text, from[line]);
}
export {
  returnedClass
};
