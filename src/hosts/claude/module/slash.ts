// `/cb`: its answers are for the person, and take no model turn.
import { counted } from '../../../text/format.ts';
import { cliCommand } from '../rerun.ts';
import type { Api } from './api.ts';
import { adjustOutputLimit } from './bash-output.ts';
import { checkTrim, doctorText, explainText } from './doctor.ts';
import { type Session, sessionOf } from './session.ts';
import { statsText } from './summary.ts';
import { CHOICES, rememberChoice } from './trim/consent.ts';

export const SLASH_COMMAND = {
  name: 'cb',
  description: 'context-broker: what it does, what it saved, a check, whether to trim, or off and on for this session',
  argumentHint: '[stats|doctor [FILE]|replay|trim [always|ask|never]|off|on]',
};

function policyText({ settings, state }: Session): string {
  if (settings.disabled) return 'Off, since CB_DISABLE is set: everything passes.';
  if (state.isOff) return 'Off for this session: everything passes. /cb on resumes.';
  const { minLines, weighsPrices, shellReads, shellRuns } = settings;
  const where = weighsPrices ? ', where that should cost less than the file' : '';
  const rules = [
    `A first Read of a whole file of over ${counted(minLines, 'line')} gets its skeleton${where}.`,
    shellReads && 'So does a command that prints such a file.',
    shellRuns && "The output of a run that is past Claude Code's cap is folded.",
    'Old tool calls are trimmed where that pays. /cb trim says whether it asks first.',
    'A write that would lose lines that we hid is held once, and a command that does lose them names a copy.',
  ];
  return [
    'On in this session. /cb off lets everything pass.',
    ...rules.filter(Boolean).map((rule) => `· ${rule}`),
  ].join('\n');
}

export async function slashText($: Api, words: string): Promise<string> {
  const cli = cliCommand($.plugin.root);
  const session = await sessionOf($);
  if (!session) return `The command hook serves this session. CLI: ${cli}`;
  const [first] = words.trim().split(/\s/, 1);
  const [word, operand] = [first.toLowerCase(), words.trim().slice(first.length).trim()];
  if (word === 'doctor') return operand ? explainText($, session, operand) : doctorText($, session);
  const usage = `Usage: /cb ${SLASH_COMMAND.argumentHint}`;
  if (word === 'trim') {
    const choice = CHOICES.find((each) => each === operand.toLowerCase());
    if (choice) await rememberChoice(session, choice);
    return choice || !operand ? `Trim: ${(await checkTrim($, session)).text}.` : usage;
  }
  if (operand) return usage;
  if (word === 'stats') return statsText(session);
  // Reading every transcript takes longer than the host lets a module work.
  if (word === 'replay')
    return `To price your recorded sessions, run this in a terminal (it needs Node):\n${cli} replay`;
  if (word === 'off' || word === 'on') {
    await session.state.setOff(session.disk, word === 'off');
    await adjustOutputLimit($, session);
  } else if (word !== '') return usage;
  return [policyText(session), ...session.problems, usage, `CLI: ${cli}`].join('\n');
}
