// src/outline/languages/astro.ts
import { lineAt } from "../../text/source.mjs";
import { HTML, pageOf } from "../markup/page.mjs";
import { entryAt, TOP_LEVEL } from "../outline.mjs";
var RULES = { dialect: { ...HTML, code: "attributes" }, script: "typescript" };
var FENCE = /^---[ \t]*\r?$/gm;
function outline(source) {
  const [opening, closing] = source.text.matchAll(FENCE);
  if (!closing || source.text.slice(0, opening.index).trim() !== "") return pageOf(source, RULES);
  const [from, to] = [opening.index + 3, closing.index];
  const [first, last] = [lineAt(source, from), lineAt(source, to)];
  const fence = entryAt("container", "frontmatter", TOP_LEVEL, first, last);
  const page = pageOf(source, RULES, to);
  return {
    ...page,
    definitions: [fence, ...page.definitions],
    embedded: [
      { language: "typescript", text: source.text.slice(from, to), first, last, depth: 1, isDetail: false },
      ...page.embedded
    ]
  };
}
export {
  outline
};
