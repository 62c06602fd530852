// `/cb doctor [FILE]`: what only the running session can tell. It remembers and books nothing.
import { settingsFindings, TEST_CONTENT, unusableCache } from '../../../doctor/checks.ts';
import { doctorReport, type Finding } from '../../../doctor/report.ts';
import { pricesAt } from '../../../ledger/prices.ts';
import { tallyOf } from '../../../memory/notes.ts';
import type { Context } from '../../../session/context.ts';
import { openFile } from '../../../session/files.ts';
import { readSettings } from '../../../session/settings.ts';
import { explainRead } from '../../../shrink/explain.ts';
import { isBackingOff } from '../../../shrink/worth.ts';
import { counted, grouped, printable } from '../../../text/format.ts';
import { cliCommand } from '../rerun.ts';
import type { Api } from './api.ts';
import { absolutePath, contextOf } from './context.ts';
import { decisions } from './results.ts';
import { allVariablesOf, type Session } from './session.ts';
import { choiceOf } from './trim/consent.ts';
import { obstacleToTrim } from './trim/obstacles.ts';

const OFF = '/cb off holds in this session';

const NO_CALL = { tool_use_id: 'doctor' };

/** The host's errors end with their cause. */
const causeOf = (error: unknown): string => String(error).replace(/^.*(?: failed|Error): /s, '');

async function checkSession(context: Context, session: Session): Promise<Finding> {
  const topic = 'Session';
  if (session.state.isOff) return { topic, text: `${OFF}, so everything passes`, fix: '/cb on' };
  const counts = await tallyOf(context);
  const served = `${counted(counts.skeletons, 'skeleton')}, ${counts.rereads} then read whole`;
  const isStopped = context.settings.weighsPrices && isBackingOff(counts);
  return { topic, text: isStopped ? `${served}, so it gets no more where Read can show the file` : served };
}

async function checkPrices({ situation }: Context): Promise<Finding> {
  const usage = await situation();
  const { turn, token } = pricesAt(usage);
  const context = usage.contextTokens ? `${counted(usage.contextTokens, 'token')} of context` : 'a usual context';
  const text = `at ${context}, one more turn costs as much as reading ${grouped(turn / token)} tokens`;
  return { topic: 'Prices', text: usage.model ? `${usage.model}: ${text}` : text, isUnchecked: !usage.model };
}

const TRIM_CHOICES = { always: 'without asking, when it pays', ask: 'asks first, when it pays', never: 'never' };

export async function checkTrim($: Api, session: Session): Promise<Finding> {
  const [{ choice, isFromVariable }, { context }] = await Promise.all([
    choiceOf($, session),
    $.session.usage({ breakdown: 'summary' }),
  ]);
  const obstacle = choice === 'never' ? undefined : await obstacleToTrim($, session, context.breakdown);
  const source = isFromVariable
    ? 'CB_TRIM says so, whatever /cb trim is told'
    : '/cb trim always|ask|never changes that';
  return {
    topic: 'Trim',
    text: obstacle ? `never here, since ${printable(obstacle)}` : `${TRIM_CHOICES[choice]} (${source})`,
  };
}

async function checkLedger({ id, disk, places }: Session): Promise<Finding> {
  try {
    for (const path of [places.state, places.ledgerParts].map((folder) => `${folder}/${id}.test`))
      await disk.write(path, TEST_CONTENT).finally(() => disk.remove(path).catch(() => {}));
    return { topic: 'Ledger', text: `took a test write (${places.ledgerParts})` };
  } catch (error) {
    return unusableCache(causeOf(error));
  }
}

export async function doctorText($: Api, session: Session): Promise<string> {
  const { settings, problems } = readSettings(await allVariablesOf($));
  const context = contextOf($, session, NO_CALL);
  const hook = `not used here, and not checked. In a terminal: ${cliCommand($.plugin.root)} doctor`;
  const report = doctorReport([
    { topic: 'Claude Code', text: `${(await $.session.version()).version}: the in-process module serves` },
    await checkSession(context, session),
    await checkPrices(context),
    await checkTrim($, session),
    ...settingsFindings(settings, problems),
    await checkLedger(session),
    { topic: 'Command hook', text: hook, isUnchecked: true },
  ]);
  // The host puts the plugin's name before the first line, which would push that row out of its column.
  return `this session's checks\n${report}`;
}

/** What follows "A plain Read of the file". */
async function outcomeOf($: Api, session: Session, path: string): Promise<string> {
  const { decision } = await $.tool.check({ tool: 'Read', input: { file_path: path } });
  if (decision === 'deny') return "is denied by Claude Code's permissions";
  const context = contextOf($, session, NO_CALL);
  const file = await openFile(context, path);
  if (file.kind === 'missing') throw new Error('no such file or folder');
  if (file.kind === 'directory') return 'fails: it is a folder';
  if (session.state.isOff) return `passes: ${OFF}`;
  const answer = await explainRead(file, context);
  if ('because' in answer) return `passes: ${answer.because}`;
  const reason = answer.refused ? 'Read would refuse it for its size' : answer.reason;
  return `gets its skeleton (about ${counted(answer.tokens, 'token')}): ${reason}`;
}

export async function explainText($: Api, session: Session, typed: string): Promise<string> {
  // A person may quote a path, or take it from the prompt's completion, which starts it with `@`.
  const path = await absolutePath($, typed.replace(/^@/, '').replace(/^(["'])(.*)\1$/, '$2'));
  await decisions.drained();
  const text = await outcomeOf($, session, path).then(
    (outcome) => `A plain Read of ${typed} now ${outcome}.`,
    (error) => `${path}: ${causeOf(error)}`,
  );
  return printable(text);
}
