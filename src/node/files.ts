// The core's `Files`, on Node.
import { closeSync, constants, existsSync, openSync, readdirSync, readSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { FileFacts, Files } from '../session/files.ts';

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
    const { size, mtimeMs: modified } = stats;
    if (stats.isFile()) return { realPath: realpathSync.native(path), kind: 'file', size, modified };
    return { realPath: path, kind: stats.isDirectory() ? 'directory' : 'other', size: 0, modified };
  },
  read: async (path, length, offset = 0) => readRange(path, offset, length),
  async list(folder) {
    const names = statSync(folder, { throwIfNoEntry: false })?.isDirectory() ? readdirSync(folder) : [];
    return names.flatMap((name) => {
      const stats = statSync(join(folder, name), { throwIfNoEntry: false });
      return stats?.isFile() ? { name, size: stats.size, modified: stats.mtimeMs } : [];
    });
  },
};

/** Where a file will be once it and its folders have been made. */
function futureRealPath(path: string): string {
  if (existsSync(path) || path === dirname(path)) return realpathSync.native(path);
  return join(futureRealPath(dirname(path)), basename(path));
}

/** For a host that asks ahead of its tools, and so may name a file that is yet to be written. */
export async function statOrMissing(path: string): Promise<FileFacts> {
  return existsSync(path)
    ? nodeFiles.stat(path)
    : { realPath: futureRealPath(path), kind: 'missing', size: 0, modified: 0 };
}
