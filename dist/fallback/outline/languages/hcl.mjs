// src/outline/languages/hcl.ts
import { STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { C_COMMENTS, heredoc, lineComment } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf } from "../scan/tokens.mjs";
import { headOf, textBetween } from "../statement-text.mjs";
var HOLDERS = words("locals terraform job group build");
var ATTRIBUTE = /^"?([\w-]+)"?\s*=(?![=>])/;
function read(statement) {
  const { tokens, scope } = statement;
  const attribute = ATTRIBUTE.exec(headOf(statement))?.[1];
  if (attribute) return { role: "member", name: attribute };
  const brace = indexOf(tokens, "{");
  const isBlock = brace > 0 && tokens.slice(0, brace).every(({ isWord, text }) => isWord || text === '"' || text === "-");
  if (!isBlock || scope.kind === "data") return STATEMENT;
  const opener = tokens[brace];
  const parts = textBetween(statement, tokens[0].at, opener.at).match(/[^\s"]+/g) ?? [];
  const name = parts.join(".");
  if (scope.kind === "local" || scope.kind === "type" && parts.length === 1) return { role: "member", name };
  return { role: HOLDERS.has(tokens[0].text) ? "type" : "function", name, opener };
}
var outline = code({
  syntax: {
    literals: [lineComment("#"), ...C_COMMENTS, quoted('"', { hole: "${" }), heredoc(/<<-?([A-Za-z_][\w-]*)/y)]
  },
  read,
  docs: "any"
});
export {
  outline
};
