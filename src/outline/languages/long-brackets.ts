// The strings of Lua and CMake that run from `[[` to `]]`, with any number of `=` between the brackets.
import { matchAt } from '../../text/chars.ts';
import { type Cursor, type Literal, NO_MATCH } from '../scan/cursor.ts';
import { comment, text, through } from '../scan/literals.ts';

const OPENING = /\[(=*)\[/y;

function longBracketEnd(cursor: Cursor, at: number): number {
  const opening = matchAt(OPENING, cursor.text, at);
  return opening ? through(cursor, at + opening[0].length, `]${opening[1]}]`) : NO_MATCH;
}

/** Such strings, and the comments that start with `mark` and run to the end of one or else of the line. */
export function longBrackets(mark: string): Literal[] {
  const commentEnd = (cursor: Cursor, at: number): number => {
    const end = longBracketEnd(cursor, at + mark.length);
    return end === NO_MATCH ? cursor.lineEnd(at) : end;
  };
  return [comment(mark, commentEnd), text('[', longBracketEnd)];
}
