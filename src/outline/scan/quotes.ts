// Strings that run from a quote to a quote, with escapes and holes for code.
import { BACKSLASH, escaped, FEED, pastRun } from '../../text/chars.ts';
import type { Cursor, Literal } from './cursor.ts';
import { text } from './literals.ts';

interface Quoting {
  readonly multiline?: boolean;
  /** A backslash is an ordinary character. */
  readonly raw?: boolean;
  /** What opens code inside the string. It ends with its bracket, as `${` does. */
  readonly hole?: string;
}

/** From an offset inside a string to the one past its end. */
export type StringEnd = (cursor: Cursor, from: number) => number;

/** A one-line string that is left open stops at the end of its line. */
export function closedBy(close: string, { multiline = false, raw = false, hole = '' }: Quoting = {}): StringEnd {
  const stops = `${close}${hole.charAt(0)}${raw ? '' : '\\'}${multiline ? '' : '\n'}`;
  const ordinary = new RegExp(`[^${escaped(stops)}]*`, 'y');
  return (cursor, from) => {
    const { text } = cursor;
    for (let at = pastRun(ordinary, text, from); at < text.length; at = pastRun(ordinary, text, at + 1)) {
      if (text.startsWith(close, at)) return at + close.length;
      const code = text.charCodeAt(at);
      if (code === FEED) return at;
      if (hole !== '' && text.startsWith(hole, at)) {
        // A hole that opens with a bare bracket is written twice to mean itself.
        if (hole.length === 1 && text[at + 1] === hole) at++;
        else at = cursor.groupEnd(at + hole.length - 1) - 1;
      } else if (code === BACKSLASH && !raw) {
        at += text.startsWith('\r\n', at + 1) ? 2 : 1;
      }
    }
    return multiline ? cursor.unclosed() : text.length;
  };
}

export function quoted(quote: string, quoting?: Quoting): Literal {
  const end = closedBy(quote, quoting);
  const simpleForm = quote.length === 1 ? simpleString(quote, quoting?.hole?.charAt(0)) : undefined;
  return text(quote, (cursor, at) => end(cursor, at + quote.length), simpleForm);
}

/** A `simpleForm`: on one line, with no escape and none of `special`. It is not empty, as `""` may start `"""`. */
export function simpleString(quote: string, special = ''): string {
  return `${escaped(quote)}[^${escaped(`${quote}${special}\\\n`)}]+${escaped(quote)}`;
}

/** `"""` with no escapes. Quotes just ahead of the closing three belong to the string. */
export function closedByThreeQuotes(hole?: string): StringEnd {
  const firstThree = closedBy('"""', { multiline: true, raw: true, hole });
  return (cursor, from) => {
    let end = firstThree(cursor, from);
    while (cursor.text[end] === '"') end++;
    return end;
  };
}
