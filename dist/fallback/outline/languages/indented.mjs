// src/outline/languages/indented.ts
import { IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { comment, heredoc, startsLine, text, through } from "../scan/literals.mjs";
var HEAD_LENGTH = 240;
var MAX_SIGNATURE_LINES = 40;
var MODIFIERS = "(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|mutable|async|override|inline) )*";
var pattern = (source) => new RegExp(`^${MODIFIERS}(?:${source})`);
var TYPE = pattern(
  '(?:class|module|interface|struct|enum|trait|namespace|contract|service|describe) ("[^"]*"|[A-Z_][\\w.:]*)'
);
var FUNCTION = pattern(
  '\\(?(?:def|defn-?|defun|defmacro|function|func|fun|fn|sub|proc|procedure|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|[A-Z]|$))'
);
var SIGNATURE = /^(?:[\w<>?,.[\]* ]+ )?([\w.:$-]+)(?:<[^()]*>)? *\((?!(?:.*,)? *(?:\(|function)).*\) *(?:: [^=]*)?\{/;
var WRAPPED_SIGNATURE = /^[\w<>?,.[\]* ]+ ([\w.]+)\((?:[^()]*,)?$/;
var PROTOTYPE = /^[\w<>?,.[\]* ]+ ([\w.]+)\(.*\);?$/;
var EQUATION = /^([\w.!]+)\(.*\) += /;
var VARIANT = /^[A-Z][A-Z\d_]+\(.*\) *\{$/;
var CONTROL = /^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/;
var IMPORTS = /^(?:import|use|using|require|include|package|source|open) .*[^.]$/;
var CONSTANT = /^(?:(?:const|final|static|local|export|let|var) [^=(]*[=;]|[A-Z_]+ *[:?+]?=)/;
var SECTION = /^\[([\w .:"-]+)\]$/;
var headAt = (layout, line) => layout.text.slice(layout.from[line], Math.min(layout.to[line], layout.from[line] + HEAD_LENGTH));
function read({ layout, line, scope }) {
  const head = headAt(layout, line);
  const nameIn = (form) => form.exec(head)?.[1];
  const type = nameIn(TYPE);
  if (type) return { role: "type", name: type };
  if (CONTROL.test(head) || scope.kind === "type" && VARIANT.test(head)) return STATEMENT;
  const name = nameIn(FUNCTION) ?? nameIn(SIGNATURE);
  if (name) return { role: "function", name };
  if (scope.kind === "local") return STATEMENT;
  const prototype = scope.kind === "type" ? nameIn(PROTOTYPE) : void 0;
  const other = prototype ?? nameIn(WRAPPED_SIGNATURE) ?? nameIn(EQUATION) ?? (layout.indents[line] === 0 && nameIn(SECTION));
  if (other) return { role: "function", name: other };
  if (IMPORTS.test(head)) return IMPORT;
  return CONSTANT.test(head) ? { role: "member" } : STATEMENT;
}
function continues(layout, first, last, next) {
  if (layout.code(next) === "{") return first === last;
  const isOpen = headAt(layout, first).endsWith("(") && last - first < MAX_SIGNATURE_LINES;
  return isOpen && layout.indents[next] > layout.indents[first] && /[,(]$/.test(headAt(layout, last));
}
var leading = (open, close) => comment(open, (cursor, at) => {
  if (!startsLine(cursor.text, at)) return NO_MATCH;
  return close ? through(cursor, at + open.length, close) : cursor.lineEnd(at);
});
var outline = code({
  syntax: {
    literals: [
      leading("/*", "*/"),
      leading("<!--", "-->"),
      ...["//", "#", "--", ";;", "% "].map((open) => leading(open)),
      ...['"""', "'''"].map((quote) => text(quote, (cursor, at) => through(cursor, at + 3, quote))),
      heredoc(/<<[-~]?["']?([A-Z_]{2,})\b/y)
    ],
    brackets: ""
  },
  continues,
  opensBlock: () => true,
  opening: /^(?![)\]}])(?:.*\{$|(?:function|macro|if|for|while)\b(?!.*(?:\bend|[;:}])$))/,
  closing: /([)\]}].*[{(]\r?$|(?:rescue|else)\b)|end\w*\b|[)\]}]/my,
  read,
  docs: "any"
});
export {
  outline
};
