// Deletes expired state a little at a time, when a turn has ended and no tool is waiting.
import { expiryCandidates, STATE_LIFETIME } from '../../../session/places.ts';
import type { Disk } from './disk.ts';

/** The folder is listed once in a process. */
let expired: Set<string> | undefined;

export async function pruneSome(disk: Disk, folder: string): Promise<void> {
  const isExpired = ({ modified }: { modified: number }): boolean => modified < Date.now() - STATE_LIFETIME;
  expired ??= new Set((await disk.list(folder)).filter(isExpired).map(({ name }) => name));
  for (const name of expiryCandidates([...expired])) {
    expired.delete(name);
    await disk.remove(`${folder}/${name}`).catch(() => {});
  }
}
