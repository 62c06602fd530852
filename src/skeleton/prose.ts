// Reads a comment as prose: which of its lines say something, and where it can stop without cutting a sentence.
import { hasLetters } from '../text/chars.ts';
import type { Source } from '../text/source.ts';

/** Of a longer line only the two ends are matched, so that no pattern meets a huge one. */
const MATCHED_LENGTH = 200;
const COMMENT_MARK = /^\s*(?:\/\/[/!]?|\/\*[*!]?|\*|#+'?|--+|[ru]?(?:"""|'''))?\s*/i;
/** A line that is only a tag, a quote or a note to a tool. */
const NO_PROSE =
  /^\W*(?:<\/?\w+>\W*$|eslint[- ]|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$|(?:module|type)?doc +(?:~\w)?"{3}\s*$)/;
/** A full stop, with any brackets, quotes or tags that close after it. */
const SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?。！？](?:[\s"'`)\]*/]|<\/\w+>)*$/;
/** A paragraph that ends in one of these goes on in the next. */
const GOES_ON = /[:,]\s*$/;
/** A line that starts a part of its own, such as `@param`, `:returns:` or `Args:`. */
const NEW_PART =
  /^(?:[@\\](?!(?:ref|link|[acp])\b)[a-z]|:[a-z][\w ]*:(?!`)|<(?:p|param|typeparam|returns|remarks|exception)\b|- (?:[Pp]arameters?|[Rr]eturns|[Tt]hrows)\b|[A-Z]\w+:\s*$)/;

/** The start of a line, less its comment mark. */
export function wordsOf(source: Source, line: number): string {
  return source.line(line).slice(0, MATCHED_LENGTH).replace(COMMENT_MARK, '');
}

export function isProse(source: Source, line: number): boolean {
  const words = wordsOf(source, line);
  return (hasLetters(words, 0, words.length) || /\d/.test(words)) && !NO_PROSE.test(words);
}

/**
 * The first sentence of a comment. Lines are shown whole, so if another sentence starts on its last line, that one
 * comes too. Gives nothing if this takes more than `maxLines`.
 */
export function firstSentenceOf(source: Source, comment: readonly number[], maxLines: number): number[] {
  const lines: number[] = [];
  for (const [i, line] of comment.entries()) {
    if (!isProse(source, line)) continue;
    if (lines.push(line) > maxLines) return [];
    const ending = source.line(line).slice(-MATCHED_LENGTH);
    const next = comment[i + 1];
    const endsParagraph = next === undefined || !isProse(source, next) || NEW_PART.test(wordsOf(source, next));
    if (SENTENCE_END.test(ending) || (endsParagraph && !GOES_ON.test(ending))) break;
  }
  return lines;
}
