// The lines of a file that are not blank, one at a time.
import { closeSync, openSync, readSync } from 'node:fs';
import { FEED } from '../text/chars.ts';

const PIECE_BYTES = 1024 * 1024;

/** Each line is decoded by itself. Most are ASCII, which then decodes and parses much faster than in a mixed text. */
export function* linesOf(path: string): Generator<string> {
  const file = openSync(path, 'r');
  try {
    let bytes = Buffer.allocUnsafe(PIECE_BYTES);
    for (let held = 0, isAll = false; !isAll; ) {
      if (held === bytes.length) bytes = Buffer.concat([bytes], 2 * held);
      const piece = bytes.subarray(0, held + readSync(file, bytes, held, bytes.length - held, null));
      isAll = piece.length === held;
      const last = isAll ? held : piece.lastIndexOf(FEED) + 1;
      for (let start = 0, end = 0; start < last; start = end) {
        end = piece.indexOf(FEED, start) + 1 || last;
        // This also drops a byte order mark.
        const line = piece.toString('utf8', start, end).trim();
        if (line) yield line;
      }
      held = piece.copy(bytes, 0, last);
    }
  } finally {
    closeSync(file);
  }
}
