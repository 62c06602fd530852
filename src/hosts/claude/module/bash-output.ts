// How Claude Code limits and stores a command's output.
import { baseName } from '../../../text/paths.ts';
import type { Api } from './api.ts';
import { outputFolder, settingsOf } from './context.ts';
import type { Session } from './session.ts';

/** The most characters that the model is shown of a command that succeeds, and of one that fails. */
export const SUCCESS_CHARS = 30_000;
const FAILURE_CHARS = 10_000;
/** The highest that the host takes. */
const RAISED_LIMIT = '150000';

/** A reload of the plugin forgets all but the variables, so a second one says that the first is ours and not the user's. */
function usersLimit({ startup }: Session): string | undefined {
  const { BASH_MAX_OUTPUT_LENGTH: limit, CB_RAISED_OUTPUT_LIMIT: ours } = startup;
  return limit === ours ? undefined : limit;
}

export function maxCharsOf(session: Session, failed: boolean): number {
  return Math.min(failed ? FAILURE_CHARS : SUCCESS_CHARS, Number(usersLimit(session)) || Infinity);
}

/**
 * Of a failure the host shows the start and the end of what it has kept, and it keeps only the first 30,000 characters.
 * With a higher limit that end is the true one, and no result is longer. A limit that the user has set stays.
 */
export async function adjustOutputLimit($: Api, session: Session): Promise<void> {
  const { shellRuns, disabled } = settingsOf(session);
  if (usersLimit(session)) return;
  const limit = shellRuns && !disabled ? RAISED_LIMIT : undefined;
  await Promise.all([$.env.set('BASH_MAX_OUTPUT_LENGTH', limit), $.env.set('CB_RAISED_OUTPUT_LIMIT', limit)]);
}

const PREVIEW = /^<persisted-output>\n[^\n]*Full output saved to: ([^\n]+)/;

/** The file that a preview stands for. A command could print such a preview itself, so only the host's folder counts. */
export async function savedBehind($: Api, text: string): Promise<string | undefined> {
  const path = PREVIEW.exec(text)?.[1];
  return path && `${await outputFolder($)}/${baseName(path)}`;
}
