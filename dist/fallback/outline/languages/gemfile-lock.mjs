// src/outline/languages/gemfile-lock.ts
import { matchAt } from "../../text/chars.mjs";
import { lineRange } from "../../text/source.mjs";
import { entryAt, inside, TOP_LEVEL } from "../outline.mjs";
var LOCKED_GEM = /([A-Z][A-Z ]+)\r?$| {4}([\w.-]+) \(/my;
function sectionEnd({ text, starts, count }, title) {
  let end = title;
  while (end < count && text[starts[end + 1]] === " ") end++;
  return end;
}
function ownGems(source, definitions) {
  const list = definitions.find(({ name }) => name === "DEPENDENCIES");
  if (!list) return [];
  const requests = lineRange(list.line + 1, list.end);
  const wanted = new Set(requests.map((line) => /[\w.-]+/.exec(source.line(line))?.[0]));
  const gems = definitions.filter(({ name }) => wanted.has(name));
  return [...gems.map(({ line }) => [line]), ...requests.map((line) => [list.line, line])];
}
function outline(source) {
  const { text, starts, count } = source;
  let place = TOP_LEVEL;
  const definitions = [];
  for (let line = 1; line <= count; line++) {
    const found = matchAt(LOCKED_GEM, text, starts[line]);
    if (found?.[1]) {
      const section = entryAt("section", found[1], TOP_LEVEL, line, sectionEnd(source, line));
      definitions.push(section);
      place = inside(section);
    } else if (found) {
      definitions.push(entryAt("key", found[2], place, line));
    }
  }
  return { definitions, members: [], imports: [], highlights: () => ownGems(source, definitions), isCode: () => false };
}
export {
  outline
};
