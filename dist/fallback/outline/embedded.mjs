// src/outline/embedded.ts
import { Source } from "../text/source.mjs";
function sourceOf({ count }, stretches) {
  let line = 1;
  let kept = "";
  for (const { text, first, last } of stretches) {
    kept += "\n".repeat(first - line) + text;
    line = last;
  }
  const padded = new Source(kept + "\n".repeat(count + 1 - line));
  return padded.count > count ? new Source(padded.text.slice(0, padded.starts[count + 1])) : padded;
}
function withEmbedded(source, page, outliners) {
  const lists = { definitions: [...page.definitions], members: [...page.members], imports: [...page.imports] };
  const outlineByLine = new Array(source.count + 1).fill(page);
  const outlineByEntry = /* @__PURE__ */ new Map();
  for (const [language, outliner] of outliners) {
    const stretches = page.embedded?.filter((stretch) => stretch.language === language) ?? [];
    const outline = outliner(sourceOf(source, stretches));
    const stretchByLine = new Array(source.count + 1);
    for (const stretch of stretches) {
      stretchByLine.fill(stretch, stretch.first, stretch.last + 1);
      outlineByLine.fill(outline, stretch.first + 1, stretch.last);
    }
    const moved = /* @__PURE__ */ new Map();
    const deepened = (entry, depth) => {
      const known = moved.get(entry);
      if (known) return known;
      const copy = { ...entry, parent: entry.parent && deepened(entry.parent, depth), depth: depth + entry.depth };
      moved.set(entry, copy);
      outlineByEntry.set(copy, outline);
      return copy;
    };
    for (const list of ["definitions", "members", "imports"]) {
      for (const entry of outline[list]) {
        const stretch = stretchByLine[entry.line];
        if (!stretch) continue;
        lists[stretch.isDetail && list === "definitions" ? "members" : list].push(deepened(entry, stretch.depth));
      }
    }
  }
  const ownerOf = (entry) => outlineByEntry.get(entry) ?? page;
  return {
    ...lists,
    isCode: (line) => (outlineByLine[line] ?? page).isCode(line),
    docOf: (entry) => ownerOf(entry).docOf?.(entry) ?? [],
    endOf: (entry) => ownerOf(entry).endOf?.(entry) ?? entry.end,
    parametersOf: (entry) => ownerOf(entry).parametersOf?.(entry) ?? []
  };
}
export {
  withEmbedded
};
