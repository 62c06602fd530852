// Hashes what is left of a line when its numbers, ids and names are taken out. It runs on every line of a log, so it
// is one pass over the characters that builds hashes and no string.
import { APOSTROPHE, COLON, DOT, DOUBLE_QUOTE, SPACE } from '../text/chars.ts';

export interface LineHashes {
  /** Equal for lines that differ only in numbers, ids, paths and quoted names. */
  readonly template: number;
  /** Equal for lines that differ in any words, but have the same indentation, punctuation and level in capitals. */
  readonly layout: number;
  /** Tells apart lines of one template by where they have a number such as 503, which may be a failure's only sign. */
  readonly statuses: number;
  /** Tells them apart roughly by their values: the size of each number, a status such as 404, and how each name starts. */
  readonly values: number;
}

// A token is a run of characters of the first six classes.
const LOWER = 1;
const UPPER = 2;
const DIGIT = 4;
const JOINER = 8;
const HYPHEN = 16;
const NOT_HEX = 32;
const TOKEN = 63;
const BLANK = 64;
const QUOTE = 128;

/** Beyond ASCII, all but the blocks of arrows, ticks and box drawing count as letters. */
const CLASSES = new Uint8Array(0x10000).fill(LOWER | NOT_HEX, 0xd8).fill(0, 0x2000, 0x2c00);
for (const [characters, kind] of [
  ['abcdef', LOWER],
  ['ghijklmnopqrstuvwxyz', LOWER | NOT_HEX],
  ['ABCDEFGHIJKLMNOPQRSTUVWXYZ', UPPER | NOT_HEX],
  ['0123456789', DIGIT],
  ['_./\\@$', JOINER],
  ['-', HYPHEN],
  [' \t', BLANK],
  ['\'"`‘', QUOTE],
] as const) {
  for (const character of characters) CLASSES[character.charCodeAt(0)] = kind;
}

const NAME = -1;
const WORDS = -2;
const FOUR = 52;
const FIVE = 53;
const SIX = 54;

export function mixHash(hash: number, value: number): number {
  return Math.imul(hash ^ value, 0x9e3779b1) ^ (hash >>> 15);
}

/** Where the quotation that opens at `at` closes, or -1. A JSON string is not treated as a quotation: it holds the message. */
function quotationEnd(text: string, at: number, quote: number): number {
  const end = text.indexOf(quote > 0xff ? '’' : text[at], at + 1);
  if (end < 0 || quote === APOSTROPHE) return end;
  const inJson = quote === DOUBLE_QUOTE && (text.charCodeAt(at - 2) === COLON || text.startsWith(':', end + 1));
  return inJson ? -1 : end;
}

/** Whether a token says what happened, as `timeout`, `TS2345` and `io.EOFException` do, or only names a thing. */
function isWord(text: string, to: number, length: number, opening: number, inner: number): boolean {
  const all = opening | inner;
  if (all & DIGIT) return (all & ~NOT_HEX) === (UPPER | DIGIT) && opening !== DIGIT && length > 3 && length < 8;
  if (!(all & JOINER) && !(inner & UPPER && all & LOWER)) return length < 6 || (all & NOT_HEX) !== 0;
  return (all & UPPER) !== 0 && (text.endsWith('Error', to) || text.endsWith('Exception', to));
}

/** HTTP's 5xx, and the levels 50 and 60 of structured logs. */
function isBadStatus(first: number, length: number): boolean {
  return (first === FIVE && length <= 3) || (first === SIX && length === 2);
}

export function hashesOf(text: string): LineHashes {
  const classes = CLASSES;
  const end = text.length;
  let at = 0;
  while (at < end && classes[text.charCodeAt(at)] === BLANK) at++;
  let template = 1;
  let layout = at + 1;
  let statuses = 0;
  let values = 0;
  let lastPart = 0;
  let lastMark = 0;
  let worded = false;
  let quoting = true;
  while (at < end) {
    const from = at;
    const first = text.charCodeAt(at++);
    const opening = classes[first];
    if (opening === BLANK) continue;
    let part = first;
    let mark = first;
    if (opening & TOKEN) {
      let inner = 0;
      for (; at < end; at++) {
        const code = text.charCodeAt(at);
        const kind = classes[code];
        // A full stop is no part of the word before it.
        if (!(kind & TOKEN) || (code === DOT && (at + 1 === end || text.charCodeAt(at + 1) === SPACE))) break;
        inner |= kind;
        part = (Math.imul(part, 31) + code) | 0;
      }
      if (!((opening | inner) & (LOWER | UPPER | DIGIT))) part = first;
      else if (isWord(text, at, at - from, opening, inner)) {
        mark = !worded && inner === (UPPER | NOT_HEX) ? part : WORDS;
        worded = true;
      } else {
        if (inner === DIGIT && isBadStatus(first, at - from)) statuses = mixHash(statuses, template);
        const size = at - from === 3 && first === FOUR ? 0 : at - from;
        values = mixHash(values, opening === DIGIT ? size : first + (text.charCodeAt(from + 1) << 8));
        part = NAME;
        mark = WORDS;
      }
    } else if (opening === QUOTE && quoting && from > 1 && text.charCodeAt(from - 1) === SPACE) {
      const close = quotationEnd(text, from, first);
      quoting = close > 0;
      if (quoting) [at, part, mark] = [close + 1, NAME, WORDS];
    }
    if (part !== lastPart) template = mixHash(template, part);
    if (mark !== lastMark) layout = mixHash(layout, mark);
    lastPart = part;
    lastMark = mark;
  }
  return { template, layout, statuses, values };
}
