// src/outline/languages/objective-c.ts
import { AT, matchesAt, OPEN_BRACE } from "../../text/chars.mjs";
import { declare, IMPORT, STATEMENT } from "../code/grammar.mjs";
import { indexOf, textAt, tokenAt, tokensInside } from "../scan/tokens.mjs";
var SECTION_MARK = /@(?:end|interface|implementation|protocol)\b/y;
var DIRECTIVE = /@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y;
var MEMBER = /[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y;
function endsDirective(layout, first, next) {
  if (matchesAt(MEMBER, layout.text, layout.from[next])) return true;
  if (layout.firstChar(first) !== AT || !matchesAt(DIRECTIVE, layout.text, layout.from[first])) return false;
  return layout.firstChar(next) !== OPEN_BRACE && !"<:".includes(layout.text[layout.from[next]]);
}
function sectionEnd({ layout, end }) {
  const { count } = layout.source;
  let last = end;
  for (let line = layout.nextCode(end + 1, count); line <= count; line = layout.nextCode(last + 1, count)) {
    if (matchesAt(SECTION_MARK, layout.text, layout.from[line])) return layout.code(line) === "@end" ? line : last;
    last = layout.reach(line, count);
  }
  return last;
}
function readObjectiveC(statement) {
  const { tokens, scope } = statement;
  if (scope.kind === "local" || scope.kind === "data") return void 0;
  const brace = () => indexOf(tokens, "{");
  if (tokens[0].text === "-" || tokens[0].text === "+") {
    return declare("function", tokenAt(tokens, textAt(tokens, 1) === "(" ? 2 : 1), tokens[brace()]);
  }
  if (tokens[0].text !== "@") return void 0;
  switch (textAt(tokens, 1)) {
    case "interface":
    case "implementation":
    case "protocol":
      if (tokens[tokens.length - 1].text === ";") return IMPORT;
      return { ...declare("type", tokenAt(tokens, 2), tokens[brace()]), end: sectionEnd(statement) };
    case "import":
    case "class":
      return IMPORT;
    case "end":
      return STATEMENT;
    default:
      return declare("member", propertyName(statement));
  }
}
function propertyName({ layout, tokens }) {
  const block = tokens.find(({ at }) => layout.text.startsWith("(^", at));
  return (block ? tokensInside(layout, block) : tokens).findLast((token) => token.isWord) ?? tokens[0];
}
export {
  endsDirective,
  readObjectiveC
};
