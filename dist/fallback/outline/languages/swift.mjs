// src/outline/languages/swift.ts
import { matchAt } from "../../text/chars.mjs";
import { untilLineBreak } from "../code/endings.mjs";
import { STATEMENT } from "../code/grammar.mjs";
import { asAccessor, keywordReader } from "../code/keywords.mjs";
import { code } from "../code/outline.mjs";
import { startsSubtest, titleAt } from "../code/tests.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { DIRECTIVES } from "../scan/directives.mjs";
import { NESTING_COMMENTS, patternEnd, text, through } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { textAt, tokenAt } from "../scan/tokens.mjs";
var RAW_OPENING = /(#{1,20})("""(?=\s)|"|\/)/y;
var RAW = text("#", (cursor, at) => {
  const opening = matchAt(RAW_OPENING, cursor.text, at);
  return opening ? through(cursor, RAW_OPENING.lastIndex, opening[2] + opening[1]) : NO_MATCH;
});
var PATTERN = text(
  "/",
  (cursor, at) => "=(,:".includes(cursor.text[cursor.before(at) - 1]) && !" ),".includes(cursor.text[at + 1]) ? patternEnd(cursor, at) : NO_MATCH
);
function refine(statement, at, found) {
  const { tokens, layout, scope } = statement;
  const last = tokens[tokens.length - 1];
  if (textAt(tokens, at) === "#" && last.text === "{" && scope.kind !== "local") {
    const name = titleAt(layout.text, tokenAt(tokens, at + 2)) ?? textAt(tokens, at + 1);
    return { role: "function", name, line: tokens[at].line, opener: last };
  }
  const isSwitchCase = textAt(tokens, at) === "case" && scope.kind === "local";
  return isSwitchCase ? STATEMENT : asAccessor(statement, found);
}
var outline = code({
  syntax: {
    literals: [
      ...NESTING_COMMENTS,
      quoted('"""', { multiline: true, hole: "\\(" }),
      quoted('"', { hole: "\\(" }),
      quoted("`", { raw: true }),
      RAW,
      PATTERN,
      DIRECTIVES
    ]
  },
  continues: untilLineBreak,
  read: keywordReader({
    function: "func init deinit subscript typealias associatedtype macro",
    type: "class struct enum protocol extension actor",
    member: "let var case",
    import: "import",
    modifiers: "public private fileprivate internal open package final static class override required convenience mutating nonmutating lazy weak unowned dynamic optional indirect nonisolated isolated distributed prefix postfix infix consuming borrowing __consuming",
    nameless: "init deinit subscript",
    refine
  }),
  isNestedDefinition: startsSubtest,
  docs: "lines"
});
export {
  outline
};
