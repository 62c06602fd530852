// The whole output of the commands whose logs we fold: in a folder that only its owner can open, until it expires.
import { lstatSync, mkdirSync, realpathSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pruneSome } from '../../node/store.ts';
import { randomId } from './ids.ts';

/** In a shared temporary folder, someone else could have put a folder or a link of that name first. */
function isOwnFolder(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return false;
  // Windows has neither owners nor modes of this kind.
  return !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0);
}

export function newLogPath(folder: string): string | undefined {
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  return isOwnFolder(folder) ? join(realpathSync.native(folder), `${randomId()}.txt`) : undefined;
}

export function pruneLogs(folder: string): void {
  if (isOwnFolder(folder)) pruneSome(folder);
}

export function saveLog(path: string, text: string): void {
  writeFileSync(path, text, { mode: 0o600, flag: 'wx' });
  pruneLogs(dirname(path));
}
