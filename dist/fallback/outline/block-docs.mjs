// src/outline/block-docs.ts
import { lineRange } from "../text/source.mjs";
function withBlockDocs(outliner, opening, markup) {
  return (source) => {
    const outline = outliner(source);
    function docOf(entry) {
      let first = 0;
      for (let line = entry.start - 1; line > 0 && !outline.isCode(line); line--) {
        if (opening.test(source.line(line))) first = line;
      }
      if (first === 0) return outline.docOf?.(entry) ?? [];
      return lineRange(first, entry.start - 1).filter((line) => !markup?.test(source.line(line)));
    }
    return { ...outline, docOf };
  };
}
export {
  withBlockDocs
};
