// A JSX element is skipped as one literal, since its text may hold any quote or slash.

import { isWordChar, SPACE } from '../../text/chars.ts';
import { type Cursor, NO_MATCH } from '../scan/cursor.ts';

/** The offset past the `>` of the tag at `at`. If this is no tag, the offset that was reached, negated. */
function tagEnd(cursor: Cursor, at: number): number {
  const { text } = cursor;
  let generics = 0;
  for (let i = at + 1; i < text.length; i++) {
    const code = text.charCodeAt(i);
    if (code <= SPACE || isWordChar(code)) continue;
    const char = text[i];
    if (char === '>' && text[i - 1] !== '=' && generics-- === 0) return i + 1;
    if (char === '<') generics++;
    else if (char === '{') i = cursor.groupEnd(i) - 1;
    else if (char === '"' || char === "'") i = Math.max(i, text.indexOf(char, i + 1));
    else if (char === '/' && (text[i + 1] === '/' || text[i + 1] === '*')) i = Math.max(i, cursor.literalEnd(i) - 1);
    else if (generics === 0 && !'-.:=/>'.includes(char)) return -i;
  }
  return -text.length;
}

/** Type parameters, as in `<T>(value: T) => T`, are told from an element by a `>` or `}`, which JSX text cannot hold. */
export function elementEnd(cursor: Cursor, at: number): number {
  const { text, damaged } = cursor;
  let depth = 0;
  let i = at;
  while (i >= 0 && i < text.length && text[i] !== '}' && text[i] !== '>') {
    if (text[i] === '{') {
      i = cursor.groupEnd(i);
    } else if (text[i] === '<') {
      const closes = text[i + 1] === '/';
      i = tagEnd(cursor, i);
      if (i > 0 && text[i - 2] !== '/') depth++;
      if (i > 0 && closes) depth -= text[i - 2] === '/' ? 1 : 2;
      if (i > 0 && depth === 0) return i;
    } else {
      i++;
    }
  }
  cursor.damaged = damaged;
  cursor.giveUp(at, Math.abs(i));
  return NO_MATCH;
}
