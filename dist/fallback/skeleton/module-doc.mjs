// src/skeleton/module-doc.ts
import { lineRange } from "../text/source.mjs";
import { isProse, wordsOf } from "./prose.mjs";
var HEADER_LINES = 150;
var PREAMBLE = /^\s*(?:$|#!|<\?php\s*$|["']use \w+["'];?\s*$|#\s*(?:ifndef|define|pragma|region|endregion)\b)/;
var LINE_COMMENT = /^\s*(\/\/[/!]?|--(?!\[)|#(?![\w[]))/;
var BLOCK_COMMENT = /^\s*(?:\/\*|[ru]?("""|'''))/i;
var MARKED_AS_DOC = /^(?:[ru]?(?:"""|''')|\/[/*]!|\/\/ Package )/;
var DESCRIPTION = /^\S+ +\S+(?: +[^\s*]|\.(?!\w))/;
var COPYRIGHT = /^(?:@?copyright|\(c\)|\u00a9|spdx-)/i;
var LICENCE = /copyright|\(c\) *\d|\u00a9|\blicen[cs]e|spdx-|rights reserved|public domain|is (?:a )?part of/i;
var NOTE = /^(?:-\*-|<reference\b|go:|\+build|vim?:|istanbul |coding[:=]|encoding:|frozen_string_literal:|typed:|globals? |[@\\](?!file|module|brief|desc)|(?:authors?|created|written|date|version|\$id)\b)/i;
function commentEnd(source, first, limit) {
  const text = source.line(first);
  const block = BLOCK_COMMENT.exec(text);
  let last = first;
  if (block) {
    const closer = block[1] ?? "*/";
    if (text.includes(closer, block[0].length)) return first;
    do
      last++;
    while (last <= limit && !source.line(last).includes(closer));
    return Math.min(last, limit);
  }
  const mark = LINE_COMMENT.exec(text)?.[1];
  if (!mark) return void 0;
  while (last < limit && LINE_COMMENT.exec(source.line(last + 1))?.[1] === mark) last++;
  return last;
}
function paragraphsOf(source, first, last) {
  const paragraphs = [[]];
  for (const line of lineRange(first, last)) {
    if (isProse(source, line)) paragraphs[paragraphs.length - 1].push(line);
    else paragraphs.push([]);
  }
  return paragraphs.filter(({ length }) => length > 0);
}
function descriptionIn(source, comment) {
  const lines = lineRange(comment.first, comment.last);
  const notice = lines.find((line) => COPYRIGHT.test(wordsOf(source, line)));
  const last = notice ? notice - 1 : comment.last;
  for (const paragraph of paragraphsOf(source, comment.first, last)) {
    const texts = paragraph.map((line) => wordsOf(source, line));
    if (LICENCE.test(texts.join(" "))) break;
    const start = texts.findIndex((text) => !NOTE.test(text));
    if (start >= 0 && DESCRIPTION.test(texts[start])) return lineRange(paragraph[start], last);
  }
  return [];
}
function headerComments(source) {
  const limit = Math.min(source.count, HEADER_LINES);
  const comments = [];
  for (let first = 1; first <= limit; first++) {
    if (PREAMBLE.test(source.line(first))) continue;
    const last = commentEnd(source, first, limit);
    if (last === void 0) break;
    comments.push({ first, last });
    first = last;
  }
  return comments;
}
function moduleDocOf(source) {
  const comments = headerComments(source);
  const marked = comments.filter(({ first }) => MARKED_AS_DOC.test(source.line(first)));
  return [...marked, ...comments].map((comment) => descriptionIn(source, comment)).find(({ length }) => length) ?? [];
}
export {
  moduleDocOf
};
