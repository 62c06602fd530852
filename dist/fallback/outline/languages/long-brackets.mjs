// src/outline/languages/long-brackets.ts
import { matchAt } from "../../text/chars.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { comment, text, through } from "../scan/literals.mjs";
var OPENING = /\[(=*)\[/y;
function longBracketEnd(cursor, at) {
  const opening = matchAt(OPENING, cursor.text, at);
  return opening ? through(cursor, at + opening[0].length, `]${opening[1]}]`) : NO_MATCH;
}
function longBrackets(mark) {
  const commentEnd = (cursor, at) => {
    const end = longBracketEnd(cursor, at + mark.length);
    return end === NO_MATCH ? cursor.lineEnd(at) : end;
  };
  return [comment(mark, commentEnd), text("[", longBracketEnd)];
}
export {
  longBrackets
};
