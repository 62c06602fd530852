// Lines out of bytes that come in pieces.
import { FEED } from './chars.ts';

export function concat(pieces: readonly Uint8Array[]): Uint8Array {
  if (pieces.length === 1) return pieces[0];
  const bytes = new Uint8Array(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) {
    bytes.set(piece, at);
    at += piece.length;
  }
  return bytes;
}

/** The lines that are not blank, a batch for each piece. Only whole lines are decoded, so no character is cut. */
export async function* batchesOfLines(pieces: AsyncIterable<Uint8Array>): AsyncGenerator<string[]> {
  const linesOf = (parts: Uint8Array[]): string[] =>
    new TextDecoder()
      .decode(concat(parts))
      .split('\n')
      .filter((line) => line.trim() !== '');
  let waiting: Uint8Array[] = [];
  for await (const piece of pieces) {
    const end = piece.lastIndexOf(FEED) + 1;
    if (end > 0) {
      yield linesOf([...waiting, piece.subarray(0, end)]);
      waiting = [];
    }
    waiting.push(piece.subarray(end));
  }
  yield linesOf(waiting);
}
