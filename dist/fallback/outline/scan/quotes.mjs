// src/outline/scan/quotes.ts
import { BACKSLASH, escaped, FEED, pastRun } from "../../text/chars.mjs";
import { text } from "./literals.mjs";
function closedBy(close, { multiline = false, raw = false, hole = "" } = {}) {
  const stops = `${close}${hole.charAt(0)}${raw ? "" : "\\"}${multiline ? "" : "\n"}`;
  const ordinary = new RegExp(`[^${escaped(stops)}]*`, "y");
  return (cursor, from) => {
    const { text: text2 } = cursor;
    for (let at = pastRun(ordinary, text2, from); at < text2.length; at = pastRun(ordinary, text2, at + 1)) {
      if (text2.startsWith(close, at)) return at + close.length;
      const code = text2.charCodeAt(at);
      if (code === FEED) return at;
      if (hole !== "" && text2.startsWith(hole, at)) {
        if (hole.length === 1 && text2[at + 1] === hole) at++;
        else at = cursor.groupEnd(at + hole.length - 1) - 1;
      } else if (code === BACKSLASH && !raw) {
        at += text2.startsWith("\r\n", at + 1) ? 2 : 1;
      }
    }
    return multiline ? cursor.unclosed() : text2.length;
  };
}
function quoted(quote, quoting) {
  const end = closedBy(quote, quoting);
  const simpleForm = quote.length === 1 ? simpleString(quote, quoting?.hole?.charAt(0)) : void 0;
  return text(quote, (cursor, at) => end(cursor, at + quote.length), simpleForm);
}
function simpleString(quote, special = "") {
  return `${escaped(quote)}[^${escaped(`${quote}${special}\\
`)}]+${escaped(quote)}`;
}
function closedByThreeQuotes(hole) {
  const firstThree = closedBy('"""', { multiline: true, raw: true, hole });
  return (cursor, from) => {
    let end = firstThree(cursor, from);
    while (cursor.text[end] === '"') end++;
    return end;
  };
}
export {
  closedBy,
  closedByThreeQuotes,
  quoted,
  simpleString
};
