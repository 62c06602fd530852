// src/outline/statement-text.ts
import { tokenAt, tokensInside } from "./scan/tokens.mjs";
var MAX_HEAD_LENGTH = 240;
function textBetween({ layout }, from, to) {
  return layout.text.slice(from, Math.max(from, Math.min(to, from + MAX_HEAD_LENGTH)));
}
function headOf(statement, index = 0) {
  const { tokens } = statement;
  return index < tokens.length ? textBetween(statement, tokens[index].at, tokens[tokens.length - 1].end) : "";
}
function unquoted(statement, token) {
  if (token.isWord) return token.text;
  return textBetween(statement, token.at + 1, token.end - 1).replace(/^["']|["']$/g, "");
}
function readKnownCall(statement, roles, at = 0) {
  const { layout, tokens } = statement;
  const role = roles.get(tokenAt(tokens, at).text);
  const opener = tokenAt(tokens, at + 1);
  if (!role || opener.text !== "(" || !opener.group) return void 0;
  const title = tokenAt(tokensInside(layout, opener), 0);
  return { role, name: title.text === '"' ? unquoted(statement, title) : title.text, line: title.line, opener };
}
export {
  MAX_HEAD_LENGTH,
  headOf,
  readKnownCall,
  textBetween,
  unquoted
};
