// src/skeleton/prose.ts
import { hasLetters } from "../text/chars.mjs";
var MATCHED_LENGTH = 200;
var COMMENT_MARK = /^\s*(?:\/\/[/!]?|\/\*[*!]?|\*|#+'?|--+|[ru]?(?:"""|'''))?\s*/i;
var NO_PROSE = /^\W*(?:<\/?\w+>\W*$|eslint[- ]|biome-ignore|prettier-|@ts-|noinspection|NOLINT|type: ignore|pylint|rubocop|swiftlint|stylelint|shellcheck|\$FlowFixMe|[ru]["']+$|(?:module|type)?doc +(?:~\w)?"{3}\s*$)/;
var SENTENCE_END = /(?<!\b(?:e\.g|i\.e|vs|cf))[.!?\u3002\uff01\uff1f](?:[\s"'`)\]*/]|<\/\w+>)*$/;
var GOES_ON = /[:,]\s*$/;
var NEW_PART = /^(?:[@\\](?!(?:ref|link|[acp])\b)[a-z]|:[a-z][\w ]*:(?!`)|<(?:p|param|typeparam|returns|remarks|exception)\b|- (?:[Pp]arameters?|[Rr]eturns|[Tt]hrows)\b|[A-Z]\w+:\s*$)/;
function wordsOf(source, line) {
  return source.line(line).slice(0, MATCHED_LENGTH).replace(COMMENT_MARK, "");
}
function isProse(source, line) {
  const words = wordsOf(source, line);
  return (hasLetters(words, 0, words.length) || /\d/.test(words)) && !NO_PROSE.test(words);
}
function firstSentenceOf(source, comment, maxLines) {
  const lines = [];
  for (const [i, line] of comment.entries()) {
    if (!isProse(source, line)) continue;
    if (lines.push(line) > maxLines) return [];
    const ending = source.line(line).slice(-MATCHED_LENGTH);
    const next = comment[i + 1];
    const endsParagraph = next === void 0 || !isProse(source, next) || NEW_PART.test(wordsOf(source, next));
    if (SENTENCE_END.test(ending) || endsParagraph && !GOES_ON.test(ending)) break;
  }
  return lines;
}
export {
  firstSentenceOf,
  isProse,
  wordsOf
};
