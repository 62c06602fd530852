// src/outline/code/tests.ts
import { matchAt } from "../../text/chars.mjs";
import { textAt, tokenAt } from "../scan/tokens.mjs";
import { words } from "./grammar.mjs";
var SUITES = words(
  "describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpec"
);
var TESTS = words("it fit xit test specify scenario should bench property Run");
var TITLE = /\(?\s*(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y;
function titleAt(text, { at }) {
  return matchAt(TITLE, text, at)?.[2];
}
function isSuite(word) {
  return SUITES.has(word);
}
function isTest(word) {
  return TESTS.has(word);
}
function readTest({ layout, tokens, line, end }) {
  const last = tokens[tokens.length - 1];
  const hasBlock = last.text === "{" || last.text === "do" || last.text === "|" && layout.code(end).includes(" do ");
  const call = textAt(tokens, 1) === "." ? 2 : 0;
  const word = textAt(tokens, call);
  const opener = last.text === "{" ? last : tokenAt(tokens, call + 1).group?.inner && tokens[call];
  if (word === '"' && last.group && /^(should|must|can|when|in|-|\{)$/.test(textAt(tokens, 1))) {
    const isLeaf = textAt(tokens, tokens.length - 2) === "in" || tokens.length === 2;
    return { role: isLeaf ? "function" : "suite", name: titleAt(layout.text, tokens[0]), opener };
  }
  if (!SUITES.has(word) && !TESTS.has(word)) return void 0;
  const name = titleAt(layout.text, tokenAt(tokens, call + 1));
  if (hasBlock ? textAt(tokens, call + 1) === "=" : name === void 0 || end === line) return void 0;
  return { role: SUITES.has(word) ? "suite" : "function", name: name ?? textAt(tokens, call + 1), opener };
}
export {
  isSuite,
  isTest,
  readTest,
  titleAt
};
