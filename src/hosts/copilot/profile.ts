// Copilot CLI's names, caps and wording.
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { HostProfile } from '../../session/profile.ts';
import { instructionFiles, SCAN_BYTES, showsItself } from '../shared/profile.ts';

/** The most that one result holds, of a file or of a command. */
export const MAX_BYTES = 20 * 1024;

/** Copilot reads the temporary folder without asking, and keeps its own long outputs there. */
export const savedFolder = (): string => join(tmpdir(), `context-broker-logs-${process.getuid?.() ?? 'user'}`);

export const COPILOT: HostProfile = {
  id: 'copilot',
  readCaps: { tokens: Infinity, lines: Infinity, bytes: MAX_BYTES, refusesBytes: MAX_BYTES, numbersLines: false },
  scanBytes: SCAN_BYTES,
  canTrim: false,
  showsItself,
  isInstructions: instructionFiles([
    '{GEMINI,copilot-instructions,*.instructions,*.agent,*.prompt}.md',
    '{.copilot,.github/agents,.github/skills}/**/*.md',
  ]),
  tools: { read: 'view', write: 'create', edit: 'edit' },
  howToReadRanges: 'Call view with view_range for the ranges you need; several fit in one turn.',
  howToReadAll: () =>
    'If you then need every line, a further view with forceReadLargeFiles: true gets the file in full.',
};
