// The size of a range of text in UTF-8. The sandbox has no `Buffer`, and its `TextEncoder` takes microseconds a line.
import { pastRun } from './chars.ts';

/** It stops at a line feed, so that measuring one line never scans the rest of a file. */
const ASCII = /[^\n\x80-\uffff]*/y;

export function byteLength(text: string, from = 0, to = text.length): number {
  let bytes = to - from;
  for (let at = pastRun(ASCII, text, from); at < to; at++) {
    const code = text.charCodeAt(at);
    // Each half of a surrogate pair stands for two of the pair's four bytes.
    if (code > 0x7f) bytes += code < 0x800 || (code >= 0xd800 && code < 0xe000) ? 1 : 2;
  }
  return bytes;
}
