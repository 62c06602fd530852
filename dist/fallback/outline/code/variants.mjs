// src/outline/code/variants.ts
import { pastAnnotation, textAt, tokenAt } from "../scan/tokens.mjs";
import { declare, words } from "./grammar.mjs";
var BLOCK_KEYWORDS = words("static init constructor companion");
function readVariants({ tokens, scope }) {
  if (scope.kind !== "list") return void 0;
  const found = [];
  for (let at = 0; at < tokens.length; at++) {
    while (textAt(tokens, at) === "@") at = pastAnnotation(tokens, at);
    const name = tokenAt(tokens, at++);
    if (!name.isWord || BLOCK_KEYWORDS.has(name.text) || name.text === scope.parent?.name) break;
    if (textAt(tokens, at) === "(") at++;
    const body = textAt(tokens, at) === "{" ? tokens[at++] : void 0;
    if (body?.group) found.push({ ...declare("holder", name, body), end: body.group.endLine });
    if (textAt(tokens, at) !== ",") break;
  }
  return found[0] && { ...found[0], others: found.slice(1) };
}
export {
  readVariants
};
