// src/skeleton/docs.ts
import { hasWords } from "./draft.mjs";
var NO_PROSE = /^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/;
function proseOf({ source, outline, selection }, entry, most) {
  const lines = selection.has(entry.line) && outline.docOf?.(entry) || [];
  const prose = [];
  for (let i = 0; i < lines.length && prose.length < most; i++) {
    if (hasWords(source, lines[i]) && !NO_PROSE.test(source.line(lines[i]))) prose.push(lines[i]);
  }
  return prose;
}
export {
  proseOf
};
