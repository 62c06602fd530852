// src/outline/languages/elixir.ts
import { AT, isWordChar, matchAt, matchesAt } from "../../text/chars.mjs";
import { withBlockDocs } from "../block-docs.mjs";
import { ANNOTATION, IMPORT, STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { LONG_BODY } from "../outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { comment, lineComment, startsLine, text, through } from "../scan/literals.mjs";
import { closedBy, quoted } from "../scan/quotes.mjs";
import { textAt, tokenAt } from "../scan/tokens.mjs";
import { headOf, unquoted } from "../statement-text.mjs";
var MODULES = words("defmodule defprotocol defimpl");
var FUNCTIONS = words("def defp defmacro defmacrop defguard defguardp defdelegate defn defnp");
var TYPES = words("type typep opaque callback macrocallback");
var ANNOTATIONS = words("spec impl doc typedoc deprecated tag since");
var IMPORTS = words("alias import require use");
var TESTS = words("test property feature");
var CONTROL = words("if unless else case cond for with try quote end rescue catch after");
var NAME = /^[(\s]*([\p{L}\d_.]+[?!]?)/u;
var SIGIL_OPENING = /~(?:([a-z])|[A-Z][A-Z\d]*)("""|'''|["'/|([{<])/y;
var DOC = /@(?:module|type)?doc +(?=["~])/y;
var SIGIL_ENDS = new Map(
  ['""', "''", "//", "||", "()", "[]", "{}", "<>"].map(([open, close]) => [
    open,
    [closedBy(close, { multiline: true, hole: "#{" }), closedBy(close, { multiline: true })]
  ])
);
function heredocEnd(cursor, from, quotes) {
  let end = through(cursor, from, quotes);
  while (end < cursor.text.length && !startsLine(cursor.text, end - 3)) end = through(cursor, end, quotes);
  return end;
}
function sigilEnd(cursor, at) {
  const [opening, lowerCase, delimiter] = matchAt(SIGIL_OPENING, cursor.text, at) ?? [];
  if (!opening) return NO_MATCH;
  const from = at + opening.length;
  return SIGIL_ENDS.get(delimiter)?.[lowerCase ? 0 : 1](cursor, from) ?? heredocEnd(cursor, from, delimiter);
}
var CHARACTER = text(
  "?",
  ({ text: text2 }, at) => isWordChar(text2.charCodeAt(at - 1)) ? NO_MATCH : Math.min(text2.length, at + (text2[at + 1] === "\\" ? 3 : 2))
);
var DOC_COMMENT = comment(
  "@",
  (cursor, at) => matchesAt(DOC, cursor.text, at) ? cursor.literalEnd(DOC.lastIndex) : NO_MATCH
);
function continues(layout, first, last, next) {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.firstChar(first) === AT) return true;
  if (/\bdo$/.test(layout.code(last)) || layout.code(next).startsWith("do:")) return false;
  return /^(?:when|and|or)\b/.test(layout.code(next)) || /(?:,|\band|\bor|\bwhen)$/.test(layout.code(last));
}
var nameAt = (statement, index) => NAME.exec(headOf(statement, index))?.[1];
function readAttribute(statement) {
  const name = textAt(statement.tokens, 1);
  if (TYPES.has(name)) return { role: "function", name: nameAt(statement, 2) };
  return ANNOTATIONS.has(name) ? ANNOTATION : { role: "member", name };
}
function read(statement) {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  if (scope.kind === "data" || !(first === "@" || tokens[0].isWord) || /^[:=.]/.test(headOf(statement).slice(first.length))) {
    return STATEMENT;
  }
  if (first === "@") return readAttribute(statement);
  if (MODULES.has(first)) return { role: "type", name: nameAt(statement, 1) };
  if (FUNCTIONS.has(first)) return { role: "function", name: nameAt(statement, 1) ?? textAt(tokens, 1) };
  const hasBlock = tokens[tokens.length - 1].text === "do";
  const title = tokenAt(tokens, 1).text === '"' ? unquoted(statement, tokens[1]) : void 0;
  if (first === "describe" && hasBlock) return { role: "suite", name: title };
  if (TESTS.has(first) && (hasBlock || title)) return { role: "function", name: title };
  if (IMPORTS.has(first)) return IMPORT;
  if (scope.kind === "local" || CONTROL.has(first) || textAt(tokens, 1) === "=") return STATEMENT;
  const name = title ?? (textAt(tokens, 1) === ":" ? nameAt(statement, 2) : void 0) ?? first;
  return { role: hasBlock && !first.startsWith("setup") ? "type" : "member", name };
}
var everyClause = withBlockDocs(
  code({
    syntax: {
      literals: [
        lineComment("#"),
        DOC_COMMENT,
        ...['"""', "'''"].map((quotes) => text(quotes, (cursor, at) => heredocEnd(cursor, at + 3, quotes))),
        ...['"', "'"].map((quote) => quoted(quote, { multiline: true, hole: "#{" })),
        text("~", sigilEnd),
        CHARACTER
      ]
    },
    continues,
    opensBlock: () => true,
    opening: /\bdo$|\bfn(?:$|\b.*->$)/,
    closing: /(?:end|(rescue|catch|else|after))\b/y,
    read,
    docs: "any"
  }),
  /^\s*@(?:type)?doc /
);
var outline = (source) => {
  const found = everyClause(source);
  const definitions = found.definitions.map((entry, index, all) => {
    const isLaterClause = index > 0 && entry.name === all[index - 1].name && entry.end - entry.line <= LONG_BODY;
    return isLaterClause ? { ...entry, depth: entry.depth + 1 } : entry;
  });
  return { ...found, definitions };
};
export {
  outline
};
