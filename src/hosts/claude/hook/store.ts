// The command hook's state and ledger: files of JSON lines that many processes append to at once.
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
import { type Event, parseEvents } from '../../../policy/memory.ts';
import { STATE_LIFETIME } from '../../../policy/places.ts';
import { FEED } from '../../../text/chars.ts';

/** One write to a file opened for appending, so rows never mix. A row that a crash left torn is ended first. */
export function appendLine(path: string, value: object): void {
  mkdirSync(dirname(path), { recursive: true, mode: 0o700 });
  const file = openSync(path, 'a+', 0o600);
  try {
    const { size } = fstatSync(file);
    const last = new Uint8Array([FEED]);
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    writeSync(file, `${last[0] === FEED ? '' : '\n'}${JSON.stringify(value)}\n`);
  } finally {
    closeSync(file);
  }
}

export function readEvents(path: string): Event[] {
  return existsSync(path) ? parseEvents(readFileSync(path, 'utf8')) : [];
}

/** Once a session, when `name` is its only file. */
export function pruneBeside(folder: string, name: string): void {
  const session = name.split('-')[0];
  const others = readdirSync(folder).filter((other) => other !== name);
  if (others.some((other) => other.startsWith(session))) return;
  for (const other of others) {
    try {
      if (statSync(join(folder, other)).mtimeMs < Date.now() - STATE_LIFETIME) unlinkSync(join(folder, other));
    } catch {
      // Another hook is pruning too.
    }
  }
}
