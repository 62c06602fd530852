// src/outline/languages/ruby-literals.ts
import { isWordChar, matchAt, matchesAt } from "../../text/chars.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import {
  comment,
  ESCAPE,
  heredoc,
  lineComment,
  startsLine,
  terminatorEnd,
  text,
  wordBefore
} from "../scan/literals.mjs";
import { closedBy, quoted } from "../scan/quotes.mjs";
var INTERPOLATED = { multiline: true, hole: "#{" };
var PERCENT = /%([qQwWiIrsx]?)([^\w\s])/y;
var CHARACTER = /\?(?:\\.|[^\w\s])(?!\w)/y;
var BEFORE_A_VALUE = /^(if|elsif|unless|when|while|until|and|or|not|return|then|in)$/;
function expectsValue(cursor, at) {
  const { text: text2 } = cursor;
  if (startsLine(text2, at)) return true;
  const end = cursor.before(at);
  if (!isWordChar(text2.charCodeAt(end - 1)))
    return !`)]}"'.$`.includes(text2[end - 1]) && !(text2[end - 1] === ":" && end === at);
  const word = wordBefore(text2, end);
  return BEFORE_A_VALUE.test(word) || word !== "def" && end < at && !" =".includes(text2[at + 1]);
}
function operand(quote) {
  const end = closedBy(quote, INTERPOLATED);
  return text(quote, (cursor, at) => expectsValue(cursor, at) ? end(cursor, at + 1) : NO_MATCH);
}
var PERCENT_LITERAL = text("%", (cursor, at) => {
  const opening = matchAt(PERCENT, cursor.text, at);
  if (!opening || !expectsValue(cursor, at)) return NO_MATCH;
  const [{ length }, , open] = opening;
  const close = ")]}>"["([{<".indexOf(open)] ?? open;
  let depth = 1;
  for (let i = at + length; i < cursor.text.length; i++) {
    const char = cursor.text[i];
    if (char === "\\") i++;
    else if (char === close && --depth === 0) return i + 1;
    else if (char === open) depth++;
  }
  return cursor.giveUp(at, cursor.text.length);
});
var RUBY_LITERALS = [
  lineComment("#"),
  comment(
    "=begin",
    (cursor, at) => startsLine(cursor.text, at) ? terminatorEnd(cursor, at, "=end", false) : NO_MATCH
  ),
  comment("__END__", ({ text: text2 }, at) => startsLine(text2, at) ? text2.length : NO_MATCH),
  // `$"` and `$'` are special variables, and open no string.
  text("$", ({ text: text2 }, at) => "\"'`/\\".includes(text2[at + 1] ?? " ") ? at + 2 : NO_MATCH),
  quoted('"', INTERPOLATED),
  quoted("'", { multiline: true }),
  operand("`"),
  operand("/"),
  text(
    "?",
    (cursor, at) => matchesAt(CHARACTER, cursor.text, at) && expectsValue(cursor, at) ? CHARACTER.lastIndex : NO_MATCH
  ),
  PERCENT_LITERAL,
  heredoc(/<<(?:[-~]?(?:"([^"\n]+)"|'([^'\n]+)'|`(\w+)`)|[-~](\w+)|(?<![\w)\]]<<)([A-Z_]\w*))/y),
  ESCAPE
];
export {
  RUBY_LITERALS
};
