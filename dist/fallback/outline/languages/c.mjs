// src/outline/languages/c.ts
import { CLOSE_PAREN, COLON, isWordChar, matchAt, matchesAt, OPEN_BRACE } from "../../text/chars.mjs";
import { declaratorReader, isMacro } from "../code/declarators.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { code } from "../code/outline.mjs";
import { startsSubtest } from "../code/tests.mjs";
import { DIRECTIVES } from "../scan/directives.mjs";
import { C_COMMENTS, CHARACTER, text, through } from "../scan/literals.mjs";
import { closedBy, simpleString } from "../scan/quotes.mjs";
import { endsDirective, readObjectiveC } from "./objective-c.mjs";
var RAW_OPENING = /R"([^\s()\\"]{0,16})\(/y;
var LABEL = /(?:public|private|protected|signals|Q_[A-Z]+)(?: +\w+)? *:(?!:)/y;
var CALL = /(\w+) *\(/y;
var stringEnd = closedBy('"');
var STRING = text(
  '"',
  (cursor, at) => {
    const raw = cursor.text[at - 1] === "R" && matchAt(RAW_OPENING, cursor.text, at - 1);
    return raw ? through(cursor, RAW_OPENING.lastIndex, `)${raw[1]}"`) : stringEnd(cursor, at + 1);
  },
  `(?<!R)${simpleString('"')}`
);
function continues(layout, first, last, next, scope) {
  if (!untilSemicolon(layout, first, last, next, scope) || endsDirective(layout, first, next)) return false;
  const { text: text2, from, indents } = layout;
  const ending = layout.lastChar(last);
  if (ending === COLON) return !matchesAt(LABEL, text2, from[first]);
  if (matchesAt(LABEL, text2, from[next])) return false;
  if (ending !== CLOSE_PAREN || layout.firstChar(next) === OPEN_BRACE || indents[next] > indents[first]) return true;
  return !isWordChar(layout.firstChar(next)) || !isMacro(matchAt(CALL, text2, from[first])?.[1] ?? "");
}
var readC = declaratorReader({
  types: { class: "type", struct: "type", union: "type", enum: "record", namespace: "namespace" },
  imports: "using import",
  isC: true
});
var outline = code({
  syntax: { literals: [...C_COMMENTS, STRING, CHARACTER, DIRECTIVES] },
  continues,
  read: (statement) => readObjectiveC(statement) ?? readC(statement),
  isNestedDefinition: startsSubtest,
  docs: "any"
});
export {
  outline
};
