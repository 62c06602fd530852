// Finds the comment or docstring at the top of a program that says what the file is for. A licence is not it.
import { lineRange, type Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { isProse, wordsOf } from './prose.ts';

/** The doc is looked for this far down, which is past the longest licence header. */
const HEADER_LINES = 150;

/** What may stand above the doc. */
const PREAMBLE = /^\s*(?:$|#!|<\?php\s*$|["']use \w+["'];?\s*$|#\s*(?:ifndef|define|pragma|region|endregion)\b)/;
const LINE_COMMENT = /^\s*(\/\/[/!]?|--(?!\[)|#(?![\w[]))/;
const BLOCK_COMMENT = /^\s*(?:\/\*|[ru]?("""|'''))/i;
/** A docstring, an inner doc comment or Go's package comment goes ahead of the plain comments above it. */
const MARKED_AS_DOC = /^(?:[ru]?(?:"""|''')|\/[/*]!|\/\/ Package )/;
/** Three words, or two and a full stop. Less is a file's name, a date or the like. */
const DESCRIPTION = /^\S+ +\S+(?: +[^\s*]|\.(?!\w))/;
const COPYRIGHT = /^(?:@?copyright|\(c\)|©|spdx-)/i;
const LICENCE = /copyright|\(c\) *\d|©|\blicen[cs]e|spdx-|rights reserved|public domain|is (?:a )?part of/i;
/** A setting for an editor or a compiler, or a field such as `Author:`. */
const NOTE =
  /^(?:-\*-|<reference\b|go:|\+build|vim?:|istanbul |coding[:=]|encoding:|frozen_string_literal:|typed:|globals? |[@\\](?!file|module|brief|desc)|(?:authors?|created|written|date|version|\$id)\b)/i;

/** The last line of the comment that starts on `first`, if one does. */
function commentEnd(source: Source, first: number, limit: number): number | undefined {
  const text = source.line(first);
  const block = BLOCK_COMMENT.exec(text);
  let last = first;
  if (block) {
    const closer = block[1] ?? '*/';
    if (text.includes(closer, block[0].length)) return first;
    do last++;
    while (last <= limit && !source.line(last).includes(closer));
    return Math.min(last, limit);
  }
  const mark = LINE_COMMENT.exec(text)?.[1];
  if (!mark) return undefined;
  while (last < limit && LINE_COMMENT.exec(source.line(last + 1))?.[1] === mark) last++;
  return last;
}

function paragraphsOf(source: Source, first: number, last: number): number[][] {
  const paragraphs: number[][] = [[]];
  for (const line of lineRange(first, last)) {
    if (isProse(source, line)) paragraphs[paragraphs.length - 1].push(line);
    else paragraphs.push([]);
  }
  return paragraphs.filter(({ length }) => length > 0);
}

/** The lines of a comment from its first paragraph that describes something, and short of any licence. */
function descriptionIn(source: Source, comment: Span): number[] {
  const lines = lineRange(comment.first, comment.last);
  const notice = lines.find((line) => COPYRIGHT.test(wordsOf(source, line)));
  const last = notice ? notice - 1 : comment.last;
  for (const paragraph of paragraphsOf(source, comment.first, last)) {
    const texts = paragraph.map((line) => wordsOf(source, line));
    if (LICENCE.test(texts.join(' '))) break;
    const start = texts.findIndex((text) => !NOTE.test(text));
    if (start >= 0 && DESCRIPTION.test(texts[start])) return lineRange(paragraph[start], last);
  }
  return [];
}

/** The comments ahead of the first code. */
function headerComments(source: Source): Span[] {
  const limit = Math.min(source.count, HEADER_LINES);
  const comments: Span[] = [];
  for (let first = 1; first <= limit; first++) {
    if (PREAMBLE.test(source.line(first))) continue;
    const last = commentEnd(source, first, limit);
    if (last === undefined) break;
    comments.push({ first, last });
    first = last;
  }
  return comments;
}

export function moduleDocOf(source: Source): number[] {
  const comments = headerComments(source);
  const marked = comments.filter(({ first }) => MARKED_AS_DOC.test(source.line(first)));
  return [...marked, ...comments].map((comment) => descriptionIn(source, comment)).find(({ length }) => length) ?? [];
}
