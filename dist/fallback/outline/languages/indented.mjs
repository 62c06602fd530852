// src/outline/languages/indented.ts
import { matchesAt } from "../../text/chars.mjs";
import { IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { LONG_BODY } from "../outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { comment, heredoc, startsLine, terminatorEnd, text, through } from "../scan/literals.mjs";
var HEAD_LENGTH = 240;
var MODIFIERS = "(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our) )*";
var pattern = (source) => new RegExp(`^${MODIFIERS}(?:${source})`);
var TYPE = pattern(
  '(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|service|message|describe) ("[^"]*"|[A-Z_][\\w.:]*)'
);
var FUNCTION = pattern(
  `\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rpc|typedef|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))|([\\w.:[\\]"'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)|(?:const|let|var) +([\\w$]+).*= *(?:\\w+\\()?(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)|(?:resource|data|module|variable|output) (".*") \\{`
);
var SIGNATURE = /^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/;
var PROTOTYPE = /^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$|^[\w<>?,.[\] ]+ get (\w+);$/;
var WRAPPED = /^(?:[\w<>?,.[\] ]+ ([\w.]+)\(|([A-Z][\w.]*)\((?=.*\bthis\.))[^()]*,$/;
var CONTROL = /^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/;
var IMPORTS = /^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/;
var CONSTANT = /^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/;
var TARGET = /^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/;
var TAG = /^<([A-Za-z][\w.:-]*)/;
var GOES_ON = /[)\]}]/y;
function isSignature({ layout, line, scope }, head) {
  if (!/\(\{?$/.test(head)) return !/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(head);
  const { count } = layout.source;
  const closer = layout.nextCode(layout.blockEnd(line, layout.indents[line], count) + 1, count);
  return closer <= count && (/^\}?\).*(?:\{|=>|:)/.test(layout.code(closer).slice(0, HEAD_LENGTH)) || scope.kind === "type");
}
function read(statement) {
  const { layout, line, scope } = statement;
  const head = layout.text.slice(layout.from[line], Math.min(layout.to[line], layout.from[line] + HEAD_LENGTH));
  const nameIn = (form) => form.exec(head)?.slice(1).find(Boolean);
  const type = nameIn(TYPE);
  if (type) return { role: "type", name: type };
  const name = nameIn(FUNCTION) ?? (CONTROL.test(head) || !head.match(/[({]|=>/) ? void 0 : nameIn(SIGNATURE));
  if (name && (FUNCTION.test(head) || isSignature(statement, head))) return { role: "function", name };
  if (scope.kind === "local") return STATEMENT;
  const prototype = !CONTROL.test(head) && (scope.kind === "type" && nameIn(PROTOTYPE) || nameIn(WRAPPED));
  if (prototype) return { role: "function", name: prototype };
  if (IMPORTS.test(head)) return IMPORT;
  if (CONSTANT.test(head)) return { role: "member" };
  const below = layout.source.starts[line + 1];
  const target = layout.indents[line] === 0 && (head[0] === "[" || layout.text[below] === "	") && nameIn(TARGET);
  if (target) return { role: "function", name: target };
  const tag = nameIn(TAG);
  const length = layout.blockEnd(line, layout.indents[line], layout.source.count) - line;
  if (tag && (/^(script|style|template)$/.test(tag) ? layout.indents[line] === 0 : length > LONG_BODY))
    return { role: "namespace", name: tag };
  return length > 0 && /^[\w$]+: *\{$|^export default /.test(head) ? { role: "holder" } : STATEMENT;
}
function continues(layout, first, last, next) {
  if (layout.code(next) === "{") return first === last;
  const head = layout.text.slice(layout.from[first], Math.min(layout.to[first], layout.from[first] + HEAD_LENGTH));
  const isOpen = /\(\{?$/.test(head) && last - first < 40 && !matchesAt(GOES_ON, layout.text, layout.from[last]);
  return isOpen && layout.indents[next] > layout.indents[first] && layout.code(last).length < HEAD_LENGTH && /[,({]$/.test(layout.code(last)) && (last === first || layout.indents[next] === layout.indents[last]);
}
var leading = (open, close) => comment(open, (cursor, at) => {
  if (!startsLine(cursor.text, at)) return NO_MATCH;
  return close ? through(cursor, at + open.length, close) : cursor.lineEnd(at);
});
var ELIXIR_DOC = /@\w*doc (?:~[sS])?"""/y;
var POD = /=(?:pod|head\d|over|item|begin|encoding)\b/y;
var outline = code({
  syntax: {
    literals: [
      leading("--[[", "]]"),
      leading("/*", "*/"),
      leading("<!--", "-->"),
      ...["//", "#", "--", ";;", "% "].map((open) => leading(open)),
      ...['"""', "'''"].map((quote) => text(quote, (cursor, at) => through(cursor, at + 3, quote))),
      text("[[", (cursor, at) => /^\[\[\r?\n/.test(cursor.text.substr(at, 4)) ? through(cursor, at, "]]") : NO_MATCH),
      comment(
        "=",
        (cursor, at) => cursor.text[at - 1] === "\n" && matchesAt(POD, cursor.text, at) ? terminatorEnd(cursor, at, "=cut", false) : NO_MATCH
      ),
      comment(
        "@",
        (cursor, at) => matchesAt(ELIXIR_DOC, cursor.text, at) ? through(cursor, ELIXIR_DOC.lastIndex, '"""') : NO_MATCH
      ),
      heredoc(/<<[-~]?["']?([A-Z_]{2,})\b/y)
    ],
    brackets: ""
  },
  continues,
  opensBlock: () => true,
  closing: /([)\]}].*[{(]\r?$|(?:rescue|after|else)\b)|end\w*\b|[)\]}]|<\//my,
  read,
  docs: "any"
});
export {
  outline
};
