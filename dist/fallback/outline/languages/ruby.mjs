// src/outline/languages/ruby.ts
import { COMMA, matchAt } from "../../text/chars.mjs";
import { STATEMENT } from "../code/grammar.mjs";
import { keywordReader } from "../code/keywords.mjs";
import { code } from "../code/outline.mjs";
import { indexOf, textAt, tokenAt } from "../scan/tokens.mjs";
import { RUBY_LITERALS } from "./ruby-literals.mjs";
var METHOD_NAME = /def\s+((?:\w+\.)?[^\s(;]+)/y;
var FIRST_NAME = /[ (]+(?::(\w+[?!=]?)|:?["']([^"'\n]{1,200})["']|(\w+):)/y;
var NEXT_NAME = /,\s*:(\w+[?!=]?)/y;
var OPENING = /^(?!.*\bend$)(?:(?:\w+ )*def (?![^\s(]+(?:\(.*\) *| +)=(?: |$))|(?:.*= )?(?:class|module|if|unless|case|while|until|for|begin)(?:[ (]|$)|.* do(?: *\|.*\|)?$)/;
var TASKS = /^(task|namespace|define_method|define_singleton_method)$/;
function namesGiven({ layout, tokens, end }, call) {
  const names = [];
  let found = matchAt(FIRST_NAME, layout.text, tokenAt(tokens, call).end);
  while (found && found.index < layout.to[end]) {
    names.push(found[1] ?? found[2] ?? found[3]);
    found = matchAt(NEXT_NAME, layout.text, found.index + found[0].length);
  }
  return names;
}
function refine(statement, at, found) {
  const { tokens, layout, scope } = statement;
  const first = tokens[0].text;
  const def = tokens.find(({ text, isWord }) => text === "def" || !isWord);
  const method = def?.isWord && matchAt(METHOD_NAME, layout.text, def.at)?.[1];
  if (method) return { role: "function", name: method, line: def.line };
  if (found.name?.startsWith("<")) return { role: "type", name: tokens[tokens.length - 1].text };
  if (found.role !== "statement") return textAt(tokens, at + 1) === ":" ? STATEMENT : { ...found, opener: void 0 };
  if (scope.kind === "local" || scope.kind === "data") return STATEMENT;
  const brace = indexOf(tokens, "{");
  const hasBlock = indexOf(tokens, "do") > 0 || brace > 0 && textAt(tokens, brace - 1) !== "=";
  if (hasBlock && TASKS.test(first)) {
    return { role: first === "namespace" ? "namespace" : "function", name: namesGiven(statement, 0)[0] ?? first };
  }
  if (textAt(tokens, 1) === "=") return { role: hasBlock ? "holder" : "member", name: first };
  const isMacro = scope.kind === "type" && tokens[0].isWord && !/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.test(first);
  if (!isMacro) return STATEMENT;
  return {
    role: hasBlock ? "holder" : "member",
    name: [first, ...namesGiven(statement, tokenAt(tokens, at).isWord ? at : 0)].join(", ")
  };
}
var opensBlock = (layout, first) => !/^(private|protected|public)$/.test(layout.code(first));
var outline = code({
  syntax: { literals: RUBY_LITERALS },
  continues: (layout, _first, last, _next, scope) => layout.lastChar(last) === COMMA && scope.kind !== "data",
  opensBlock,
  opening: OPENING,
  closing: /(?:end|(rescue|else|ensure|private|protected|public))\b/y,
  read: keywordReader({
    function: "def",
    type: "class module",
    import: "require require_relative gem",
    modifiers: "private protected public",
    refine
  }),
  docs: "lines"
});
export {
  outline
};
