// The texts that we keep for the agent to get back: in a folder that only its owner can open, until they expire.
import { lstatSync, mkdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { nodeFiles } from '../../node/files.ts';
import { pruneSome } from '../../node/store.ts';
import type { SavedTexts } from '../../session/context.ts';
import { placesIn, STATE_LIFETIME } from '../../session/places.ts';

const DAY = 24 * 60 * 60 * 1000;

/** In a shared temporary folder, someone else could have put a folder or a link of that name first. */
function isOwnFolder(folder: string): boolean {
  const stats = lstatSync(folder, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return false;
  // Windows has neither owners nor modes of this kind.
  return !process.getuid || (stats.uid === process.getuid() && (stats.mode & 0o077) === 0);
}

function save(path: string, content: string | Uint8Array): void {
  const folder = dirname(path);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  if (!isOwnFolder(folder)) throw new Error(`others can open ${folder}`);
  writeFileSync(path, content, { mode: 0o600 });
}

/** The host's read tool must open `folder` without asking. */
export function savedIn(folder: string): SavedTexts {
  return { folder: async () => folder, write: async (path, content) => save(path, content) };
}

/** Keeps a text that is still in use from expiring, or saves `text` again if it has. False if it cannot be had. */
export function keepSaved(path: string, text: string | undefined): boolean {
  try {
    const [modified, now] = [statSync(path, { throwIfNoEntry: false })?.mtimeMs, new Date()];
    if (modified === undefined && text !== undefined) save(path, text);
    else if ((modified ?? 0) < now.getTime() - DAY) utimesSync(path, now, now);
    return true;
  } catch {
    return false;
  }
}

/** Deletes what has expired, at a session's start. */
export async function tidy(folder: string): Promise<void> {
  pruneSome(placesIn(process.env).state);
  for (const { name, modified } of isOwnFolder(folder) ? await nodeFiles.list(folder) : [])
    if (modified < Date.now() - STATE_LIFETIME) rmSync(join(folder, name), { force: true });
}
