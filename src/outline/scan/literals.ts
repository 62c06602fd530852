// The comments and literals that many languages share, quoted strings aside. The odd ones live beside their language.
import { APOSTROPHE, BACKSLASH, FEED, isWordChar, matchesAt, SPACE } from '../../text/chars.ts';
import { type Cursor, type Literal, NO_MATCH } from './cursor.ts';

export const text = (open: string, end: Literal['end'], simpleForm?: string): Literal => ({
  open,
  kind: 'text',
  end,
  simpleForm,
});
export const comment = (open: string, end: Literal['end']): Literal => ({
  open,
  kind: 'comment',
  end,
  simpleForm: undefined,
});

export function lineComment(open: string): Literal {
  return comment(open, (cursor, at) => cursor.lineEnd(at));
}

/** The offset past the next `close`. */
export function through(cursor: Cursor, from: number, close: string): number {
  const found = cursor.text.indexOf(close, from);
  return found < 0 ? cursor.unclosed() : found + close.length;
}

export function blockComment(open: string, close: string): Literal {
  return comment(open, (cursor, at) => through(cursor, at + open.length, close));
}

export const C_COMMENTS: readonly Literal[] = [lineComment('//'), blockComment('/*', '*/')];

export const NESTING_COMMENTS: readonly Literal[] = [
  lineComment('//'),
  comment('/*', (cursor, at) => {
    const marks = /\/\*|\*\//g;
    marks.lastIndex = at;
    let depth = 0;
    for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
      depth += mark[0] === '/*' ? 1 : -1;
      if (depth === 0) return marks.lastIndex;
    }
    return cursor.unclosed();
  }),
];

const ONE_CHARACTER = /'(?:[^\\\n]|\\[^\n][^'\n]{0,10})'/uy;

/** `'x'` and `'\n'`, but not a lifetime, a symbol or a separator of digits. */
export const CHARACTER: Literal = text("'", ({ text }, at) => {
  if (text.charCodeAt(at + 2) === APOSTROPHE && text.charCodeAt(at + 1) !== BACKSLASH) return at + 3;
  return matchesAt(ONE_CHARACTER, text, at) ? ONE_CHARACTER.lastIndex : NO_MATCH;
});

/** The word that ends at `end`, such as the prefix of a string. */
export function wordBefore(text: string, end: number): string {
  let start = end;
  while (start > 0 && isWordChar(text.charCodeAt(start - 1))) start--;
  return text.slice(start, end);
}

export function startsLine(text: string, at: number): boolean {
  let before = at - 1;
  while (before >= 0 && text.charCodeAt(before) !== FEED && text.charCodeAt(before) <= SPACE) before--;
  return before < 0 || text.charCodeAt(before) === FEED;
}

/** The offset past the first `tag` after `from` that starts a line and, if `alone`, is all of it. */
export function terminatorEnd(cursor: Cursor, from: number, tag: string, alone: boolean): number {
  const { text } = cursor;
  for (let at = text.indexOf(tag, from); at >= 0; at = text.indexOf(tag, at + tag.length)) {
    const end = at + tag.length;
    const stops = alone ? end === text.length || '\r\n'.includes(text[end]) : !isWordChar(text.charCodeAt(end));
    if (stops && startsLine(text, at)) return end;
  }
  return cursor.unclosed();
}

/** `<<TAG`, whose body starts on the next line. `opening` is sticky, and its last group that matched is the tag. */
export function heredoc(opening: RegExp): Literal {
  return text('<<', (cursor, at) => {
    opening.lastIndex = at;
    const tag = opening.exec(cursor.text)?.findLast(Boolean);
    if (!tag) return NO_MATCH;
    cursor.heredocs ??= [];
    cursor.heredocs.push((lineEnd) => terminatorEnd(cursor, lineEnd, tag, true));
    return opening.lastIndex;
  });
}

/** A pattern between slashes, on one line. */
export function patternEnd(cursor: Cursor, at: number): number {
  const { text } = cursor;
  let inClass = false;
  let end = at + 1;
  for (; end < text.length && text[end] !== '\n'; end++) {
    const char = text[end];
    if (char === '\\') end++;
    else if (char === '[' || char === ']') inClass = char === '[';
    else if (char === '/' && !inClass) return end + 1;
  }
  return cursor.giveUp(at, end);
}

/** A backslash outside a string: it escapes a character, or joins the next line to this one. */
export const ESCAPE: Literal = text('\\', ({ text }, at) => {
  const feed = text[at + 1] === '\r' ? at + 2 : at + 1;
  return Math.min(text.length, text[feed] === '\n' ? feed + 1 : at + 2);
});
