// OpenCode's names, caps and wording.
import { homedir } from 'node:os';
import { join } from 'node:path';
import type { HostProfile } from '../../session/profile.ts';
import { instructionFiles, SCAN_BYTES, showsItself, withPatchTool } from '../shared/profile.ts';

/** The most that one result holds, of a file or of a command. */
export const MAX_BYTES = 50 * 1024;

/** Every agent may read what lies under OpenCode's own folder of long outputs. */
export function savedFolder(): string {
  const data = process.env.XDG_DATA_HOME || join(homedir(), '.local', 'share');
  return join(data, 'opencode', 'tool-output', 'context-broker');
}

/** `instructions` are the globs under that key in the user's configuration. */
export function opencodeProfile(instructions: readonly string[], model = ''): HostProfile {
  const profile: HostProfile = {
    id: 'opencode',
    readCaps: { tokens: Infinity, lines: 2000, bytes: MAX_BYTES, refusesBytes: Infinity, numbersLines: true },
    scanBytes: SCAN_BYTES,
    canTrim: true,
    showsItself,
    isInstructions: instructionFiles([
      'CONTEXT.md',
      '{.opencode,.config/opencode,opencode/plans}/**/*.md',
      ...instructions,
    ]),
    tools: { read: 'read', write: 'write', edit: 'edit' },
    howToReadRanges: 'Call read with offset and limit for the ranges you need; several fit in one turn.',
    howToReadAll: () =>
      'If you then need every line, a further read with offset: 1 gets the file in full, or its first page if it is past the cap.',
  };
  return /gpt-(?!4|oss)/.test(model) ? withPatchTool(profile) : profile;
}
