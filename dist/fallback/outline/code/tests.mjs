// src/outline/code/tests.ts
import { matchAt, matchesAt } from "../../text/chars.mjs";
import { textAt, tokenAt, tokensInside } from "../scan/tokens.mjs";
import { LANDMARK, words } from "./grammar.mjs";
var SUITES = words(
  "describe fdescribe xdescribe context suite feature shared_examples shared_examples_for shared_context RSpec"
);
var TESTS = words("it fit xit test specify scenario should bench property Run");
var TITLED_SUITES = /^(?:[FPX]?(?:Describe(?:Table(?:Subtree)?)?|Context|When)|[fx]?(?:context|feature|[gG]iven|[wW]hen|[aA]nd)|Feature|Convey|(?:AND_)?(?:GIVEN|WHEN)|TEST_SUITE|[rR]oute|Group)$/;
var TITLED_TESTS = /^(?:[FPX]?(?:It|Specify)|[fx]?(?:test|should|scenario|expect|[tT]hen)|Scenario|(?:AND_)?THEN|SECTION|SUBCASE)$/;
var TABLE_ROW = /^[FPX]?Entry$/;
var HTTP_METHOD = /^(?:map)?(?:get|post|put|patch|delete|head|options|any|all)$|^(?:HandleFunc|webSocket)$/i;
var SEPARATORS = words(". :: ->");
var TITLE = /\(?\s*@?(["'`])((?:\\.|(?!\1)[^\\\n]){0,200})/y;
var CLOSURE = /\b(?:function|func|fn) ?\(|[=-]>\s*\{|\^ ?[({]/;
var ARGUMENTS_LENGTH = 600;
var SUBTEST = /(?:\w+\.Run|describe|context|it|Convey|SECTION|SUBCASE|GIVEN|(?:AND_)?(?:WHEN|THEN)) ?\( ?@?"/y;
function titleAt(text, { at }) {
  return matchAt(TITLE, text, at)?.[2];
}
function isSuite(word) {
  return SUITES.has(word);
}
function isTest(word) {
  return TESTS.has(word);
}
function isHttpMethod(word) {
  return HTTP_METHOD.test(word);
}
function startsSubtest({ text, from }, line) {
  return matchesAt(SUBTEST, text, from[line]);
}
function roleOf(word) {
  if (SUITES.has(word) || TITLED_SUITES.test(word)) return "suite";
  return TESTS.has(word) || TITLED_TESTS.test(word) || isHttpMethod(word) ? "function" : void 0;
}
function endsInBlock({ layout, tokens, end }) {
  const last = tokens.length - 1;
  const { text } = tokens[last];
  if (text === "{") return !/^(?:[:,]|=>)$/.test(textAt(tokens, last - 1));
  return text === "do" || text === "|" && layout.code(end).includes(" do ");
}
function holdsClosure({ text }, { at, end }) {
  return CLOSURE.test(text.slice(at, Math.min(end, at + ARGUMENTS_LENGTH)));
}
function blockOf(statement, index) {
  const { layout, tokens } = statement;
  const last = tokens[tokens.length - 1];
  if (tokens[index].text === '"') return endsInBlock(statement) ? last : void 0;
  const after = textAt(tokens, index + 2) === "config" ? index + 4 : index + 1;
  const mark = textAt(tokens, after);
  if (mark === "{" || mark === "do" || mark === ":" && tokens[after] === last) return tokens[after];
  return holdsClosure(layout, tokens[index]) ? tokens[index] : void 0;
}
function readCall(statement, word, index) {
  const { layout, tokens, scope } = statement;
  const name = titleAt(layout.text, tokens[index]);
  if (name === void 0) return void 0;
  const isInSuite = scope.kind === "local" && scope.parent?.kind === "container";
  const block = blockOf(statement, index);
  if (block && scope.inLongBody && statement.end === statement.line && isHttpMethod(word)) return { ...LANDMARK, name };
  const role = isInSuite && TABLE_ROW.test(word) ? "function" : block && roleOf(word);
  if (role || block === tokens[index] && scope.kind === "top") {
    const line = tokens[index].group ? tokenAt(tokensInside(layout, tokens[index]), 0).line : tokens[index].line;
    const opener = block ?? tokens[index];
    return { role: role ?? "function", name, line, opener: "({".includes(opener.text) ? opener : void 0 };
  }
  const isRoute = index > 1 && isHttpMethod(word) && (name.startsWith("/") || tokens[0].text === "Route");
  return isRoute && (scope.kind === "top" || isInSuite) ? { ...LANDMARK, name } : void 0;
}
function readTitledCall(statement, from = 0) {
  const { layout, tokens } = statement;
  let firstTitle;
  for (let index = from; tokenAt(tokens, index).isWord; index++) {
    const word = tokens[index].text;
    const next = textAt(tokens, index + 1);
    if (next === "(" || next === '"') {
      index++;
      firstTitle ??= titleAt(layout.text, tokens[index]);
      const group = word === "group" && blockOf(statement, index);
      if (group) return { role: "suite", name: firstTitle ?? word, opener: group.group && group };
      const found = readCall(statement, word, index);
      if (found) return found;
    }
    if (!SEPARATORS.has(textAt(tokens, ++index))) break;
  }
  return void 0;
}
function readStringSpec(statement) {
  const { layout, tokens } = statement;
  const last = tokens[tokens.length - 1];
  if (textAt(tokens, 1) === "(") return readCall(statement, titleAt(layout.text, tokens[0]) ?? "", 1);
  const verb = textAt(tokens, 2) === "config" ? 4 : 1;
  const isSpec = /^(?:should|Should|must|can|[wW]hen|in|ignore|[-{">])$/.test(textAt(tokens, verb));
  if (!isSpec || last.text !== "{") return void 0;
  const isLeaf = tokens[verb] === last || /^(?:in|ignore)$/.test(textAt(tokens, tokens.length - 2));
  const title = isLeaf && tokens.findLast(({ text }) => text === '"') || tokens[0];
  return { role: isLeaf ? "function" : "suite", name: titleAt(layout.text, title), opener: last };
}
function readUntitled(statement) {
  const { layout, tokens, line, end } = statement;
  const call = textAt(tokens, 1) === "." ? 2 : 0;
  const word = textAt(tokens, call);
  if (!SUITES.has(word) && !TESTS.has(word)) return void 0;
  const last = tokens[tokens.length - 1];
  const title = titleAt(layout.text, tokens.find(({ text }) => text === '"') ?? tokenAt(tokens, call + 1));
  const hasBlock = last.text === "{" || endsInBlock(statement);
  if (hasBlock ? textAt(tokens, call + 1) === "=" : title === void 0 || end === line) return void 0;
  const opener = last.text === "{" ? last : tokenAt(tokens, call + 1).group?.inner && tokens[call + 1];
  return { role: SUITES.has(word) ? "suite" : "function", name: title ?? textAt(tokens, call + 1), opener };
}
function readTest(statement) {
  if (statement.tokens[0].text === '"') return readStringSpec(statement);
  return readTitledCall(statement) ?? readUntitled(statement);
}
export {
  isHttpMethod,
  isSuite,
  isTest,
  readTest,
  readTitledCall,
  startsSubtest,
  titleAt
};
