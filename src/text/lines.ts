// Lines out of bytes that come in pieces.

const FEED = 10;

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

/** Decodes only whole lines, so that no character is ever cut in two. */
export async function eachLine(pieces: AsyncIterable<Uint8Array>, visit: (line: string) => void): Promise<void> {
  const decoder = new TextDecoder();
  let waiting: Uint8Array[] = [];
  const flush = (): void => {
    for (const line of decoder.decode(concat(waiting)).split('\n')) if (line) visit(line);
  };
  for await (const piece of pieces) {
    const end = piece.lastIndexOf(FEED) + 1;
    if (end > 0) {
      waiting.push(piece.subarray(0, end));
      flush();
      waiting = [];
    }
    waiting.push(piece.subarray(end));
  }
  flush();
}
