// src/node/files.ts
import { closeSync, constants, openSync, readSync, realpathSync, statSync } from "node:fs";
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
    if (stats.isFile()) return { realPath: realpathSync.native(path), kind: "file", size: stats.size };
    return { realPath: path, kind: stats.isDirectory() ? "directory" : "other", size: 0 };
  },
  read: async (path, length) => readRange(path, 0, length)
};
var PIECE_BYTES = 1024 * 1024;
async function* piecesOf(path) {
  const { size } = statSync(path);
  for (let at = 0; at < size; at += PIECE_BYTES) yield readRange(path, at, Math.min(PIECE_BYTES, size - at));
}
export {
  nodeFiles,
  piecesOf,
  readRange
};
