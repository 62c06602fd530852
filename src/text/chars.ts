// Character codes and classes for the scanners.

export const TAB = 9;
export const FEED = 10;
export const SPACE = 32;
export const BANG = 33;
export const DOUBLE_QUOTE = 34;
const DOLLAR = 36;
export const AMPERSAND = 38;
export const APOSTROPHE = 39;
const OPEN_PAREN = 40;
export const CLOSE_PAREN = 41;
export const PLUS = 43;
export const COMMA = 44;
export const DASH = 45;
export const DOT = 46;
export const COLON = 58;
export const SEMICOLON = 59;
export const LESS = 60;
export const EQUALS = 61;
export const GREATER = 62;
export const QUESTION = 63;
export const AT = 64;
export const OPEN_BRACKET = 91;
export const BACKSLASH = 92;
const CLOSE_BRACKET = 93;
const UNDERSCORE = 95;
export const OPEN_BRACE = 123;
export const BAR = 124;
export const CLOSE_BRACE = 125;

export function isDigit(code: number): boolean {
  return code >= 48 && code <= 57;
}

function isLetter(code: number): boolean {
  return ((code | 32) >= 97 && (code | 32) <= 122) || code > 0xbf;
}

export function isWordChar(code: number): boolean {
  return isLetter(code) || isDigit(code) || code === UNDERSCORE || code === DOLLAR;
}

export function isCloser(code: number): boolean {
  return code === CLOSE_BRACE || code === CLOSE_PAREN || code === CLOSE_BRACKET;
}

export function closerOf(opener: number): number {
  return opener === OPEN_PAREN ? CLOSE_PAREN : opener + 2;
}

export function hasLetters(text: string, from: number, to: number): boolean {
  for (let at = from; at < to; at++) if (isLetter(text.charCodeAt(at))) return true;
  return false;
}

/** The start of a text, without half a surrogate pair. */
export function startOf(text: string, length: number): string {
  if (text.length <= length) return text;
  return text.slice(0, (text.charCodeAt(length) & 0xfc00) === 0xdc00 ? length - 1 : length);
}

/** Tests a sticky pattern at one offset. */
export function matchesAt(pattern: RegExp, text: string, at: number): boolean {
  pattern.lastIndex = at;
  return pattern.test(text);
}

/**
 * Where a sticky pattern that may match nothing stops. In Node a pattern runs as machine code almost at once, while a
 * loop over characters is interpreted for as long as most of our processes live.
 */
export function pastRun(pattern: RegExp, text: string, at: number): number {
  return matchesAt(pattern, text, at) ? pattern.lastIndex : at;
}

/** As part of a pattern, or of a class in one. */
export function escaped(text: string): string {
  return text.replace(/\W/g, '\\$&');
}

export function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
