// Finds the doc comment of an entry. Commented-out code does not count as one.

import { CLOSE_BRACE, matchesAt, OPEN_BRACE, SEMICOLON } from '../../text/chars.ts';
import { lineRange } from '../../text/source.ts';
import type { Entry } from '../outline.ts';
import { BLANK, CODE, COMMENT, CONTINUED, type Layout } from '../scan/layout.ts';
import type { Grammar } from './grammar.ts';

const DOCSTRING = /[ru]?["']/iy;
const MARKED = /\/\*[*!]|\/\/\/|#'/y;
const DOC_BLOCK = /\/\*\*\r?\n/y;
const LINE_COMMENT = /\/\/|#|--(?!\[)/y;

function docstringOf(layout: Layout, { signatureEnd, end }: Entry): number[] | undefined {
  const first = layout.nextCode(signatureEnd + 1, end);
  if (first > end || !matchesAt(DOCSTRING, layout.text, layout.from[first])) return undefined;
  return lineRange(first, layout.reach(first, end));
}

function looksLikeCode({ text, source }: Layout, line: number): boolean {
  const ending = text.charCodeAt(source.end(line) - 1);
  return ending === OPEN_BRACE || ending === CLOSE_BRACE || ending === SEMICOLON;
}

function commentAbove(layout: Layout, line: number, docs: Grammar['docs']): number[] {
  const { kinds, text, from } = layout;
  let first = line;
  let plain = line;
  // Lines inside a block comment have no start of their own, so the walk goes on to the line that opens it.
  while (kinds[first - 1] === COMMENT) {
    first--;
    const isLineComment = from[first] > 0 || first === 1 ? matchesAt(LINE_COMMENT, text, from[first]) : false;
    if (isLineComment && plain === first + 1) plain = first;
    else if (text.startsWith('/*', from[first]) && from[first] >= layout.source.starts[first]) {
      if (matchesAt(MARKED, text, from[first])) return lineRange(first, plain - 1);
      if (docs === 'any' && plain === line) plain = first;
      break;
    }
  }
  const lines = lineRange(plain, line - 1);
  const marked = lines.filter((each) => matchesAt(MARKED, text, from[each]) && text[from[each] + 1] !== '*');
  if (marked.length > 0 || docs === 'marked') return marked;
  return lines.some((each) => looksLikeCode(layout, each)) ? [] : lines;
}

function isFirstCode(layout: Layout, line: number): boolean {
  if (layout.kinds[line] !== CODE) return false;
  const before = layout.kinds[layout.previousCode(line)];
  return before !== CODE && before !== CONTINUED;
}

/** Some styles leave a blank line under a doc comment. The same ahead of a file's first code is the file's own header. */
function commentAcrossBlank(layout: Layout, line: number): number[] {
  const { kinds, text, from } = layout;
  if (kinds[line - 1] !== BLANK || kinds[line - 2] !== COMMENT || isFirstCode(layout, line)) return [];
  const lines = commentAbove(layout, line - 1, 'marked');
  return lines.at(-1) === line - 2 && matchesAt(DOC_BLOCK, text, from[lines[0]]) ? lines : [];
}

export function docOf(layout: Layout, entry: Entry, docs: Grammar['docs']): number[] {
  const docstring = docs === 'docstring' ? docstringOf(layout, entry) : undefined;
  if (docstring) return docstring;
  // A doc comment may stand above the attributes or among them.
  for (let line = entry.start; line <= entry.line; line++) {
    if (layout.kinds[line] !== CODE || layout.kinds[line - 1] !== COMMENT) continue;
    const lines = commentAbove(layout, line, docs);
    if (lines.length > 0) return lines;
  }
  return commentAcrossBlank(layout, entry.start);
}
