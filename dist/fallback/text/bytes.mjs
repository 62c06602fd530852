// src/text/bytes.ts
import { pastRun } from "./chars.mjs";
var ASCII = /[^\n\x80-\uffff]*/y;
function byteLength(text, from = 0, to = text.length) {
  let bytes = to - from;
  for (let at = pastRun(ASCII, text, from); at < to; at++) {
    const code = text.charCodeAt(at);
    if (code > 127) bytes += code < 2048 || code >= 55296 && code < 57344 ? 1 : 2;
  }
  return bytes;
}
export {
  byteLength
};
