// Which lines of a doc comment are worth showing.
import type { Entry } from '../outline/outline.ts';
import { type Draft, hasWords } from './draft.ts';

/** A comment line that is only a tag or a note to a tool. */
const NO_PROSE =
  /^\W*(?:<\/?\w+>\W*$|eslint-|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$)/;

/** The first lines with words in the doc comment of an entry that is shown. */
export function proseOf({ source, outline, selection }: Draft, entry: Entry, most: number): number[] {
  const lines = (selection.has(entry.line) && outline.docOf?.(entry)) || [];
  const prose: number[] = [];
  for (let i = 0; i < lines.length && prose.length < most; i++) {
    if (hasWords(source, lines[i]) && !NO_PROSE.test(source.line(lines[i]))) prose.push(lines[i]);
  }
  return prose;
}
