// The core's `Files`, on Node.
import { closeSync, constants, openSync, readSync, realpathSync, statSync } from 'node:fs';
import type { Files } from '../policy/files.ts';

export function readRange(path: string, offset: number, length: number): Buffer {
  // Without blocking, in case a pipe has taken the file's place since we looked.
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
  } finally {
    closeSync(file);
  }
}

export const nodeFiles: Files = {
  async stat(path) {
    const stats = statSync(path);
    if (stats.isFile()) return { realPath: realpathSync.native(path), kind: 'file', size: stats.size };
    return { realPath: path, kind: stats.isDirectory() ? 'directory' : 'other', size: 0 };
  },
  read: async (path, length) => readRange(path, 0, length),
};

const PIECE_BYTES = 1024 * 1024;

/** A regular file as it stood at the start, a piece at a time. */
export async function* piecesOf(path: string): AsyncGenerator<Uint8Array> {
  const { size } = statSync(path);
  for (let at = 0; at < size; at += PIECE_BYTES) yield readRange(path, at, Math.min(PIECE_BYTES, size - at));
}
