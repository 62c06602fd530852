// src/outline/languages/go.ts
import { declare } from "../code/grammar.mjs";
import { keywordReader } from "../code/keywords.mjs";
import { code } from "../code/outline.mjs";
import { readTitledCall, startsSubtest } from "../code/tests.mjs";
import { C_COMMENTS, CHARACTER } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf, textAt, tokenAt } from "../scan/tokens.mjs";
var RECEIVER = /(\w+)(?:\[.*\])?\s*\)$/;
var bodyOf = (tokens) => tokens.find(({ text }, i) => text === "{" && !/^(struct|interface)$/.test(textAt(tokens, i - 1)));
function readFunction({ tokens, layout }) {
  const [, receiver, name] = tokens;
  if (receiver.isWord) return declare("function", receiver, bodyOf(tokens));
  if (!name?.isWord || !"([".includes(textAt(tokens, 3) || " ")) return { role: "statement" };
  const owner = RECEIVER.exec(layout.text.slice(receiver.at, Math.min(receiver.end, receiver.at + 200)))?.[1];
  return { ...declare("function", name, bodyOf(tokens)), name: `${owner}.${name.text}` };
}
function refine(statement, _at, found) {
  const { tokens, scope } = statement;
  const [first] = tokens;
  if (scope.kind === "list" || scope.kind === "type") {
    const isMethod = scope.kind === "type" && textAt(tokens, 1) === "(";
    return declare(isMethod ? "function" : "member", first);
  }
  if (!scope.keyword && tokenAt(tokens, 1).group && /^(import|const|var|type)$/.test(first.text)) {
    return { role: "holder", opener: tokens[1], keyword: first.text };
  }
  if (first.text === "func" && tokens.length > 1) return readFunction(statement);
  if (found.role === "record") return indexOf(tokens, "interface") > 0 ? { ...found, role: "type" } : found;
  const value = indexOf(tokens, "=") + 1;
  if (found.name === "_") return readTitledCall(statement, value) ?? found;
  if (value === 0 || textAt(tokens, value) !== "func" || tokens.at(-1)?.text === "(") return found;
  return { role: "function", name: found.name ?? first.text, opener: bodyOf(tokens) };
}
var continues = (layout, first, last, next) => layout.indents[next] > layout.indents[first] && "+|&=.,".includes(layout.text[layout.to[last] - 1]);
var outline = code({
  syntax: { literals: [...C_COMMENTS, quoted('"'), quoted("`", { multiline: true, raw: true }), CHARACTER] },
  continues,
  read: keywordReader({ function: "func", record: "type", member: "const var", import: "import package", refine }),
  isNestedDefinition: startsSubtest,
  docs: "any"
});
export {
  outline
};
