// src/outline/languages/kotlin.ts
import { matchesAt } from "../../text/chars.mjs";
import { untilLineBreak } from "../code/endings.mjs";
import { declare } from "../code/grammar.mjs";
import { asAccessor, keywordReader } from "../code/keywords.mjs";
import { returnedClass, withAnonymousClass } from "../code/nested.mjs";
import { code } from "../code/outline.mjs";
import { readVariants } from "../code/variants.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { CHARACTER, NESTING_COMMENTS, text } from "../scan/literals.mjs";
import { closedBy, closedByThreeQuotes, quoted } from "../scan/quotes.mjs";
import { indexOf, textAt } from "../scan/tokens.mjs";
var BLOCK_ARGUMENT = /\(\s*\{/y;
function refine(statement, at, found) {
  const { tokens, layout } = statement;
  const keyword = textAt(tokens, at);
  if (keyword === "object" && textAt(tokens, at - 1) === "companion" && !tokens[at + 1]?.isWord) {
    return { ...declare("type", tokens[at], tokens[indexOf(tokens, "{", at)]), name: "Companion" };
  }
  if (keyword === "{" && textAt(tokens, at - 1) === "companion")
    return { role: "type", name: "Companion", opener: tokens[at] };
  const tests = found.role === "type" && tokens.find(({ at: at2, group }) => group && matchesAt(BLOCK_ARGUMENT, layout.text, at2));
  if (tests) return { ...found, opener: tests, secondBody: found.opener?.group };
  if (keyword === "init") return { role: "holder", name: keyword };
  if (found.role !== "member") return readVariants(statement) ?? found;
  return indexOf(tokens, "by") < 0 ? withAnonymousClass(statement, asAccessor(statement, found), "object") : found;
}
var rawEnd = closedByThreeQuotes();
var twoDollarsEnd = closedBy('"', { hole: "$${" });
var templateEnd = closedByThreeQuotes("${");
var outline = code({
  syntax: {
    literals: [
      ...NESTING_COMMENTS,
      text('"""', (cursor, at) => (cursor.text[at - 1] === "$" ? rawEnd : templateEnd)(cursor, at + 3)),
      text('$$"', (cursor, at) => cursor.text.startsWith('""', at + 3) ? NO_MATCH : twoDollarsEnd(cursor, at + 3)),
      quoted('"', { hole: "${" }),
      quoted("`", { raw: true }),
      CHARACTER
    ]
  },
  continues: untilLineBreak,
  read: keywordReader({
    function: "fun constructor typealias",
    type: "class interface object",
    member: "val var",
    import: "import package",
    modifiers: "public private protected internal open final abstract sealed override data enum annotation inner value inline companion const lateinit suspend operator infix tailrec external expect actual fun",
    clause: "context",
    nameless: "constructor",
    expressionBodies: true,
    refine
  }),
  // The body of `fun make() = object : Cart {` holds the overrides itself.
  isNestedDefinition: returnedClass(/return object\b|override fun /y),
  docs: "lines"
});
export {
  outline
};
