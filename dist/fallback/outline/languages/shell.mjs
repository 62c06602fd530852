// src/outline/languages/shell.ts
import { matchAt, matchesAt } from "../../text/chars.mjs";
import { IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { comment, ESCAPE, heredoc, text } from "../scan/literals.mjs";
import { closedBy, quoted } from "../scan/quotes.mjs";
import { indexOf } from "../scan/tokens.mjs";
var FUNCTION = /function[ \t]+([^\s(){}]+)|([^\s()={}$"'<>|&;]+)[ \t]*\([ \t]*\)/y;
var VARIABLE = /(?:(?:export|readonly|declare|typeset)(?: +-\w+)* +)?(\w+)=|alias +([\w.-]+)=/y;
var TITLE = /(?:@test|test_expect_\w+|Describe|It) +(?:\w+ +)?["']([^"'\n]*)/y;
var SOURCE = /(?:source|\.) /y;
var ARITHMETIC = /\(\((?:[^()\n]|\([^()\n]{0,200}\)){0,400}\)\)/y;
function expansionEnd(cursor, at, open, close) {
  const { text: text2 } = cursor;
  let depth = 0;
  for (let i = at + 1; i < text2.length; i++) {
    const char = text2[i];
    if (char === open && (open === "(" || depth === 0)) depth++;
    else if (char === close && --depth === 0) return i + 1;
    else if (char === "\n" && cursor.heredocs) i = cursor.heredocsEnd(i);
    else if ((open === "(" ? "\\\"'`$#<" : '\\"$').includes(char)) i = Math.max(i, cursor.literalEnd(i) - 1);
    else if (char === "'" && text2[i + 2] === "'") i += 2;
  }
  return cursor.unclosed();
}
var STRING = text('"', (cursor, at) => {
  const { text: text2 } = cursor;
  for (let i = at + 1; i < text2.length; i++) {
    const char = text2[i];
    if (char === '"') return i + 1;
    if (char === "\\") i++;
    else if (char === "`" || char === "$" && text2[i + 1] !== "'") i = Math.max(i, cursor.literalEnd(i) - 1);
  }
  return cursor.unclosed();
});
function read({ layout, line, tokens }) {
  const { text: text2, from } = layout;
  const header = matchAt(FUNCTION, text2, from[line]) ?? matchAt(TITLE, text2, from[line]);
  if (header) {
    const opener = tokens[indexOf(tokens, "{")];
    return { role: "function", name: header[1] ?? header[2], opener: opener ?? tokens[tokens.length - 1] };
  }
  const variable = layout.indents[line] === 0 && matchAt(VARIABLE, text2, from[line]);
  if (variable) return { role: "member", name: variable[1] ?? variable[2] };
  return matchesAt(SOURCE, text2, from[line]) ? IMPORT : STATEMENT;
}
var escapingEnd = closedBy("'", { multiline: true });
var isHeader = (layout, line) => matchesAt(FUNCTION, layout.text, layout.from[line]);
var outline = code({
  syntax: {
    literals: [
      comment("#", (cursor, at) => at === 0 || /[\s;&]/.test(cursor.text[at - 1]) ? cursor.lineEnd(at) : NO_MATCH),
      text("$((", ({ text: text2 }, at) => matchesAt(ARITHMETIC, text2, at + 1) ? ARITHMETIC.lastIndex : NO_MATCH),
      text("((", ({ text: text2 }, at) => matchesAt(ARITHMETIC, text2, at) ? ARITHMETIC.lastIndex : NO_MATCH),
      text("$(", (cursor, at) => expansionEnd(cursor, at, "(", ")")),
      text("${", (cursor, at) => expansionEnd(cursor, at, "{", "}")),
      text("$'", (cursor, at) => escapingEnd(cursor, at + 2)),
      STRING,
      quoted("'", { multiline: true, raw: true }),
      quoted("`", { multiline: true }),
      text("<<<", (_cursor, at) => at + 3),
      heredoc(/<<-?[ \t]*(?:"([^"\n]+)"|'([^'\n]+)'|\\?([^\s;&|<>()"'$]+))/y),
      ESCAPE
    ],
    brackets: "{}"
  },
  continues: (layout, first, last, next) => first === last && "{(".includes(layout.text[layout.from[next]]) && isHeader(layout, first) && !layout.code(first).endsWith("}"),
  opensBlock: () => true,
  opening: /\($/,
  closing: /\)/y,
  read,
  docs: "any"
});
export {
  outline
};
