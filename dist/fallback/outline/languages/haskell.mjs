// src/outline/languages/haskell.ts
import { OPEN_BRACE } from "../../text/chars.mjs";
import { withBlockDocs } from "../block-docs.mjs";
import { declare, IMPORT, STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { indexOf, textAt } from "../scan/tokens.mjs";
import { headOf, MAX_HEAD_LENGTH, textBetween, unquoted } from "../statement-text.mjs";
import { HASKELL_LITERALS, SYMBOL } from "./haskell-literals.mjs";
var DATA = words("data newtype type");
var NO_DEFINITION = words("infix infixl infixr where deriving");
var TESTS = /* @__PURE__ */ new Map([
  ["describe", "suite"],
  ["context", "suite"],
  ["it", "function"],
  ["prop", "function"]
]);
var PARENTHESES = "\\((?:[^()]|\\([^()]*\\))*\\)";
var ARGUMENT = `(?:[\\w']+@)?(?:[\\w']+|${PARENTHESES}|\\[[^\\]]*\\])`;
var BINDER = new RegExp(
  `^\\((${SYMBOL}+)\\)|^~?${ARGUMENT}\\s+(?:\`([\\w']+)\`|(?!(?:=|\\||::|<-)\\s)(${SYMBOL}+)\\s)|^([\\p{L}_][\\p{L}\\d_'#]*)`,
  "u"
);
var INFIX_PATTERN = new RegExp(
  `^[A-Z](?:[\\w\\s'.{}[\\]]|${PARENTHESES})*?\\s(?:\`([\\w']+)\`|(?!(?:=|\\||::|<-)\\s)(${SYMBOL}+)\\s)`
);
var BINDER_PREFIX = /^(?:pattern\s+(?=[A-Z(]|\w+ :[^:])|default\s+)/;
var LOCAL_SIGNATURE = /^[a-z_][\w']*\s+::(?!.*<-)/;
var HEAD_IS_OVER = /(?:^|\s)(?:=|where)(?:\s|$)/;
function continues(layout, first, last, next) {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.code(first).startsWith("import ")) return true;
  if (layout.firstChar(next) === OPEN_BRACE && /^(?:data|newtype) /.test(layout.code(first))) return true;
  return !HEAD_IS_OVER.test(layout.code(last)) && !/^(?:[=|]\s|where\b)/.test(layout.code(next));
}
function binderOf(head) {
  const clause = head.slice(0, MAX_HEAD_LENGTH).replace(BINDER_PREFIX, "");
  return (INFIX_PATTERN.exec(clause) ?? BINDER.exec(clause))?.slice(1).find(Boolean);
}
function clausesEnd({ layout, line, end }, name) {
  const { count } = layout.source;
  const indent = layout.indents[line];
  let last = layout.blockEnd(end, indent, count);
  for (; ; ) {
    const next = layout.nextCode(last + 1, count);
    if (next > count || layout.indents[next] !== indent || binderOf(layout.code(next)) !== name) return last;
    last = layout.blockEnd(layout.reach(next, count), indent, count);
  }
}
function subjectOf(statement) {
  const { tokens } = statement;
  const stop = tokens.findIndex(({ text }) => text === "=" || text === "where" || text === "::");
  const head = stop < 0 ? tokens : tokens.slice(0, stop);
  let from = head.findLastIndex(({ text }) => text === "=>") + 1 || 1;
  while (/^(?:family|instance|data)$/.test(textAt(head, from))) from++;
  if (from >= head.length) return { subject: "", line: statement.line };
  const subject = textBetween(statement, head[from].at, head[head.length - 1].end);
  return { subject: subject.replace(/\s+/g, " "), line: head[from].line };
}
function listOpener(tokens, bracket) {
  const opener = tokens[indexOf(tokens, bracket)];
  return opener && { ...opener, at: opener.at + 1 };
}
function isDefinedBelow({ layout, end }) {
  const next = layout.nextCode(end + 1, layout.source.count);
  return next <= layout.source.count && /^[=|]\s/.test(layout.code(next));
}
function readBinding(statement) {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  const name = binderOf(headOf(statement, first === "foreign" ? Math.max(0, indexOf(tokens, "::") - 1) : 0));
  const mark = tokens.find(({ text }) => text === "::" || text === "=" || text === "|");
  if (name === void 0 || !(mark || first === "pattern" || isDefinedBelow(statement))) return STATEMENT;
  if (scope.kind === "local" && !LOCAL_SIGNATURE.test(headOf(statement))) return STATEMENT;
  return { role: "function", name, opener: mark?.text === "::" ? void 0 : mark, end: clausesEnd(statement, name) };
}
function read(statement) {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  if (scope.kind === "data") return STATEMENT;
  if (scope.kind === "list") {
    const name = tokens.find(({ isWord }) => isWord);
    return name && name.text !== "deriving" && name.text !== "where" ? declare("member", name) : STATEMENT;
  }
  if (first === "import") return IMPORT;
  const test = scope.kind === "local" && textAt(tokens, 1) === '"' && TESTS.get(first);
  if (test) return { role: test, name: unquoted(statement, tokens[1]), opener: tokens[1] };
  if (first === "module") {
    const name = /^module\s+([\w.]*)/.exec(headOf(statement))?.[1];
    return { role: "record", name, opener: listOpener(tokens, "("), end: statement.end };
  }
  if (first === "class" || first === "instance") {
    const { subject, line } = subjectOf(statement);
    return { role: "type", name: first === "class" ? subject.split(" ")[0] : subject, line };
  }
  if (DATA.has(first)) {
    if (textAt(tokens, 1) === "role") return STATEMENT;
    return { role: "record", name: subjectOf(statement).subject.split(" ")[0], opener: listOpener(tokens, "{") };
  }
  return NO_DEFINITION.has(first) ? STATEMENT : readBinding(statement);
}
var outline = withBlockDocs(
  code({
    syntax: { literals: HASKELL_LITERALS },
    continues,
    opensBlock: () => true,
    read,
    docs: "any"
  }),
  /^\s*(?:--|\{-) ?\|/
);
export {
  outline
};
