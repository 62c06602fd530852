// Claude Code's names, caps and wording.
import { MAX_FILE_BYTES } from '../../session/files.ts';
import type { HostProfile } from '../../session/profile.ts';
import type { Environment } from '../../session/settings.ts';
import { baseName, segmentsOf, suffixOf } from '../../text/paths.ts';

/** Read returns no more tokens than this, and refuses to read a larger file whole. */
const READ_TOKENS = 25_000;
const READ_REFUSES_BYTES = 256 * 1024;

const RICH = /^(?:png|jpe?g|gif|webp|pdf|ipynb)$/;
const INSTRUCTIONS = /^(?:claude(?:\.local)?|agents|skill)\.md$/i;

function isInstructions(path: string): boolean {
  const isMarkdown = /^(?:md|mdx|markdown)$/.test(suffixOf(path));
  return isMarkdown && (INSTRUCTIONS.test(baseName(path)) || segmentsOf(path.toLowerCase()).includes('.claude'));
}

function howToReadAll(bytes: number): string {
  return bytes > READ_REFUSES_BYTES
    ? 'Read refuses this file whole, so always give a limit, such as offset: 1, limit: 500.'
    : "If you then need every line, a further Read with offset: 1 gets the file in full, or its first page if it is past Read's cap.";
}

/** As the command hook and the CLI have it. The module scans less, and can trim. */
export function claudeProfile(environment: Environment): HostProfile {
  const cap = Number.parseInt(environment.CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS ?? '', 10);
  const tokens = cap > 0 ? cap : READ_TOKENS;
  return {
    id: 'claude-code',
    readCaps: { tokens, lines: Infinity, bytes: Infinity, refusesBytes: READ_REFUSES_BYTES, numbersLines: true },
    scanBytes: MAX_FILE_BYTES,
    canTrim: false,
    showsItself: (path) => RICH.test(suffixOf(path)),
    isInstructions,
    tools: { read: 'Read', write: 'Write', edit: 'Edit' },
    // Some models' Edit fails on a file of which they have had only a skeleton.
    howToReadRanges: 'Read the ranges you need, or mean to edit, with offset and limit; several fit in one turn.',
    howToReadAll,
  };
}
