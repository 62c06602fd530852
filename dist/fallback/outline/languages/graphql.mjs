// src/outline/languages/graphql.ts
import { CLOSE_BRACE } from "../../text/chars.mjs";
import { withBlockDocs } from "../block-docs.mjs";
import { declare, STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { lineComment } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf, textAt, tokenAt } from "../scan/tokens.mjs";
var TYPES = words("type interface input enum union scalar schema directive");
var OPERATIONS = words("query mutation subscription fragment");
var ROOT_TYPE = /^(?:root_?)?(?:query|mutation|subscription)s?(?:_?root)?(?:_?type)?$/i;
var description = (string) => ({ ...string, kind: "comment" });
function continues(layout, first, last, next, scope) {
  const opening = layout.text[layout.from[next]];
  if (scope.kind !== "top") return "@:(".includes(opening);
  if (layout.lastChar(last) === CLOSE_BRACE) return false;
  return "{@|&=".includes(opening) || layout.indents[next] > layout.indents[first];
}
function read({ tokens, scope }) {
  if (scope.kind !== "top") {
    const isRootField = scope.kind === "list" && ROOT_TYPE.test(scope.parent?.name ?? "");
    return tokens[0].isWord ? declare(isRootField ? "function" : "member", tokens[0]) : STATEMENT;
  }
  const at = tokens[0].text === "extend" ? 1 : 0;
  const keyword = textAt(tokens, at);
  if (!TYPES.has(keyword) && !OPERATIONS.has(keyword)) return STATEMENT;
  const name = tokenAt(tokens, keyword === "directive" ? at + 2 : at + 1);
  const opener = tokens[indexOf(tokens, keyword === "union" ? "=" : "{")];
  return declare(TYPES.has(keyword) ? "record" : "function", name.isWord ? name : tokens[at], opener);
}
var outline = withBlockDocs(
  code({
    syntax: { literals: [lineComment("#"), description(quoted('"""', { multiline: true })), description(quoted('"'))] },
    continues,
    read,
    docs: "any"
  }),
  /^\s*"/
);
export {
  outline
};
