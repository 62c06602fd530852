// Turns bytes into text: as UTF-16 if a byte order mark says so, and otherwise as UTF-8.
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';

const BOM_BYTES = 2;

export function decoderFor(start: Uint8Array): InstanceType<typeof TextDecoder> {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8');
}

export async function* decoded(pieces: AsyncIterable<Uint8Array>): AsyncIterable<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  // A pipe may hand over the mark a byte at a time.
  let start = Buffer.alloc(0);
  for await (const piece of pieces) {
    if (decoder) yield decoder.decode(piece, { stream: true });
    else {
      start = Buffer.concat([start, piece]);
      if (start.length < BOM_BYTES) continue;
      decoder = decoderFor(start);
      yield decoder.decode(start, { stream: true });
    }
  }
  yield decoder ? decoder.decode() : start.toString();
}
