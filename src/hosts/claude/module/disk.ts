// Files, through the host's `$.fs`.
import type { Files } from '../../../policy/files.ts';
import { concat } from '../../../text/lines.ts';
import type { Api } from './api.ts';

/** The most that `$.fs.read` gives in one call. */
const PIECE_BYTES = 4 * 1024 * 1024;

export interface Disk extends Files, Pick<Api['fs'], 'write' | 'rename' | 'remove'> {
  /** A folder that cannot be listed is as good as empty. */
  list: Api['fs']['list'];
  /** For a file of up to 4 MB. */
  text(path: string): Promise<string>;
}

export function diskOf($: Api): Disk {
  return {
    async stat(path) {
      const { kind, size, mtimeMs: modified, realPath } = await $.fs.stat(path, { resolve: true });
      return { kind: kind === 'file' && realPath ? 'file' : 'other', size, modified, realPath: realPath ?? path };
    },
    async read(path, length, start = 0) {
      const pieces: Uint8Array[] = [];
      for (let offset = start, end = start + length; offset < end; offset += PIECE_BYTES) {
        const { base64 } = await $.fs.read(path, { as: 'bytes', offset, length: Math.min(PIECE_BYTES, end - offset) });
        pieces.push(Uint8Array.fromBase64(base64));
      }
      return concat(pieces);
    },
    text: (path) => $.fs.read(path),
    write: (path, text) => $.fs.write(path, text),
    rename: (from, to) => $.fs.rename(from, to),
    remove: (path) => $.fs.remove(path),
    list: (path) => $.fs.list(path).catch(() => []),
  };
}
