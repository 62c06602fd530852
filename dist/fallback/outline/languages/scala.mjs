// src/outline/languages/scala.ts
import { isWordChar, matchesAt, OPEN_BRACE } from "../../text/chars.mjs";
import { untilLineBreak } from "../code/endings.mjs";
import { STATEMENT } from "../code/grammar.mjs";
import { keywordReader } from "../code/keywords.mjs";
import { returnedClass } from "../code/nested.mjs";
import { code } from "../code/outline.mjs";
import { CHARACTER, NESTING_COMMENTS, text } from "../scan/literals.mjs";
import { closedBy, closedByThreeQuotes, quoted } from "../scan/quotes.mjs";
import { indexOf, textAt } from "../scan/tokens.mjs";
var MODIFIERS = "private protected override final sealed abstract implicit lazy case inline transparent opaque open into infix package";
var DECLARATION = new RegExp(
  `(?:${MODIFIERS.replaceAll(" ", "|")}|def|val|var|type|class|trait|object)[ [](?!val )`,
  "y"
);
var EXTENSION = /extension *[([]/y;
function string(quote, endWith) {
  const [plainEnd, interpolatedEnd] = [endWith(), endWith("${")];
  return text(
    quote,
    (cursor, at) => (isWordChar(cursor.text.charCodeAt(at - 1)) ? interpolatedEnd : plainEnd)(cursor, at + quote.length)
  );
}
function opensBlock(layout, first, last) {
  const ending = layout.text.slice(Math.max(layout.from[last], layout.to[last] - 5), layout.to[last]);
  return /(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(ending) || matchesAt(EXTENSION, layout.text, layout.from[first]);
}
function continues(layout, first, last, next) {
  if (layout.firstChar(next) !== OPEN_BRACE && opensBlock(layout, first, last)) return false;
  return untilLineBreak(layout, first, last, next) && !matchesAt(DECLARATION, layout.text, layout.from[next]);
}
function refine({ tokens, scope }, at, found) {
  const keyword = textAt(tokens, at);
  if (keyword === "case" && scope.kind !== "list") return STATEMENT;
  if (keyword === "given") {
    const opener = tokens[indexOf(tokens, "{", at)];
    return { role: indexOf(tokens, "=") < 0 ? "type" : "function", name: textAt(tokens, at + 1), opener };
  }
  const isInstance = textAt(tokens, indexOf(tokens, "=") + 1) === "new" && tokens[tokens.length - 1].text === "{";
  if (found.role === "member" && isInstance) return { ...found, role: "holder", opener: tokens[tokens.length - 1] };
  if (keyword === "package") {
    return "{:".includes(tokens[tokens.length - 1].text) ? found : { role: "import" };
  }
  return keyword === "extension" && !"([".includes(textAt(tokens, at + 1) || " ") ? STATEMENT : found;
}
var outline = code({
  syntax: {
    literals: [
      ...NESTING_COMMENTS,
      string('"""', closedByThreeQuotes),
      string('"', (hole) => closedBy('"', { hole })),
      quoted("`", { raw: true }),
      CHARACTER
    ]
  },
  continues,
  opensBlock,
  closing: /end\b/y,
  read: keywordReader({
    function: "def type",
    type: "class trait object extension",
    record: "enum",
    namespace: "package",
    member: "val var case",
    import: "import export",
    modifiers: MODIFIERS,
    nameless: "extension",
    expressionBodies: true,
    refine
  }),
  // The body of `def make = new Cart {` holds the overrides itself.
  isNestedDefinition: returnedClass(/new [^\n]{1,300}\{\r?\n|override def /y),
  docs: "lines"
});
export {
  outline
};
