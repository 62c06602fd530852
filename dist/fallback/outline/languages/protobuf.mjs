// src/outline/languages/protobuf.ts
import { untilSemicolon } from "../code/endings.mjs";
import { declare, STATEMENT } from "../code/grammar.mjs";
import { keywordReader } from "../code/keywords.mjs";
import { code } from "../code/outline.mjs";
import { C_COMMENTS } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf } from "../scan/tokens.mjs";
function refine({ tokens, scope }, _at, found) {
  if (scope.kind === "data" || scope.kind === "local" || tokens[0].text === "option") return STATEMENT;
  const equals = indexOf(tokens, "=");
  const isField = scope.kind !== "top" && equals > 0 && !(found.opener && found.opener.at < tokens[equals].at);
  return isField ? declare("member", tokens[equals - 1]) : found;
}
var outline = code({
  syntax: { literals: [...C_COMMENTS, quoted('"'), quoted("'")] },
  continues: untilSemicolon,
  read: keywordReader({
    function: "rpc",
    type: "message service extend oneof",
    record: "enum",
    import: "import package syntax edition",
    modifiers: "export local",
    refine
  }),
  contents: () => "data",
  docs: "any"
});
export {
  outline
};
