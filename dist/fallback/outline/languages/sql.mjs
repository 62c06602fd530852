// src/outline/languages/sql.ts
import { COMMA, isWordChar, matchAt, matchesAt, SEMICOLON } from "../../text/chars.mjs";
import { STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { comment, lineComment, NESTING_COMMENTS, startsLine, text, through } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { textAt, tokenAt } from "../scan/tokens.mjs";
var BEFORE_KIND = words(
  "or replace alter unique temp temporary unlogged materialized recursive constraint default foreign event trusted procedural global local virtual clustered nonclustered"
);
var BEFORE_NAME = words("if not exists concurrently class family body");
var BODY_OPENERS = words("as is begin return select");
var DOLLAR_TAG = /\$(?:[A-Za-z_]\w*)?\$/y;
var NEW_STATEMENT = /(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy;
var ROUTINE = /create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy;
var NAME = /[^\s(;]{1,200}/y;
var BLOCK_WORD = /(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy;
var STRING = text("'", (cursor, at) => {
  const { text: text2 } = cursor;
  const escapes = /^\We$/i.test(text2.slice(Math.max(0, at - 2), at));
  for (let i = at + 1; i < text2.length; i++) {
    if (text2[i] === "\\" && (escapes || text2[i + 1] === "\\" || /^'(?:\w|'[,)])/.test(text2.substr(i + 1, 3)))) i++;
    else if (text2[i] === "'" && text2[++i] !== "'") return i;
  }
  return cursor.unclosed();
});
var DOLLAR_QUOTED = text("$", (cursor, at) => {
  const tag = matchAt(DOLLAR_TAG, cursor.text, at)?.[0];
  const isDelimiter = isWordChar(cursor.text.charCodeAt(at - 1)) || /(delimiter|end|;)\s*$/i.test(cursor.text.slice(Math.max(0, at - 12), at));
  return tag && !isDelimiter ? through(cursor, at + tag.length, tag) : NO_MATCH;
});
var COPIED_ROWS = comment(
  ";",
  (cursor, at) => cursor.text.endsWith("FROM stdin", at) ? through(cursor, at, "\n\\.") : NO_MATCH
);
function continues(layout, first, last, next, { kind }) {
  const { text: text2, from, indents } = layout;
  const isDeeper = indents[next] > indents[first];
  if (kind === "list") return layout.lastChar(last) !== COMMA && isDeeper;
  const isRoutine = () => matchesAt(ROUTINE, text2, from[first]);
  if (layout.lastChar(last) !== SEMICOLON)
    return !matchesAt(NEW_STATEMENT, text2, from[next]) || isDeeper && isRoutine();
  return (isDeeper ? indents[last] > indents[first] : matchesAt(BLOCK_WORD, text2, from[next])) && isRoutine();
}
function read({ tokens, layout, scope }) {
  const word = (index) => textAt(tokens, index).toLowerCase();
  if (scope.kind !== "top") return STATEMENT;
  if (word(0) === "alter") return word(1) === "table" ? { role: "member" } : STATEMENT;
  if (word(0) !== "create") return STATEMENT;
  let kind = 1;
  while (BEFORE_KIND.has(word(kind))) kind++;
  if (word(kind + 1) === "=")
    kind = Math.max(
      kind,
      tokens.findIndex(({ text: text2 }) => /^(view|function|procedure|trigger|event)$/i.test(text2))
    );
  let at = kind + 1;
  while (BEFORE_NAME.has(word(at))) at++;
  const { at: offset, line } = tokenAt(tokens, at);
  const name = line ? matchAt(NAME, layout.text, offset)?.[0].replace(/["`[\]]/g, "") : "";
  const columns = tokens.find(({ group }) => group);
  if (columns && /^(table|type)$/.test(word(kind))) return { role: "record", name, line, opener: columns };
  const opener = tokens.find(({ text: text2 }, index) => index > at && BODY_OPENERS.has(text2.toLowerCase()));
  return { role: "function", name, line, opener };
}
var outline = code({
  syntax: {
    literals: [
      lineComment("--"),
      NESTING_COMMENTS[1],
      ...["\\", "# "].map(
        (open) => comment(open, (cursor, at) => startsLine(cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH)
      ),
      STRING,
      quoted('"', { raw: true }),
      quoted("`", { raw: true }),
      DOLLAR_QUOTED,
      COPIED_ROWS
    ],
    brackets: "()"
  },
  continues,
  read,
  docs: "any"
});
export {
  outline
};
