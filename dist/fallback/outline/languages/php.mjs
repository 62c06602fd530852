// src/outline/languages/php.ts
import { COLON, matchAt, matchesAt } from "../../text/chars.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { declare, STATEMENT } from "../code/grammar.mjs";
import { keywordReader } from "../code/keywords.mjs";
import { returnedClass } from "../code/nested.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { blockComment, comment, terminatorEnd, text } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf, textAt } from "../scan/tokens.mjs";
var HEREDOC = /<<<[ \t]*["']?(\w+)["']?(?=\r?\n)/y;
var LINE_COMMENT = /[^\n]*?(?=\?>|\n|$)/y;
var DECLARATION = /(?:function|class|final|abstract) /y;
function pageEnd({ text: text2 }, from) {
  const tag = text2.indexOf("<?", from);
  if (tag < 0) return text2.length;
  return tag + (text2.slice(tag, tag + 5).toLowerCase() === "<?php" ? 5 : 2);
}
function lineCommentEnd({ text: text2 }, at) {
  return matchesAt(LINE_COMMENT, text2, at) ? LINE_COMMENT.lastIndex : NO_MATCH;
}
function refine({ tokens, scope }, at, found) {
  if (found.role === "function" && found.name === "(") return STATEMENT;
  if (textAt(tokens, at) === "case" && scope.kind !== "list") return STATEMENT;
  if (textAt(tokens, at) === "const") return declare("member", tokens[Math.max(at, indexOf(tokens, "=") - 1)]);
  if (found.role !== "statement") return found;
  if (textAt(tokens, at) === "define") return { role: "member" };
  const variable = tokens.find((token) => token.text.startsWith("$"));
  if (!variable || scope.kind !== "type") return found;
  const last = tokens[tokens.length - 1];
  return last.text === "{" && last.group ? declare("function", variable, last) : declare("member", variable);
}
var continues = (layout, first, last, next, scope) => untilSemicolon(layout, first, last, next, scope) && (!matchesAt(DECLARATION, layout.text, layout.from[next]) || layout.lastChar(last) !== COLON && next === last + 1);
var outline = code({
  syntax: {
    literals: [
      comment("//", lineCommentEnd),
      comment("#", (cursor, at) => cursor.text[at + 1] === "[" ? NO_MATCH : lineCommentEnd(cursor, at)),
      blockComment("/*", "*/"),
      comment("?>", pageEnd),
      text("<<<", (cursor, at) => {
        const tag = matchAt(HEREDOC, cursor.text, at)?.[1];
        return tag ? terminatorEnd(cursor, HEREDOC.lastIndex, tag, false) : NO_MATCH;
      }),
      comment("<", (cursor, at) => cursor.before(at) === 0 ? pageEnd(cursor, at) : NO_MATCH),
      quoted("'", { multiline: true }),
      quoted('"', { multiline: true }),
      quoted("`", { multiline: true })
    ]
  },
  continues,
  read: keywordReader({
    function: "function",
    type: "class interface trait",
    record: "enum",
    namespace: "namespace",
    member: "const case",
    import: "use require require_once include include_once",
    modifiers: "public private protected static abstract final readonly var",
    refine
  }),
  isNestedDefinition: returnedClass(/return new class\b/y),
  docs: "lines"
});
export {
  outline
};
