// How Claude Code limits and stores a command's output.
import type { Api, ToolOutcome } from './api.ts';
import { settingsOf } from './host.ts';
import type { Session } from './session.ts';

/** The most characters that the model is shown of a command that succeeds, and of one that fails. */
const SUCCESS_CHARS = 30_000;
const FAILURE_CHARS = 10_000;
/** The highest that the host takes. */
const RAISED_LIMIT = '150000';
const PREVIEW = /^<persisted-output>\n[^\n]*Full output saved to: ([^\n]+)/;

export function maxCharsOf({ startup }: Session, failed: boolean): number {
  return Math.min(failed ? FAILURE_CHARS : SUCCESS_CHARS, Number(startup.BASH_MAX_OUTPUT_LENGTH) || Infinity);
}

/**
 * Of a failure the host shows the start and the end of what it has kept, and it keeps only the first 30,000 characters.
 * With a higher limit that end is the true one, and no result is longer. A limit that the user has set stays.
 */
export async function adjustOutputLimit($: Api, session: Session): Promise<void> {
  const { shellRuns, disabled } = settingsOf(session);
  if (session.startup.BASH_MAX_OUTPUT_LENGTH) return;
  await $.env.set('BASH_MAX_OUTPUT_LENGTH', shellRuns && !disabled ? RAISED_LIMIT : undefined);
}

/** The host's folder for this session's long outputs. Read opens it unasked, and it expires with the transcript. */
export async function outputFolder($: Api): Promise<string | undefined> {
  const { transcriptPath } = await $.session.info();
  return transcriptPath ? `${transcriptPath.replace(/\.jsonl$/, '')}/tool-results` : undefined;
}

/** A command could print such a preview itself, so the output must also be long enough to have one. */
export function isPreview(shown: string, outcome: ToolOutcome): boolean {
  return PREVIEW.test(shown) && (outcome.result?.persistedOutputPath !== undefined || shown !== outcome.text);
}

/** The output that a preview stands for, unless it is too large to scan. */
export async function wholeOutput($: Api, { disk, profile }: Session, preview: string): Promise<string | undefined> {
  const name = PREVIEW.exec(preview)?.[1].split(/[\\/]/).at(-1);
  const path = `${await outputFolder($)}/${name}`;
  return (await disk.stat(path)).size <= profile.scanBytes ? (await disk.text(path)).trimEnd() : undefined;
}
