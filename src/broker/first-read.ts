// What an agent's first plain read of a file would get, with nothing remembered or recorded: for `cb bench` and `cb doctor`.
import { passByFacts } from '../policy/eligibility.ts';
import type { Files } from '../policy/files.ts';
import { NO_MEMORY } from '../policy/memory.ts';
import { type Answer, answerFor } from '../policy/offer.ts';
import type { HostProfile } from '../policy/profile.ts';
import { passByLength } from '../policy/read.ts';
import type { Context, RequestFile } from '../policy/request.ts';
import type { Settings } from '../policy/settings.ts';
import { fileOf } from './broker.ts';

/** The answer, or the reason why the read passes. */
export async function firstRead(
  files: Files,
  path: string,
  settings: Settings,
  profile: HostProfile,
): Promise<(Answer & { file: RequestFile }) | string> {
  const file = fileOf(files, path, await files.stat(path), profile.scanBytes);
  const context: Context = { file, settings, profile, memory: NO_MEMORY, now: 0, situation: async () => ({}) };
  const caps = file.size > profile.readCaps.refusesBytes ? undefined : profile.readCaps;
  const answer = passByFacts(context) ?? (await passByLength(context)) ?? (await answerFor(context, {}, caps));
  return typeof answer === 'string' ? answer : { ...answer, file };
}
