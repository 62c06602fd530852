// What the profiles of OpenCode, pi and Copilot CLI have in common.
import { matchesGlob } from '../../session/globs.ts';
import type { HostProfile } from '../../session/profile.ts';
import { suffixOf } from '../../text/paths.ts';

/** A scan blocks the host's own process, or a hook that it waits for, so a larger file is left to the host. */
export const SCAN_BYTES = 8 * 1024 * 1024;

export const showsItself = (path: string): boolean => /^(?:png|jpe?g|gif|webp|bmp|pdf)$/.test(suffixOf(path));

const COMMON_INSTRUCTIONS = ['{AGENTS,CLAUDE,SKILL}.md', '{.agents,.claude}/**/*.md'];

/** A profile's `isInstructions`, from the globs that are particular to its host. */
export function instructionFiles(globs: readonly string[]): HostProfile['isInstructions'] {
  return (path) => [...COMMON_INSTRUCTIONS, ...globs].some((glob) => matchesGlob(path, glob));
}

/** GPT models get one tool in the place of those that write and edit. */
export function withPatchTool(profile: HostProfile): HostProfile {
  return { ...profile, tools: { ...profile.tools, write: 'apply_patch', edit: "apply_patch's Update File" } };
}
