// src/outline/languages/sql.ts
import { COMMA, isWordChar, matchAt, matchesAt, SEMICOLON } from "../../text/chars.mjs";
import { STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { CONTINUED } from "../scan/layout.mjs";
import { comment, lineComment, NESTING_COMMENTS, startsLine, text, through } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { textAt, tokenAt, tokenize } from "../scan/tokens.mjs";
var BEFORE_KIND = words(
  "or replace alter unique temp temporary unlogged materialized recursive constraint default foreign event trusted procedural global local virtual clustered nonclustered"
);
var BEFORE_NAME = words("if not exists concurrently class family body");
var CHANGES = words("drop delete truncate update insert replace merge copy");
var BEFORE_TARGET = words(
  "into from only ignore or replace table view materialized index function procedure trigger type schema sequence database if exists concurrently"
);
var BODY_OPENERS = words("as is begin return select");
var DOLLAR_TAG = /\$(?:[A-Za-z_]\w*)?\$/y;
var NEW_STATEMENT = /(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy;
var ROUTINE = /create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy;
var BATCH_END = /(?:go|(?<=;\s{1,9})\/)[ \t]*\r?$/imy;
var NEXT_OBJECT = /create\s+(?!temp|table\s+#)|delimiter\s/iy;
var CHANGE = /(?:insert\s|delete\s|truncate\s|update\s+(?!set\b))/iy;
var HOLDS_CHANGES = /(?:create|alter|with|merge|explain|prepare)\b/iy;
var INSERT_HEAD = /insert(?: ignore| or \w+)?(?: into)? [^\s(;]{1,200}[\s(]/iy;
var KEEPS_DATA = /^(?:constraint|default|not|index|key|foreign|primary|identity|expression)$/i;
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
var COPIED_ROWS = text(
  ";",
  (cursor, at) => /^from stdin$/i.test(cursor.text.slice(Math.max(0, at - 10), at)) ? through(cursor, at, "\n\\.") : NO_MATCH
);
function insertsAlike({ text: text2, from }, first, next) {
  const head = matchAt(INSERT_HEAD, text2, from[first])?.[0];
  return head !== void 0 && text2.startsWith(head, from[next]);
}
function continues(layout, first, last, next, { kind }) {
  const { text: text2, from, indents } = layout;
  const isDeeper = indents[next] > indents[first];
  if (kind === "list") return layout.lastChar(last) !== COMMA && isDeeper;
  if (insertsAlike(layout, first, next)) return true;
  if (layout.kinds[last] === CONTINUED && text2.startsWith("\\.", layout.source.starts[last])) return false;
  const isRoutine = () => matchesAt(ROUTINE, text2, from[first]);
  if (layout.lastChar(last) !== SEMICOLON) {
    if (matchesAt(NEW_STATEMENT, text2, from[next])) return isDeeper && isRoutine();
    return isDeeper || !matchesAt(CHANGE, text2, from[next]) || matchesAt(HOLDS_CHANGES, text2, from[first]);
  }
  return (isDeeper ? indents[last] > indents[first] : matchesAt(BLOCK_WORD, text2, from[next])) && isRoutine();
}
function blocksOpenedBy(tokens) {
  let opened = 0;
  for (const [index, { text: text2 }] of tokens.entries()) {
    if (/^end\$*$/i.test(text2)) opened -= Number(!/^(?:if|loop|while|repeat)$/i.test(textAt(tokens, index + 1)));
    else if (/^begin$/i.test(text2))
      opened += Number(!/^(?:tran|transaction|distributed)$/i.test(textAt(tokens, index + 1)));
    else if (/^case$/i.test(text2)) opened += Number(!/^end$/i.test(textAt(tokens, index - 1)));
  }
  return opened;
}
function routineEnd({ layout, tokens, end }) {
  if (tokens.some(({ text: text3 }, index) => text3 === '"' && /^as$/i.test(textAt(tokens, index - 1)))) return end;
  const { text: text2, from, to, source } = layout;
  let depth = blocksOpenedBy(tokens);
  let last = end;
  for (let line = layout.nextCode(end + 1, source.count); line <= source.count; ) {
    if (matchesAt(BATCH_END, text2, from[line])) return layout.previousCode(line);
    if (matchesAt(NEXT_OBJECT, text2, from[line])) break;
    const reached = layout.reach(line, source.count);
    if (depth > 0) {
      depth += blocksOpenedBy(tokenize(layout, line, from[line], to[reached]));
      if (depth <= 0) last = reached;
    }
    line = layout.nextCode(reached + 1, source.count);
  }
  return last;
}
function nameAt({ text: text2 }, { at, line }) {
  return line > 0 && matchAt(NAME, text2, at)?.[0].replace(/["`[\]]|,$/g, "") || "";
}
function readChange({ tokens, layout }, verb) {
  let at = verb + 1;
  while (BEFORE_TARGET.has(textAt(tokens, at).toLowerCase())) at++;
  return { role: "action", name: nameAt(layout, tokenAt(tokens, at)), line: tokens[verb].line, opener: tokens[verb] };
}
function readAlteration(statement) {
  const { tokens } = statement;
  const { name } = readChange(statement, 0);
  const drop = tokens.find(({ text: text2 }, index) => /^drop$/i.test(text2) && !KEEPS_DATA.test(textAt(tokens, index + 1)));
  return drop ? { role: "action", name, line: drop.line, opener: drop } : { role: "member", name };
}
function read(statement) {
  const { tokens, layout, scope } = statement;
  const word = (index) => textAt(tokens, index).toLowerCase();
  if (scope.kind === "list") return { role: "statement", name: nameAt(layout, tokens[0]) };
  if (scope.kind !== "top") return STATEMENT;
  if (word(0) === "alter") return word(1) === "table" ? readAlteration(statement) : STATEMENT;
  const verb = word(0) === "with" ? tokens.findIndex((_, index) => CHANGES.has(word(index))) : 0;
  if (CHANGES.has(word(verb)) && word(verb + 1) !== "(" && word(verb - 1) !== "for") return readChange(statement, verb);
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
  const { line } = tokenAt(tokens, at);
  const name = nameAt(layout, tokenAt(tokens, at));
  const columns = tokens.find(({ group }) => group);
  if (columns && /^(table|type)$/.test(word(kind))) return { role: "record", name, line, opener: columns };
  const opener = tokens.find(({ text: text2 }, index) => index > at && BODY_OPENERS.has(text2.toLowerCase()));
  const end = /^(?:function|proc|procedure|trigger|package)$/.test(word(kind)) ? routineEnd(statement) : void 0;
  return { role: "function", name, line, opener, end };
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
