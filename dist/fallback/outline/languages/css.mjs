// src/outline/languages/css.ts
import { CLOSE_BRACE, matchesAt, SEMICOLON } from "../../text/chars.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { blockComment, ESCAPE, text } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { textAt } from "../scan/tokens.mjs";
var BARE_URL = /(?<=url)\([^"'()\n]*\)/iy;
var URL = text("(", ({ text: text2 }, at) => matchesAt(BARE_URL, text2, at) ? BARE_URL.lastIndex : NO_MATCH);
var CALLABLE = /^@(?:mixin|function|keyframes)\s+([\w-]+)/;
function continues(layout, _first, last) {
  const ending = layout.lastChar(last);
  return ending !== SEMICOLON && ending !== CLOSE_BRACE;
}
function read({ layout, tokens, line, scope }) {
  const opener = tokens.find((token) => token.text === "{");
  const head = layout.text.slice(tokens[0].at, Math.min(opener?.at ?? layout.to[line], tokens[0].at + 200)).trim();
  const isAtRule = tokens[0].text === "@" && textAt(tokens, 2) !== ":";
  if (/^(\$|--)/.test(head) || !isAtRule && head.startsWith("@")) return { role: "member", name: head.split(":")[0] };
  if (!opener && !(isAtRule && scope.depth === 0 && scope.kind === "top")) return { role: "statement" };
  const callable = CALLABLE.exec(head)?.[1];
  if (callable) return { role: "function", name: callable, opener };
  const name = head.replace(/\s+/g, " ").replace(/ ?;$/, "");
  if (isAtRule && tokens.some((token) => token.text === "{" && token !== opener)) return { role: "holder", name };
  return { role: isAtRule || head.startsWith(":root") ? "type" : "function", name, opener };
}
var stylesheet = (...more) => code({ syntax: { literals: [blockComment("/*", "*/"), URL, ESCAPE, ...more] }, continues, read, docs: "any" });
var outline = stylesheet(quoted('"'), quoted("'"));
export {
  outline,
  stylesheet
};
