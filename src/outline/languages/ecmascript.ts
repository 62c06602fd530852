// What JavaScript and TypeScript share, which is all but JSX.

import { isWordChar } from '../../text/chars.ts';
import { code } from '../code/outline.ts';
import { readScript, scriptContents, scriptContinues, startsClass } from '../code/script.ts';
import { markupParts } from '../code/script-markup.ts';
import type { Outliner } from '../outline.ts';
import { type Cursor, type Literal, NO_MATCH } from '../scan/cursor.ts';
import { C_COMMENTS, comment, patternEnd, text, wordBefore } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';

const BEFORE_A_VALUE = /^(return|typeof|case|default|in|of|do|else|void|delete|throw|yield|await|instanceof)$/;
const CONDITION = /\b(?:if|while|for) *\((?:[^()\n]|\([^()\n]*\))*\)$/;

/** Whether an operand comes next, so that `/` starts a pattern and `<` an element. */
export function expectsValue(cursor: Cursor, at: number): boolean {
  const { text } = cursor;
  const end = cursor.before(at);
  if (end === 0) return true;
  if (isWordChar(text.charCodeAt(end - 1))) {
    const word = wordBefore(text, end);
    return BEFORE_A_VALUE.test(word) && text[end - word.length - 1] !== '.';
  }
  const char = text[end - 1];
  if (char === ')')
    return text[at] === '/' && text[at + 1] !== ' ' && CONDITION.test(text.slice(Math.max(0, end - 120), end));
  if (char === '+' || char === '-') return text[end - 2] !== char;
  if (char === '!') return !/[\w)\]]/.test(text[end - 2] ?? '') || text.endsWith('return!', end);
  return !']"\'`<'.includes(char);
}

const HASHBANG = comment('#!', (cursor, at) => (at === 0 ? cursor.lineEnd(at) : NO_MATCH));
const PATTERN = text('/', (cursor, at) => (expectsValue(cursor, at) ? patternEnd(cursor, at) : NO_MATCH));

export const script = (...more: Literal[]): Outliner =>
  code({
    syntax: {
      literals: [
        ...C_COMMENTS,
        HASHBANG,
        quoted('"'),
        quoted("'"),
        quoted('`', { multiline: true, hole: '${' }),
        PATTERN,
        ...more,
      ],
    },
    continues: scriptContinues,
    read: readScript,
    contents: scriptContents,
    isNestedDefinition: startsClass,
    landmarksIn: markupParts,
    docs: 'lines',
  });
