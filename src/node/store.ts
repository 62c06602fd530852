// The state and the ledger, on Node: files of JSON lines that many processes append to at once.
import {
  closeSync,
  existsSync,
  fstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  readSync,
  statSync,
  unlinkSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import type { Logs } from '../session/context.ts';
import { expiryCandidates, STATE_LIFETIME } from '../session/places.ts';
import { FEED } from '../text/chars.ts';
import { asJsonLines, parseJsonLines } from '../text/json-lines.ts';

/** One write to a file opened for appending, so rows never mix. A row that a crash left torn is ended first. */
export function appendLines(path: string, rows: readonly object[]): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = openSync(path, 'a+', 0o600);
  try {
    const { size } = fstatSync(file);
    const last = new Uint8Array([FEED]);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    writeSync(file, `${last[0] === FEED ? '' : '\n'}${asJsonLines(rows)}`);
  } finally {
    closeSync(file);
  }
}

export function logsIn(folder: string): Logs {
  return {
    read: async (name) =>
      existsSync(join(folder, name)) ? parseJsonLines(readFileSync(join(folder, name), 'utf8')) : [],
    append: async (name, rows) => appendLines(join(folder, name), rows),
    names: async () => (existsSync(folder) ? readdirSync(folder) : []),
  };
}

/** Deletes a few expired state files. It never throws. */
export function pruneSome(folder: string): void {
  try {
    for (const name of expiryCandidates(readdirSync(folder))) {
      const modified = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
      if (modified < Date.now() - STATE_LIFETIME) unlinkSync(join(folder, name));
    }
  } catch {
    // Another process is pruning too.
  }
}
