// Files, through the host's `$.fs`.
import type { Files } from '../../../session/files.ts';
import { concat } from '../../../text/lines.ts';
import type { Api } from './api.ts';

/** The most that `$.fs.read` gives in one call. */
const PIECE_BYTES = 4 * 1024 * 1024;

export interface Disk extends Files, Pick<Api['fs'], 'rename' | 'remove'> {
  /** For a file of up to 4 MB. */
  text(path: string): Promise<string>;
  /** A new file is its owner's alone. */
  write(path: string, content: string | Uint8Array): Promise<void>;
}

export function diskOf($: Api): Disk {
  return {
    async stat(path) {
      try {
        const { kind, size, mtimeMs: modified, realPath = '' } = await $.fs.stat(path, { resolve: true });
        const known = kind === 'dir' ? 'directory' : kind === 'file' && realPath ? 'file' : 'other';
        return { kind: known, size, modified, realPath: realPath || path };
      } catch (error) {
        if (!String(error).endsWith('ENOENT')) throw error;
        return { kind: 'missing', size: 0, modified: 0, realPath: path };
      }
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
    write: (path, content) => $.fs.write(path, typeof content === 'string' ? content : { base64: content.toBase64() }),
    rename: (from, to) => $.fs.rename(from, to),
    remove: (path) => $.fs.remove(path),
    async list(folder) {
      const entries = await $.fs.list(folder).catch(() => []);
      return entries.flatMap(({ name, kind, size, mtimeMs }) =>
        kind === 'file' ? { name, size, modified: mtimeMs } : [],
      );
    },
  };
}
