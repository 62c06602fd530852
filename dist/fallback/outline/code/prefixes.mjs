// src/outline/code/prefixes.ts
import { pastAnnotation, pastGenerics, textAt, tokenAt } from "../scan/tokens.mjs";
function pastTerm(tokens, from) {
  if (textAt(tokens, from) === "requires") return from + (textAt(tokens, from + 1) === "(" ? 3 : 2);
  let at = textAt(tokens, from) === "::" ? from + 1 : from;
  while (tokenAt(tokens, at).isWord) {
    at = pastGenerics(tokens, at + 1);
    if (textAt(tokens, at) !== "::") return at;
    at++;
  }
  return at + 1;
}
function pastConstraint(tokens, keyword) {
  let at = pastTerm(tokens, keyword + 1);
  while (/^(?:[&|]|and|or)$/.test(textAt(tokens, at))) at = pastTerm(tokens, at + (tokens[at].isWord ? 1 : 2));
  return at;
}
function pastPrefix(tokens) {
  let at = 0;
  for (; ; ) {
    const text = textAt(tokens, at);
    const next = textAt(tokens, at + 1);
    if (text === "@" && next !== "interface") at = pastAnnotation(tokens, at);
    else if (text === "template") at = pastGenerics(tokens, at + 1);
    else if (text === "requires" && textAt(tokens, at - 1) === ">") at = pastConstraint(tokens, at);
    else if (text === "[" || text === ";" || text === "export" && tokenAt(tokens, at + 1).isWord) at++;
    else if (next === ":" && /^(public|private|protected)$/.test(text) && at + 2 < tokens.length) at += 2;
    else return at;
  }
}
export {
  pastPrefix
};
