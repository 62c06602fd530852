// src/text/chars.ts
var TAB = 9;
var FEED = 10;
var SPACE = 32;
var BANG = 33;
var DOUBLE_QUOTE = 34;
var DOLLAR = 36;
var AMPERSAND = 38;
var APOSTROPHE = 39;
var OPEN_PAREN = 40;
var CLOSE_PAREN = 41;
var PLUS = 43;
var COMMA = 44;
var DASH = 45;
var DOT = 46;
var COLON = 58;
var SEMICOLON = 59;
var LESS = 60;
var EQUALS = 61;
var GREATER = 62;
var QUESTION = 63;
var AT = 64;
var OPEN_BRACKET = 91;
var BACKSLASH = 92;
var CLOSE_BRACKET = 93;
var UNDERSCORE = 95;
var OPEN_BRACE = 123;
var BAR = 124;
var CLOSE_BRACE = 125;
function isDigit(code) {
  return code >= 48 && code <= 57;
}
function isLetter(code) {
  return (code | 32) >= 97 && (code | 32) <= 122 || code > 191;
}
function isWordChar(code) {
  return isLetter(code) || isDigit(code) || code === UNDERSCORE || code === DOLLAR;
}
function isCloser(code) {
  return code === CLOSE_BRACE || code === CLOSE_PAREN || code === CLOSE_BRACKET;
}
function closerOf(opener) {
  return opener === OPEN_PAREN ? CLOSE_PAREN : opener + 2;
}
function hasLetters(text, from, to) {
  for (let at = from; at < to; at++) if (isLetter(text.charCodeAt(at))) return true;
  return false;
}
function startOf(text, length) {
  if (text.length <= length) return text;
  return text.slice(0, (text.charCodeAt(length) & 64512) === 56320 ? length - 1 : length);
}
function matchesAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.test(text);
}
function pastRun(pattern, text, at) {
  return matchesAt(pattern, text, at) ? pattern.lastIndex : at;
}
function escaped(text) {
  return text.replace(/\W/g, "\\$&");
}
function matchAt(pattern, text, at) {
  pattern.lastIndex = at;
  return pattern.exec(text);
}
export {
  AMPERSAND,
  APOSTROPHE,
  AT,
  BACKSLASH,
  BANG,
  BAR,
  CLOSE_BRACE,
  CLOSE_PAREN,
  COLON,
  COMMA,
  DASH,
  DOT,
  DOUBLE_QUOTE,
  EQUALS,
  FEED,
  GREATER,
  LESS,
  OPEN_BRACE,
  OPEN_BRACKET,
  PLUS,
  QUESTION,
  SEMICOLON,
  SPACE,
  TAB,
  closerOf,
  escaped,
  hasLetters,
  isCloser,
  isDigit,
  isWordChar,
  matchAt,
  matchesAt,
  pastRun,
  startOf
};
