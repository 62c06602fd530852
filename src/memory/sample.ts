// Tells a file that has been edited since its skeleton from another file in its place, with none of its text stored.
import { isSameStamp, type OpenFile, sourceOf } from '../session/files.ts';
import { digest } from '../text/digest.ts';
import type { Source } from '../text/source.ts';
import type { Memory } from './memory.ts';

const SAMPLED_LINES = 16;
/** A file whose size has moved by more than this share is taken for another. */
const SIZE_CHANGE = 0.2;

/** Four digits tell lines apart, and are too few to check a guess at a secret against. */
const digestOf = (source: Source, line: number): string => digest(source.line(line).trim()).slice(-4);

export function sampleOf(source: Source): string[] {
  const step = source.count / SAMPLED_LINES;
  return Array.from({ length: SAMPLED_LINES }, (_, i) => digestOf(source, Math.floor(i * step) + 1));
}

export async function isAnotherFile({ stamp, served }: Memory, file: OpenFile): Promise<boolean> {
  if (!stamp || isSameStamp(stamp, file)) return false;
  if (Math.abs(file.size - stamp.size) > stamp.size * SIZE_CHANGE) return true;
  const source = await sourceOf(file);
  if (!source || !served?.sample) return false;
  const lines = new Set(Array.from({ length: source.count }, (_, i) => digestOf(source, i + 1)));
  return served.sample.filter((each) => lines.has(each)).length <= SAMPLED_LINES / 2;
}
