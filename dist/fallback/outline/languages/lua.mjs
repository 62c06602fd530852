// src/outline/languages/lua.ts
import { IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf, textAt, tokensInside } from "../scan/tokens.mjs";
import { headOf, readKnownCall, textBetween } from "../statement-text.mjs";
import { longBrackets } from "./long-brackets.mjs";
var FUNCTION = /^(?:(?:local|global|export)\s+)?function\s+([\w.:]+)/;
var KEYWORD = /^(?:if|elseif|else|for|while|repeat|until|do|return|end)$/;
var TESTS = /* @__PURE__ */ new Map([
  ["describe", "suite"],
  ["context", "suite"],
  ["it", "function"],
  ["test", "function"]
]);
var continues = (layout, _first, last) => layout.text[layout.to[last] - 1] === "=";
function readAssignment(statement, equals) {
  const { tokens, layout, scope } = statement;
  const target = textBetween(statement, tokens[tokens[0].text === "local" ? 1 : 0].at, tokens[equals].at);
  const name = target.match(/[^\s"'[\].,]+/g)?.join(".");
  const value = textAt(tokens, equals + 1);
  if (value === "function" || /^(?:or|and)$/.test(textAt(tokens, indexOf(tokens, "function", equals) - 1))) {
    return { role: "function", name };
  }
  if (value === "require") return scope.kind === "data" ? STATEMENT : IMPORT;
  const call = tokens.findLast(({ text, group }) => text === "(" && group);
  const wrapsFunction = scope.kind === "top" && call && indexOf(tokensInside(layout, call), "function") >= 0;
  if (wrapsFunction) return { role: "function", name, opener: call };
  return { role: statement.end > statement.line ? "holder" : "member", name };
}
function read(statement) {
  const { tokens } = statement;
  const name = FUNCTION.exec(headOf(statement))?.[1];
  if (name) return { role: "function", name: name.replace(":", ".") };
  const first = tokens[0].text;
  if (first === "return" && textAt(tokens, 1) === "function" && statement.scope.kind === "top") {
    return { role: "function", name: "return" };
  }
  if (first === "require") return IMPORT;
  if (KEYWORD.test(first) || first === "function") return STATEMENT;
  const equals = indexOf(tokens, "=");
  if (equals > 0) return readAssignment(statement, equals);
  if (first === "local" && tokens[tokens.length - 1].text !== "do") return { role: "member", name: textAt(tokens, 1) };
  return readKnownCall(statement, TESTS) ?? STATEMENT;
}
var outline = code({
  syntax: { literals: [...longBrackets("--"), quoted('"'), quoted("'")] },
  continues,
  opensBlock: (layout, _first, last) => !",;}".includes(layout.text[layout.to[last] - 1]),
  opening: /^(?!.*\bend\W*$)(?:if\b|.*(?:\bfunction\b[\w .:]*[(<]|\bdo$))/,
  closing: /end\b/y,
  read,
  contents: () => "data",
  docs: "any"
});
export {
  outline
};
