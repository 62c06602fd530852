// src/outline/languages/haskell.ts
import { isWordChar, matchAt, matchesAt, OPEN_BRACE } from "../../text/chars.mjs";
import { withBlockDocs } from "../block-docs.mjs";
import { declare, IMPORT, STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { CHARACTER, comment, text } from "../scan/literals.mjs";
import { indexOf, textAt } from "../scan/tokens.mjs";
import { headOf, textBetween, unquoted } from "../statement-text.mjs";
var DATA = words("data newtype type");
var NO_DEFINITION = words("infix infixl infixr where deriving");
var TESTS = /* @__PURE__ */ new Map([
  ["describe", "suite"],
  ["context", "suite"],
  ["it", "function"],
  ["prop", "function"]
]);
var SYMBOL = "[-!#$%&*+./<=>?@\\\\^|~:]";
var LINE_COMMENT = new RegExp(`(?<!${SYMBOL})--+(?!${SYMBOL})|(?<!${SYMBOL})--[|^] `, "y");
var STRING_PIECE = /[^"\\\n]*(?:\\\s+\\|\\.)?/y;
var QUASI_QUOTE = /\[[a-z_A-Z][\w.']{0,60}\|(?![^\n|]{0,60}<-)/y;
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
var HEAD_IS_OVER = /(?:^|\s)(?:=|where)(?:\s|$)/;
var BLOCK_COMMENT = comment("{-", (cursor, at) => {
  const marks = /\{-|-\}/g;
  marks.lastIndex = at;
  let depth = 0;
  for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
    depth += mark[0] === "{-" ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return cursor.unclosed();
});
var STRING = text('"', ({ text: text2 }, at) => {
  let end = at + 1;
  while (matchesAt(STRING_PIECE, text2, end) && STRING_PIECE.lastIndex > end) end = STRING_PIECE.lastIndex;
  return text2[end] === '"' ? end + 1 : end;
});
var QUOTATION = text("[", (cursor, at) => {
  const opening = matchAt(QUASI_QUOTE, cursor.text, at);
  if (!opening) return NO_MATCH;
  const close = cursor.text.indexOf("|]", at + opening[0].length);
  return close < 0 ? cursor.giveUp(at, cursor.text.length) : close + 2;
});
function continues(layout, first, last, next) {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.code(first).startsWith("import ")) return true;
  if (layout.firstChar(next) === OPEN_BRACE && /^(?:data|newtype) /.test(layout.code(first))) return true;
  return !HEAD_IS_OVER.test(layout.code(last)) && !/^(?:[=|]\s|where\b)/.test(layout.code(next));
}
function binderOf(head) {
  const clause = head.slice(0, 240).replace(BINDER_PREFIX, "");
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
  const stop = tokens.findIndex(({ text: text2 }) => text2 === "=" || text2 === "where" || text2 === "::");
  const head = stop < 0 ? tokens : tokens.slice(0, stop);
  let from = head.findLastIndex(({ text: text2 }) => text2 === "=>") + 1 || 1;
  while (/^(?:family|instance|data)$/.test(textAt(head, from))) from++;
  if (from >= head.length) return { subject: "", line: statement.line };
  const subject = textBetween(statement, head[from].at, head[head.length - 1].end);
  return { subject: subject.replace(/\s+/g, " "), line: head[from].line };
}
function listOpener(tokens, bracket) {
  const opener = tokens[indexOf(tokens, bracket)];
  return opener && { ...opener, at: opener.at + 1 };
}
function readBinding(statement) {
  const { tokens, scope, layout, line, end } = statement;
  const at = tokens[0].text === "foreign" ? indexOf(tokens, "::") - 1 : 0;
  const name = binderOf(headOf(statement, Math.max(0, at)));
  const mark = tokens.find(({ text: text2 }) => text2 === "::" || text2 === "=" || text2 === "|");
  const next = layout.nextCode(end + 1, layout.source.count);
  const isClause = mark !== void 0 || tokens[0].text === "pattern" || next <= layout.source.count && /^[=|]\s/.test(layout.code(next));
  if (name === void 0 || !isClause) return STATEMENT;
  const isSignature = mark?.text === "::" && indexOf(tokens, "<") < 0;
  if (scope.kind === "local" && (!isSignature || name === scope.parent?.name || !/^[a-z_]\S*\s+::/.test(layout.code(line))))
    return STATEMENT;
  return {
    role: "function",
    name,
    opener: isSignature ? void 0 : mark && { ...mark, group: void 0 },
    end: clausesEnd(statement, name)
  };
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
    syntax: {
      literals: [
        comment("--", (cursor, at) => matchesAt(LINE_COMMENT, cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH),
        BLOCK_COMMENT,
        // A line for the C preprocessor.
        comment("#", (cursor, at) => at === 0 || cursor.text[at - 1] === "\n" ? cursor.lineEnd(at) : NO_MATCH),
        STRING,
        // A name may end in a prime.
        text("'", (cursor, at) => isWordChar(cursor.text.charCodeAt(at - 1)) ? NO_MATCH : CHARACTER.end(cursor, at)),
        QUOTATION
      ]
    },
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
