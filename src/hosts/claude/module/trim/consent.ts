// Whether the person wants a trim. In this host it costs them their earlier code checkpoints, so we ask first.
import { readSettings } from '../../../../session/settings.ts';
import { parseJsonLines } from '../../../../text/json-lines.ts';
import type { Trim } from '../../../../trim/trim.ts';
import { questionText } from '../../../../trim/words.ts';
import type { Api } from '../api.ts';
import { promptVariablesOf, type Session } from '../session.ts';

export const CHOICES = ['always', 'ask', 'never'] as const;
export type Choice = (typeof CHOICES)[number];

const LOSS = 'Once this session is resumed, /rewind cannot restore code from before now.';
/** After "Not now", so many prompts go by without the question. */
const QUIET_PROMPTS = 10;

/** By the id of the session, how many prompts are still to go by. */
const quiet = new Map<string, number>();

async function rememberedChoice({ disk, places }: Session): Promise<Choice> {
  const [stored] = parseJsonLines(await disk.text(places.choices).catch(() => '')) as { trim?: Choice }[];
  return CHOICES.find((choice) => choice === stored?.trim) ?? 'ask';
}

export function rememberChoice({ id, disk, places }: Session, choice: Choice): Promise<void> {
  quiet.delete(id);
  return disk.write(places.choices, `${JSON.stringify({ v: 1, trim: choice })}\n`);
}

/** `CB_TRIM` comes ahead of the remembered answer. */
export async function choiceOf($: Api, session: Session): Promise<{ choice: Choice; isFromVariable: boolean }> {
  const { trims } = readSettings(await promptVariablesOf($)).settings;
  if (trims === undefined) return { choice: await rememberedChoice(session), isFromVariable: false };
  return { choice: trims ? 'always' : 'never', isFromVariable: true };
}

/** To be called once for each prompt at which we could ask. */
export function isQuiet({ id }: Session): boolean {
  const left = quiet.get(id) ?? 0;
  quiet.set(id, left - 1);
  return left > 0;
}

/** The host rejects the question if it is dismissed, or if there is nobody to ask. Both count as "Not now". */
export async function agrees($: Api, session: Session, trim: Trim): Promise<boolean> {
  const options = { header: 'Trim', options: ['Trim', 'Always', 'Not now', 'Never'] };
  const answer = await $.ui.ask(questionText(trim, LOSS), options).catch(() => 'Not now');
  if (answer === 'Always' || answer === 'Never')
    await rememberChoice(session, answer === 'Always' ? 'always' : 'never').catch(() => {});
  const isYes = answer === 'Trim' || answer === 'Always';
  if (!isYes) quiet.set(session.id, QUIET_PROMPTS);
  return isYes;
}
