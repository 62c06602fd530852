// src/outline/languages/powershell.ts
import { OPEN_BRACE } from "../../text/chars.mjs";
import { withBlockDocs } from "../block-docs.mjs";
import { ANNOTATION, declare, IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { blockComment, comment, text, through } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { indexOf, textAt, tokenAt } from "../scan/tokens.mjs";
import { headOf, unquoted } from "../statement-text.mjs";
var FUNCTION = /^(?:function|filter|workflow|configuration)\s+(?:(?:global|script|local|private):)?([^\s({=]+)/i;
var TYPE = /^(?:class|(enum))\s+(\w+)/i;
var TEST = /^(?:describe|context|(it))\s+[^\s=]/i;
var IMPORTS = /^(?:using|import-module|\.)\s/i;
var VARIABLE = /^\$(?:\w+:)?(\w+)\s*(?:=|,|;|$)/;
var IN_DOUBLE_QUOTES = /["`]|\$\(/g;
var COMMENT = comment("#", (cursor, at) => /[\w/]/.test(cursor.text[at - 1] ?? "") ? NO_MATCH : cursor.lineEnd(at));
var BACKTICK = text("`", ({ text: text2 }, at) => Math.min(text2.length, at + (text2.startsWith("\r\n", at + 1) ? 3 : 2)));
var hereString = (quote) => text(
  `@${quote}`,
  (cursor, at) => /^[ \t]*\r?\n/.test(cursor.text.slice(at + 2, at + 80)) ? through(cursor, at, `
${quote}@`) : NO_MATCH
);
var DOUBLE_QUOTED = text('"', (cursor, at) => {
  for (let next = at + 1; ; ) {
    IN_DOUBLE_QUOTES.lastIndex = next;
    const mark = IN_DOUBLE_QUOTES.exec(cursor.text);
    if (!mark) return cursor.unclosed();
    if (mark[0] === '"') return mark.index + 1;
    next = mark[0] === "`" ? mark.index + 2 : cursor.groupEnd(mark.index + 1);
  }
});
function continues(layout, _first, last, next) {
  const ending = layout.text[layout.to[last] - 1];
  return ending === "|" || ending === "=" || layout.firstChar(next) === OPEN_BRACE && ending !== "}";
}
function read(statement) {
  const { tokens, scope } = statement;
  let at = 0;
  while (/^(?:\[|hidden|static)$/i.test(textAt(tokens, at))) at++;
  if (at === tokens.length) return ANNOTATION;
  const head = headOf(statement, at);
  const opener = tokens[indexOf(tokens, "{")];
  const variable = VARIABLE.exec(head)?.[1];
  if (variable)
    return { role: opener && textAt(tokens, indexOf(tokens, "{") - 1) === "=" ? "holder" : "member", name: variable };
  if (scope.kind === "list") return declare("member", tokens[at]);
  if (/^param\s*\(/i.test(head))
    return declare(scope.kind === "top" && !scope.parent ? "record" : "member", tokens[at], tokens[at + 1]);
  if (!opener) return IMPORTS.test(head) ? IMPORT : STATEMENT;
  if (scope.kind === "type" && textAt(tokens, at + 1) === "(") return declare("function", tokens[at], opener);
  const name = FUNCTION.exec(head)?.[1];
  if (name) return { role: "function", name, opener };
  const type = TYPE.exec(head);
  if (type) return { role: type[1] ? "record" : "type", name: type[2], opener };
  const test = TEST.exec(head);
  if (!test) return STATEMENT;
  const title = unquoted(statement, tokens.find(({ text: text2 }) => text2 === '"') ?? tokenAt(tokens, 1));
  const body = tokens.findLast(({ text: text2 }) => text2 === "{") ?? opener;
  const isLeaf = test[1] && !/^[ \t]*function /im.test(statement.layout.text.slice(body.at, body.end));
  return { role: isLeaf ? "function" : "suite", name: title, opener: body };
}
var outline = withBlockDocs(
  code({
    syntax: {
      literals: [
        blockComment("<#", "#>"),
        COMMENT,
        hereString('"'),
        hereString("'"),
        DOUBLE_QUOTED,
        quoted("'", { multiline: true, raw: true }),
        BACKTICK
      ]
    },
    continues,
    read,
    docs: "any"
  }),
  /^\s*<#/,
  /^\s*\.[A-Za-z]+\s*$/
);
export {
  outline
};
