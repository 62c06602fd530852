// src/outline/scan/literals.ts
import { APOSTROPHE, BACKSLASH, FEED, isWordChar, matchesAt, SPACE } from "../../text/chars.mjs";
import { NO_MATCH } from "./cursor.mjs";
var text = (open, end, simpleForm) => ({
  open,
  kind: "text",
  end,
  simpleForm
});
var comment = (open, end) => ({
  open,
  kind: "comment",
  end,
  simpleForm: void 0
});
function lineComment(open) {
  return comment(open, (cursor, at) => cursor.lineEnd(at));
}
function through(cursor, from, close) {
  const found = cursor.text.indexOf(close, from);
  return found < 0 ? cursor.unclosed() : found + close.length;
}
function blockComment(open, close) {
  return comment(open, (cursor, at) => through(cursor, at + open.length, close));
}
var C_COMMENTS = [lineComment("//"), blockComment("/*", "*/")];
var NESTING_COMMENTS = [
  lineComment("//"),
  comment("/*", (cursor, at) => {
    const marks = /\/\*|\*\//g;
    marks.lastIndex = at;
    let depth = 0;
    for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
      depth += mark[0] === "/*" ? 1 : -1;
      if (depth === 0) return marks.lastIndex;
    }
    return cursor.unclosed();
  })
];
var ONE_CHARACTER = /'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy;
var CHARACTER = text("'", ({ text: text2 }, at) => {
  if (text2.charCodeAt(at + 2) === APOSTROPHE && text2.charCodeAt(at + 1) !== BACKSLASH) return at + 3;
  return matchesAt(ONE_CHARACTER, text2, at) ? ONE_CHARACTER.lastIndex : NO_MATCH;
});
function wordBefore(text2, end) {
  let start = end;
  while (start > 0 && isWordChar(text2.charCodeAt(start - 1))) start--;
  return text2.slice(start, end);
}
function startsLine(text2, at) {
  let before = at - 1;
  while (before >= 0 && text2.charCodeAt(before) !== FEED && text2.charCodeAt(before) <= SPACE) before--;
  return before < 0 || text2.charCodeAt(before) === FEED;
}
function terminatorEnd(cursor, from, tag, alone) {
  const { text: text2 } = cursor;
  for (let at = text2.indexOf(tag, from); at >= 0; at = text2.indexOf(tag, at + tag.length)) {
    const end = at + tag.length;
    const stops = alone ? end === text2.length || "\r\n".includes(text2[end]) : !isWordChar(text2.charCodeAt(end));
    if (stops && startsLine(text2, at)) return end;
  }
  return cursor.unclosed();
}
function heredoc(opening) {
  return text("<<", (cursor, at) => {
    opening.lastIndex = at;
    const tag = opening.exec(cursor.text)?.findLast(Boolean);
    if (!tag) return NO_MATCH;
    cursor.heredocs ??= [];
    cursor.heredocs.push((lineEnd) => terminatorEnd(cursor, lineEnd, tag, true));
    return opening.lastIndex;
  });
}
function patternEnd(cursor, at) {
  const { text: text2 } = cursor;
  let inClass = false;
  let end = at + 1;
  for (; end < text2.length && text2[end] !== "\n"; end++) {
    const char = text2[end];
    if (char === "\\") end++;
    else if (char === "[" || char === "]") inClass = char === "[";
    else if (char === "/" && !inClass) return end + 1;
  }
  return cursor.giveUp(at, end);
}
var ESCAPE = text("\\", ({ text: text2 }, at) => {
  const feed = text2[at + 1] === "\r" ? at + 2 : at + 1;
  return Math.min(text2.length, text2[feed] === "\n" ? feed + 1 : at + 2);
});
export {
  CHARACTER,
  C_COMMENTS,
  ESCAPE,
  NESTING_COMMENTS,
  blockComment,
  comment,
  heredoc,
  lineComment,
  patternEnd,
  startsLine,
  terminatorEnd,
  text,
  through,
  wordBefore
};
