// What a plain read of a file would get, and why, with nothing remembered or booked: for `cb bench` and the doctors.
import type { Context } from '../session/context.ts';
import type { Declined } from '../session/eligibility.ts';
import type { OpenFile } from '../session/files.ts';
import { logFileToEnds } from './log-ends.ts';
import type { Answer, FilePart } from './result.ts';
import { type SkeletonAnswer, weighSkeleton } from './skeleton.ts';
import { passesUnscanned } from './split.ts';

export type Explained = Answer & Partial<SkeletonAnswer> & Pick<SkeletonAnswer, 'reason'>;

export async function explainRead(file: OpenFile, context: Context): Promise<Explained | Declined> {
  const { readCaps } = context.profile;
  const part: FilePart = {
    kind: 'file',
    file,
    text: '',
    caps: file.size > readCaps.refusesBytes ? undefined : readCaps,
  };
  const declined = await passesUnscanned(file, context);
  if (declined) return declined;
  const ends = await logFileToEnds(part, context);
  return ends
    ? { ...ends, reason: 'it is too large to scan, so it gets its start and its end' }
    : weighSkeleton(part, context);
}
