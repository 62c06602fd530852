// `/cb`: its answers are for the person, and take no model turn.

import { cliCommand } from '../rerun.ts';
import type { Api } from './api.ts';
import { adjustOutputLimit } from './bash-output.ts';
import { type Session, sessionOf } from './session.ts';
import { statsText } from './stats.ts';

export const SLASH_COMMAND = {
  name: 'cb',
  description: 'context-broker: its state, its savings, or turn it off and on for this session',
  argumentHint: '[stats|off|on]',
};

function stateText({ settings, state, problems }: Session, root: string): string {
  let mode = `On: a plain Read of a file over ${settings.minLines} lines gets its skeleton. /cb off stops that.`;
  if (state.isOff) mode = 'Off for this session: every Read passes. /cb on resumes.';
  if (settings.disabled) mode = 'Off, since CB_DISABLE is set: every Read passes.';
  return [mode, ...problems, `CLI: ${cliCommand(root)}`].join('\n');
}

export async function slashText($: Api, words: string): Promise<string> {
  const session = await sessionOf($);
  if (!session) return `The command hook serves this session. CLI: ${cliCommand($.plugin.root)}`;
  const word = words.trim().toLowerCase();
  if (word === 'stats') return statsText(session);
  if (word === 'off' || word === 'on') {
    await session.state.note(session.disk, { isOff: word === 'off' });
    await adjustOutputLimit($, session);
  } else if (word !== '') return `Usage: /cb ${SLASH_COMMAND.argumentHint}`;
  return stateText(session, $.plugin.root);
}
