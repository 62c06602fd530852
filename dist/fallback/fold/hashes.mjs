// src/fold/hashes.ts
import { APOSTROPHE, COLON, DOT, DOUBLE_QUOTE, SPACE } from "../text/chars.mjs";
var LOWER = 1;
var UPPER = 2;
var DIGIT = 4;
var JOINER = 8;
var HYPHEN = 16;
var NOT_HEX = 32;
var TOKEN = 63;
var BLANK = 64;
var QUOTE = 128;
var CLASSES = new Uint8Array(65536).fill(LOWER | NOT_HEX, 216).fill(0, 8192, 11264);
for (const [characters, kind] of [
  ["abcdef", LOWER],
  ["ghijklmnopqrstuvwxyz", LOWER | NOT_HEX],
  ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", UPPER | NOT_HEX],
  ["0123456789", DIGIT],
  ["_./\\@$", JOINER],
  ["-", HYPHEN],
  [" 	", BLANK],
  ["'\"`\u2018", QUOTE]
]) {
  for (const character of characters) CLASSES[character.charCodeAt(0)] = kind;
}
var NAME = -1;
var WORDS = -2;
var FOUR = 52;
var FIVE = 53;
var SIX = 54;
function mixHash(hash, value) {
  return Math.imul(hash ^ value, 2654435761) ^ hash >>> 15;
}
function quotationEnd(text, at, quote) {
  const end = text.indexOf(quote > 255 ? "\u2019" : text[at], at + 1);
  if (end < 0 || quote === APOSTROPHE) return end;
  const inJson = quote === DOUBLE_QUOTE && (text.charCodeAt(at - 2) === COLON || text.startsWith(":", end + 1));
  return inJson ? -1 : end;
}
function isWord(text, to, length, opening, inner) {
  const all = opening | inner;
  if (all & DIGIT) return (all & ~NOT_HEX) === (UPPER | DIGIT) && opening !== DIGIT && length > 3 && length < 8;
  if (!(all & JOINER) && !(inner & UPPER && all & LOWER)) return length < 6 || (all & NOT_HEX) !== 0;
  return (all & UPPER) !== 0 && (text.endsWith("Error", to) || text.endsWith("Exception", to));
}
function isBadStatus(first, length) {
  return first === FIVE && length <= 3 || first === SIX && length === 2;
}
function hashesOf(text) {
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
        if (!(kind & TOKEN) || code === DOT && (at + 1 === end || text.charCodeAt(at + 1) === SPACE)) break;
        inner |= kind;
        part = Math.imul(part, 31) + code | 0;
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
export {
  hashesOf,
  mixHash
};
