// pi's names, caps and wording.
import { dirname, join } from 'node:path';
import { placesIn } from '../../session/places.ts';
import type { HostProfile } from '../../session/profile.ts';
import { instructionFiles, SCAN_BYTES, showsItself } from '../shared/profile.ts';

/** The most that one result holds, of a file or of a command. */
export const MAX_BYTES = 50 * 1024;

/** pi reads any file without asking. */
export const savedFolder = (): string => join(dirname(placesIn(process.env).state), 'logs');

export const PI: HostProfile = {
  id: 'pi',
  readCaps: { tokens: Infinity, lines: 2000, bytes: MAX_BYTES, refusesBytes: Infinity, numbersLines: false },
  scanBytes: SCAN_BYTES,
  canTrim: true,
  showsItself,
  isInstructions: instructionFiles(['AGENTS.override.md', '.pi/**/*.md']),
  tools: { read: 'read', write: 'write', edit: 'edit' },
  howToReadRanges: 'Call read with offset and limit for the ranges you need; several fit in one turn.',
  howToReadAll: () =>
    'If you then need every line, a further read with offset: 1 gets the file in full, or its first page if it is past the cap.',
};
