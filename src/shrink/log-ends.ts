// A log that is too large to scan, and that the host would not show, still has a start and an end that are cheap to read.
import { estimateTokens } from '../ledger/tokens.ts';
import type { Files, OpenFile } from '../session/files.ts';
import { LOG } from '../skeleton/of-file.ts';
import { suffixOf } from '../text/paths.ts';
import { Source } from '../text/source.ts';
import type { Shrinker } from './result.ts';
import { logEndsText } from './words.ts';

/** Where an excerpt is best cut: at a line's end, or else between two words, so that a mask sees every word whole. */
const breakIn = (text: string): string => (text.trim().includes('\n') ? '\n' : ' ');

/** At most `length` bytes from each end of a file. */
export async function endsOf(files: Files, { realPath, size }: OpenFile, length: number): Promise<[string, string]> {
  const excerptAt = async (offset: number): Promise<string> =>
    new TextDecoder().decode(await files.read(realPath, length, offset));
  const [start, end] = await Promise.all([excerptAt(0), excerptAt(Math.max(0, size - length))]);
  return [
    start.slice(0, start.lastIndexOf(breakIn(start)) + 1),
    end.slice(end.indexOf(breakIn(end)) + 1 || end.length),
  ];
}

export const logFileToEnds: Shrinker = async (part, { files, settings, profile }) => {
  if (part.kind !== 'file' || part.caps || suffixOf(part.file.path) !== LOG) return undefined;
  const { file } = part;
  const source = await file.source();
  if (source instanceof Source || !source.isTooLarge) return undefined;
  const [start, end] = await endsOf(files, file, Math.floor(settings.maxBytes / 2));
  if ((start + end).includes('\0')) return undefined;
  const text = logEndsText(file, start, end, profile);
  const note = 'log: its start and its end';
  return { file, text, note, tokens: estimateTokens(text), baseline: 0, refused: true, spans: [], markers: [] };
};
