// src/outline/languages/ecmascript.ts
import { isWordChar } from "../../text/chars.mjs";
import { code } from "../code/outline.mjs";
import { readScript, scriptContents, scriptContinues, startsClass } from "../code/script.mjs";
import { markupParts } from "../code/script-markup.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { C_COMMENTS, comment, patternEnd, text, wordBefore } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
var BEFORE_A_VALUE = /^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/;
var CONDITION = /\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;
function expectsValue(cursor, at) {
  const { text: text2 } = cursor;
  const end = cursor.before(at);
  if (end === 0) return true;
  if (isWordChar(text2.charCodeAt(end - 1))) {
    const word = wordBefore(text2, end);
    return BEFORE_A_VALUE.test(word) && text2[end - word.length - 1] !== ".";
  }
  const char = text2[end - 1];
  if (char === ")")
    return text2[at] === "/" && text2[at + 1] !== " " && CONDITION.test(text2.slice(Math.max(0, end - 120), end));
  if (char === "+" || char === "-") return text2[end - 2] !== char;
  if (char === "!") return !/[\w)\]]/.test(text2[end - 2] ?? "") || text2.endsWith("return!", end);
  return !"]\"'`<".includes(char);
}
var HASHBANG = comment("#!", (cursor, at) => at === 0 ? cursor.lineEnd(at) : NO_MATCH);
var PATTERN = text("/", (cursor, at) => expectsValue(cursor, at) ? patternEnd(cursor, at) : NO_MATCH);
var script = (...more) => code({
  syntax: {
    literals: [
      ...C_COMMENTS,
      HASHBANG,
      quoted('"'),
      quoted("'"),
      quoted("`", { multiline: true, hole: "${" }),
      PATTERN,
      ...more
    ]
  },
  continues: scriptContinues,
  read: readScript,
  contents: scriptContents,
  isNestedDefinition: startsClass,
  landmarksIn: markupParts,
  docs: "lines"
});
export {
  expectsValue,
  script
};
