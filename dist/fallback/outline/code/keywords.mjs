// src/outline/code/keywords.ts
import { indexOf, pastAnnotation, pastGenerics, textAt, tokenAt } from "../scan/tokens.mjs";
import { unquoted } from "../statement-text.mjs";
import { ANNOTATION, IMPORT, STATEMENT, words } from "./grammar.mjs";
import { readTest } from "./tests.mjs";
var SYMBOL = /^[-+*/\\%&|^~!=<>?:]+$/;
var ROLES = ["function", "type", "record", "namespace", "member", "import"];
function pastAttribute(tokens, at, clause) {
  if (tokens[at].text === clause && textAt(tokens, at + 1) === "(") {
    return /^(?:[\w@]|$)/.test(textAt(tokens, at + 2)) ? at + 2 : at;
  }
  if (tokens[at].text === "@") return textAt(tokens, at + 1) === "[" ? at + 2 : pastAnnotation(tokens, at);
  return tokens[at].text === "#" && textAt(tokens, at + 1) === "[" ? at + 2 : at;
}
function continuesOperator(name, next) {
  return SYMBOL.test(next) && (SYMBOL.test(name) || /.[a-z]_$/.test(name) && /^[-+=!~]$/.test(next));
}
function nameAfter(statement, keyword) {
  const { tokens } = statement;
  let index = pastGenerics(tokens, keyword + 1);
  if (index === keyword + 2) index--;
  if (textAt(tokens, index) === "&" && tokenAt(tokens, index + 1).isWord) index++;
  let name = textAt(tokens, index) === '"' ? unquoted(statement, tokens[index]) : textAt(tokens, index);
  while (tokenAt(tokens, index + 1).at === tokenAt(tokens, index).end && continuesOperator(name, textAt(tokens, index + 1))) {
    name += tokens[++index].text;
  }
  for (; ; ) {
    let dot = pastGenerics(tokens, index + 1);
    if (textAt(tokens, dot) === "?") dot++;
    const mark = textAt(tokens, dot);
    if (mark !== "." && mark !== "::" && mark !== "\\" || !tokenAt(tokens, dot + 1).isWord) return { name, index };
    index = dot + 1;
    name += `.${tokens[index].text}`;
  }
}
function openerOf(tokens, from, expressionBody) {
  for (let index = from; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text } = tokens[index];
    if (text === "{") return tokens[index];
    if (text === "=" && expressionBody) {
      const block = tokens[indexOf(tokens, "{", index)];
      return block?.line === tokens[index].line ? block : tokens[index];
    }
  }
  return void 0;
}
function keywordReader(vocabulary) {
  const { refine, clause, expressionBodies = false } = vocabulary;
  const roles = new Map(ROLES.flatMap((role) => vocabulary[role]?.split(" ").map((word) => [word, role]) ?? []));
  const modifiers = words(vocabulary.modifiers ?? "-");
  const nameless = words(vocabulary.nameless ?? "-");
  function keywordIndex(tokens) {
    let at = 0;
    while (at < tokens.length) {
      let next = pastAttribute(tokens, at, clause);
      if (next === at) {
        const { text } = tokens[at];
        if (!modifiers.has(text)) break;
        next = at + 1;
        if ('(["'.includes(textAt(tokens, next) || " ") && tokenAt(tokens, next + 1).isWord) next++;
        const following = textAt(tokens, next);
        const isName = textAt(tokens, next + 1) === "(" && !nameless.has(following);
        if (roles.has(text) && (isName || !(roles.has(following) || modifiers.has(following)))) break;
      }
      at = next;
    }
    return at;
  }
  function read(statement, at) {
    const { tokens, scope } = statement;
    const keyword = scope.keyword || textAt(tokens, at);
    const role = roles.get(keyword);
    if (role === void 0 && scope.kind === "list" && tokenAt(tokens, at).isWord)
      return { ...STATEMENT, name: keyword };
    if (role === void 0) {
      const isAnnotation = at >= tokens.length && (!tokens[0].isWord || tokens[0].text === clause);
      return isAnnotation ? ANNOTATION : readTest(statement) ?? STATEMENT;
    }
    if (role === "import") return IMPORT;
    const { name, index } = nameless.has(keyword) ? { name: keyword, index: at } : nameAfter(statement, scope.keyword ? -1 : at);
    if (name === "" || index === at + 1 && role !== "function" && "=.,:".includes(name)) return STATEMENT;
    if (name === "{" && role === "namespace") return { role, name: keyword, opener: tokens[index] };
    const opener = openerOf(tokens, index + 1, role === "function" && expressionBodies);
    const isEnum = role === "type" && textAt(tokens, at - 1) === "enum";
    return { role: isEnum ? "record" : role, name, line: tokens[index].line, opener };
  }
  return (statement) => {
    const at = keywordIndex(statement.tokens);
    const found = read(statement, at);
    return refine ? refine(statement, at, found) : found;
  };
}
function readAssignment({ tokens }, at) {
  const name = tokenAt(tokens, at);
  const mark = textAt(tokens, at + 1);
  const assigns = mark === "=" || mark === ":" && at + 2 < tokens.length || mark === "," && indexOf(tokens, "=") > 0;
  return name.isWord && assigns ? { role: "member", name: name.text, line: name.line } : STATEMENT;
}
function asAccessor({ tokens, scope }, found) {
  if (found.role !== "member" || !found.opener?.group || scope.kind === "local") return found;
  const assigned = tokens[indexOf(tokens, "=")];
  return assigned && assigned.at < found.opener.at ? found : { ...found, role: "function" };
}
export {
  asAccessor,
  keywordReader,
  readAssignment
};
