// src/node/files.ts
import { closeSync, constants, existsSync, openSync, readSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join } from "node:path";
function readRange(path, offset, length) {
  const file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const bytes = Buffer.allocUnsafe(length);
    return bytes.subarray(0, readSync(file, bytes, 0, length, offset));
  } finally {
    closeSync(file);
  }
}
var nodeFiles = {
  async stat(path) {
    const stats = statSync(path);
    const { size, mtimeMs: modified } = stats;
    if (stats.isFile()) return { realPath: realpathSync.native(path), kind: "file", size, modified };
    return { realPath: path, kind: stats.isDirectory() ? "directory" : "other", size: 0, modified };
  },
  read: async (path, length, offset = 0) => readRange(path, offset, length)
};
function futureRealPath(path) {
  if (existsSync(path) || path === dirname(path)) return realpathSync.native(path);
  return join(futureRealPath(dirname(path)), basename(path));
}
async function statOrMissing(path) {
  return existsSync(path) ? nodeFiles.stat(path) : { realPath: futureRealPath(path), kind: "missing", size: 0, modified: 0 };
}
export {
  nodeFiles,
  readRange,
  statOrMissing
};
