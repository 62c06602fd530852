// Indentation, for the languages that need no lexer.
import { SPACE } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';

/** The width of each line's leading space, by line number, and -1 for a blank line. */
export function indentsOf(source: Source): Int32Array {
  const { text, starts, count } = source;
  const indents = new Int32Array(count + 2).fill(-1);
  for (let line = 1; line <= count; line++) {
    let width = 0;
    for (let at = starts[line]; at < starts[line + 1] - 1 && indents[line] < 0; at++) {
      const code = text.charCodeAt(at);
      if (code > SPACE) indents[line] = width;
      width++;
    }
  }
  return indents;
}
