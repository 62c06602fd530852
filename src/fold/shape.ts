// What is left of a line when its numbers, ids and names are taken out. It runs on every line of a log, so it is
// one pass over the characters that builds hashes and no string.
import { APOSTROPHE, COLON, DASH, DOT, DOUBLE_QUOTE, SPACE, TAB } from '../text/chars.ts';
import { LONGEST_LINE } from './terminal.ts';

export interface Form {
  /** Equal for lines that differ only in numbers, ids, paths and quoted names. */
  readonly shape: number;
  /** Equal for lines that differ in any words, but have the same indentation and punctuation. */
  readonly silhouette: number;
  /** Tells apart lines of one shape by where they have a number such as 503, which may be a failure's only sign. */
  readonly statuses: number;
}

const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const JOINER = 8;
const HYPHEN = 16;
const ALPHANUMERIC = LOWER | UPPER | DIGIT;

const CLASSES = Uint8Array.from({ length: 128 }, (_, code) => {
  const char = String.fromCharCode(code);
  if (/[a-z]/.test(char)) return LOWER;
  if (/[A-Z]/.test(char)) return UPPER;
  if (/\d/.test(char)) return DIGIT;
  if (code === DASH) return HYPHEN;
  return /[_./\\@$]/.test(char) ? JOINER : 0;
});

const NAME = -1;
const WORDS = -2;
const FIVE = 53;
const BACKTICK = 96;
const LEFT_QUOTE = 0x2018;

/** Beyond ASCII, all but the blocks of arrows, ticks and box drawing count as letters. */
function classOf(code: number): number {
  if (code < 128) return CLASSES[code];
  return code < 0xd8 || (code >= 0x2000 && code < 0x2c00) ? 0 : LOWER;
}

export function mixed(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);
}

/** Where the quotation that opens at `at` closes, or -1. The strings of JSON are its message, so they are none. */
function quotationEnd(text: string, at: number, code: number): number {
  if (code !== APOSTROPHE && code !== DOUBLE_QUOTE && code !== BACKTICK && code !== LEFT_QUOTE) return -1;
  if (at < 2 || text.charCodeAt(at - 1) !== SPACE) return -1;
  const end = text.indexOf(code === LEFT_QUOTE ? '’' : text[at], at + 1);
  const inJson = code === DOUBLE_QUOTE && (text.charCodeAt(at - 2) === COLON || text.charCodeAt(end + 1) === COLON);
  return inJson ? -1 : end;
}

/** Whether a token says what happened, as `timeout`, `TS2345` and `io.EOFException` do, and not to what. */
function isWord(text: string, from: number, to: number, classes: number, inner: number): boolean {
  if (classes === (UPPER | DIGIT)) return to - from > 3 && to - from < 8 && classOf(text.charCodeAt(from)) === UPPER;
  if (classes & DIGIT) return false;
  if (!(classes & JOINER) && !(inner & UPPER && classes & LOWER)) return true;
  return classes & UPPER ? text.endsWith('Error', to) || text.endsWith('Exception', to) : false;
}

/** HTTP's 5xx, and the levels 50 and 60 of structured logs. */
function isBadStatus(first: number, length: number): boolean {
  return (first === FIVE && length <= 3) || (first === FIVE + 1 && length === 2);
}

export function formOf(text: string): Form {
  const end = Math.min(text.length, LONGEST_LINE);
  let at = 0;
  while (at < end && (text.charCodeAt(at) === SPACE || text.charCodeAt(at) === TAB)) at++;
  let shape = 1;
  let silhouette = at + 1;
  let statuses = 0;
  let lastPart = 0;
  let lastMark = 0;
  while (at < end) {
    const from = at;
    const first = text.charCodeAt(at++);
    if (first === SPACE || first === TAB) continue;
    let part = first;
    let mark = first;
    const opening = classOf(first);
    if (opening) {
      let inner = 0;
      for (; at < end; at++) {
        const code = text.charCodeAt(at);
        const kind = classOf(code);
        if (!kind || (code === DOT && (at + 1 === end || text.charCodeAt(at + 1) === SPACE))) break;
        inner |= kind;
        part = (Math.imul(part, 31) + code) | 0;
      }
      if ((opening | inner) & ALPHANUMERIC) {
        mark = WORDS;
        if (inner === DIGIT && isBadStatus(first, at - from)) statuses = mixed(statuses, shape + lastMark);
        if (!isWord(text, from, at, opening | inner, inner)) part = NAME;
      } else part = first;
    } else {
      const close = quotationEnd(text, from, first);
      if (close > 0) {
        at = close + 1;
        part = NAME;
        mark = WORDS;
      }
    }
    if (part !== lastPart) shape = mixed(shape, part);
    if (mark !== lastMark) silhouette = mixed(silhouette, mark);
    lastPart = part;
    lastMark = mark;
  }
  return { shape, silhouette, statuses };
}
