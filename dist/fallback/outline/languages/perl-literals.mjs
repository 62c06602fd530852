// src/outline/languages/perl-literals.ts
import { isWordChar, matchesAt, pastRun } from "../../text/chars.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { heredoc, lineComment, text, wordBefore } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
var CLOSERS = { "(": ")", "[": "]", "{": "}", "<": ">" };
var QUOTE_OPERATOR = /^(?:q[qwrx]?|m|(s|tr|y))$/;
var BEFORE_A_PATTERN = /^(?:split|if|elsif|unless|while|until|and|or|not|xor|return|grep|map|when|like|unlike)$/;
var POD_END = /\n=cut\b.*/g;
var END_OF_CODE = /__(?:END|DATA)__\b/y;
var SPACES = /\s*/y;
function delimitedEnd(cursor, at) {
  const { text: text2 } = cursor;
  const open = text2[at];
  const close = CLOSERS[open] ?? open;
  let depth = 1;
  for (let next = at + 1; next < text2.length; next++) {
    const char = text2[next];
    if (char === "\\") next++;
    else if (char === close && --depth === 0) return next + 1;
    else if (char === open) depth++;
  }
  return cursor.giveUp(at, text2.length);
}
function operatorBefore(text2, end) {
  const word = wordBefore(text2, end);
  const start = end - word.length;
  return /(?:[@%&*#/}\\-]|->|::|\bsub +)$/.test(text2.slice(Math.max(0, start - 8), start)) ? "" : word;
}
function quoteOperatorEnd(cursor, at) {
  const { text: text2 } = cursor;
  const end = text2[at - 1] === " " && !"#,:".includes(text2[at]) ? at - 1 : at;
  if (!"qwrxmsy".includes(text2[end - 1] ?? " ")) return NO_MATCH;
  const operator = QUOTE_OPERATOR.exec(operatorBefore(text2, end));
  if (!operator || text2.startsWith("::", at)) return NO_MATCH;
  const first = delimitedEnd(cursor, at);
  if (first === NO_MATCH || !operator[1]) return first;
  return delimitedEnd(cursor, CLOSERS[text2[at]] ? pastRun(SPACES, text2, first) : first - 1);
}
var PATTERN = text("/", (cursor, at) => {
  const end = cursor.before(at);
  const opens = isWordChar(cursor.text.charCodeAt(end - 1)) ? BEFORE_A_PATTERN.test(operatorBefore(cursor.text, end)) : "~(,=!&|?:;{[".includes(cursor.text[end - 1] ?? ";");
  return opens ? delimitedEnd(cursor, at) : NO_MATCH;
});
var startsColumn = (text2, at) => at === 0 || text2[at - 1] === "\n";
var skipped = (open, end) => ({ open, kind: "directive", end });
var POD = skipped("=", ({ text: text2 }, at) => {
  if (!startsColumn(text2, at) || !/[a-z]/.test(text2[at + 1] ?? "")) return NO_MATCH;
  POD_END.lastIndex = Math.max(0, at - 1);
  return POD_END.test(text2) ? POD_END.lastIndex : text2.length;
});
var PERL_LITERALS = [
  // `$#list`, `$"` and `$]` are variables, and open or close nothing.
  ...[..."#\"'`/([]"].map((mark) => text(`$${mark}`, (_cursor, at) => at + 2)),
  heredoc(/<<~?(?: *"([^"\n]+)"| *'([^'\n]+)'|\\?([A-Za-z_]\w*))/y),
  ...[...`([{</|!#,'"~%^@:`].map((mark) => text(mark, quoteOperatorEnd)),
  lineComment("#"),
  POD,
  skipped(
    "__",
    ({ text: text2 }, at) => startsColumn(text2, at) && matchesAt(END_OF_CODE, text2, at) ? text2.length : NO_MATCH
  ),
  ...['"', "'", "`"].map((quote) => quoted(quote, { multiline: true })),
  PATTERN
];
export {
  PERL_LITERALS
};
