// src/outline/languages/gemfile-lock.ts
import { matchAt } from "../../text/chars.mjs";
import { entryAt } from "../outline.mjs";
var LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;
function outline({ text, starts, count }) {
  const definitions = [];
  for (let line = 1; line <= count; line++) {
    const found = matchAt(LOCKED_GEM, text, starts[line]);
    if (found) definitions.push(entryAt(found[1] ?? found[2], found[1] ? 0 : 1, line));
  }
  return { definitions, members: [], imports: [], isCode: () => false };
}
export {
  outline
};
