// `/cb doctor [FILE]`: what only the running session can tell. It remembers and books nothing.
import { openFile, propose } from '../../../broker/broker.ts';
import type { Call, Host } from '../../../broker/host.ts';
import { rereadsIn } from '../../../broker/rereads.ts';
import { settingsFindings, TEST_CONTENT, unusableCache } from '../../../doctor/checks.ts';
import { doctorReport, type Finding } from '../../../doctor/report.ts';
import { pricesAt } from '../../../ledger/prices.ts';
import { readSettings } from '../../../policy/settings.ts';
import { estimate, estimateClause, isBackingOff } from '../../../policy/worth.ts';
import { pathFrom } from '../../../shell/intent.ts';
import { counted, grouped, printable } from '../../../text/format.ts';
import { readRequest } from '../requests.ts';
import { cliCommand } from '../rerun.ts';
import type { Api } from './api.ts';
import { hostOf } from './host.ts';
import { decisions } from './results.ts';
import { allVariablesOf, type Session } from './session.ts';

const OFF = '/cb off holds in this session';

const callIn = ({ id }: Session): Call => ({ id: 'doctor', session: id, agent: '' });

/** The host's errors end with their cause. */
const causeOf = (error: unknown): string => String(error).replace(/^.* failed: /s, '');

async function checkSession(host: Host, session: Session): Promise<Finding> {
  const topic = 'Session';
  if (session.state.isOff) return { topic, text: `${OFF}, so everything passes`, fix: '/cb on' };
  const counts = await rereadsIn(host, callIn(session));
  const served = `${counted(counts.skeletons ?? 0, 'skeleton')}, ${counts.rereads} then read whole`;
  const isStopped = host.settings.weighsPrices && isBackingOff(counts);
  return { topic, text: isStopped ? `${served}, so it gets no more where Read can show the file` : served };
}

async function checkPrices(host: Host, session: Session): Promise<Finding> {
  const usage = await host.situation(callIn(session));
  const { turn, token } = pricesAt(usage);
  const context = usage.contextTokens ? `${counted(usage.contextTokens, 'token')} of context` : 'a usual context';
  const text = `at ${context}, one more turn costs as much as reading ${grouped(turn / token)} tokens`;
  return { topic: 'Prices', text: usage.model ? `${usage.model}: ${text}` : text, isUnchecked: !usage.model };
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
  const host = hostOf($, session);
  const hook = `not used here, and not checked. In a terminal: ${cliCommand($.plugin.root)} doctor`;
  const report = doctorReport([
    { topic: 'Claude Code', text: `${(await $.session.version()).version}: the in-process module serves` },
    await checkSession(host, session),
    await checkPrices(host, session),
    ...settingsFindings(settings, problems),
    await checkLedger(session),
    { topic: 'Command hook', text: hook, isUnchecked: true },
  ]);
  // The host puts the plugin's name before the first line, which would push that row out of its column.
  return `this session's checks\n${report}`;
}

/** A person may quote a path, or take it from the prompt's completion, which starts it with `@`. */
async function pathOf($: Api, { startup }: Session, typed: string): Promise<string> {
  const path = typed.replace(/^@/, '').replace(/^(["'])(.*)\1$/, '$2');
  if (/^~[\\/]/.test(path)) return (startup.HOME || startup.USERPROFILE) + path.slice(1);
  return pathFrom(await $.session.cwd(), path);
}

/** What follows "A plain Read of the file". */
async function outcomeOf($: Api, session: Session, path: string): Promise<string> {
  const { decision } = await $.tool.check({ tool: 'Read', input: { file_path: path } });
  if (decision === 'deny') return "is denied by Claude Code's permissions";
  if ((await $.fs.stat(path, { resolve: true })).kind === 'dir') return 'fails: it is a folder';
  if (session.state.isOff) return `passes: ${OFF}`;
  const [host, call] = [hostOf($, session), callIn(session)];
  const { action, bookings = [] } = await propose(host, call, readRequest({}), await openFile(host, path));
  if (action.kind === 'pass') return `passes: ${action.reason}`;
  const [{ baseline, tokens, refused }] = bookings;
  let reason = 'CB_MIN_LINES is set, and it is longer';
  if (refused) reason = 'Read would refuse it for its size';
  else if (host.settings.weighsPrices)
    reason = estimateClause(estimate(path, baseline, tokens, await host.situation(call)));
  return `gets its skeleton (about ${counted(tokens, 'token')}): ${reason}`;
}

export async function explainText($: Api, session: Session, typed: string): Promise<string> {
  const path = await pathOf($, session, typed);
  await decisions.drained();
  const text = await outcomeOf($, session, path).then(
    (outcome) => `A plain Read of ${typed} now ${outcome}.`,
    (error) => `${path}: ${causeOf(error).replace('ENOENT', 'no such file or folder')}`,
  );
  return printable(text);
}
