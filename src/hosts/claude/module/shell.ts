// Bash, and the Grep tool of older releases. A command is never rewritten, and its error flag never changes.
import { brokerShell, guardOverwrites, mayChange, mayRewrite, printsWhole } from '../../../broker/shell.ts';
import type { ShellHost } from '../../../broker/shell-host.ts';
import { type Intent, intentOf } from '../../../shell/intent.ts';
import { namesInPattern } from '../../../shell/search.ts';
import { rerunHint } from '../rerun.ts';
import { isReadable, mayShow } from './access.ts';
import type { Api, Next, ToolEvent, ToolOutcome } from './api.ts';
import { isPreview, maxCharsOf, outputFolder, wholeOutput } from './bash-output.ts';
import { callOf, hostOf, interests, settingsOf } from './host.ts';
import { decisions, type Rewrite, rememberSoon, rewriteLater } from './results.ts';
import { minLinesOf, type Session, sessionOf } from './session.ts';

function shellHostOf($: Api, session: Session): ShellHost {
  const host = hostOf($, session);
  return {
    ...host,
    list: async (folder) => (await session.disk.list(folder)).map(({ name }) => name),
    mayShow: (call, path, spans, source) => mayShow($, host, session, call, path, spans, source),
    async logPath({ id }) {
      const folder = await outputFolder($);
      const path = `${folder}/${id.replace(/\W/g, '_')}-whole.txt`;
      return folder && (await isReadable($, path)) ? path : undefined;
    },
    saveLog: session.disk.write,
  };
}

/** A subagent may work in a worktree of its own. */
async function cwdOf($: Api, agent: string | undefined): Promise<string> {
  const own = agent ? (await $.agent.list()).find(({ id }) => id === agent) : undefined;
  return own?.cwd ?? $.session.cwd();
}

/** A call that has run. `cwd` is the folder in which it started, if that has been asked. */
interface Finished {
  readonly event: ToolEvent;
  readonly intent: Intent;
  readonly cwd?: Promise<string>;
  readonly outcome: ToolOutcome;
}

/** Unless `isAwaited`, the result has gone to the model as it was, so no text of ours has room in it. */
async function decideOn(
  $: Api,
  { event, intent, cwd, outcome }: Finished,
  result: string,
  isAwaited: boolean,
): Promise<Rewrite | undefined> {
  const [session, folder] = await Promise.all([sessionOf($), cwd ?? cwdOf($, event.agentId)]);
  if (!session) return undefined;
  // What the host has to say, such as that it has reset the working folder, stands at the end.
  const stderr = outcome.result?.stderr?.trim() ?? '';
  const notice = stderr && result.endsWith(stderr) ? `\n${stderr}` : '';
  const shown = notice ? result.slice(0, -stderr.length).trimEnd() : result;
  const whole = isPreview(shown, outcome) ? await wholeOutput($, session, shown) : undefined;
  const failed = outcome.isError === true;
  const maxChars = isAwaited ? maxCharsOf(session, failed) - notice.length : 0;
  const run = { cwd: folder, failed, shown, whole, maxChars };
  const changed = await brokerShell(shellHostOf($, session), callOf(session, event), intent, run);
  return changed && { ...changed, text: changed.text + notice };
}

async function withRerunHint($: Api, command: string, outcome: ToolOutcome): Promise<ToolOutcome> {
  const hint = outcome.isError && rerunHint(command, outcome.text ?? '', $.plugin.root);
  const session = hint ? await sessionOf($).catch(() => undefined) : undefined;
  if (!hint || !session || session.settings.disabled || !settingsOf(session).shellRuns) return outcome;
  return { ...outcome, context: [...(outcome.context ?? []), hint] };
}

async function run($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>, intent: Intent): Promise<ToolOutcome> {
  // This command may change the files that the last one printed.
  decisions.endDelay();
  // Asked ahead of the command, whose `cd` would change it.
  const cwd = intent.readsFiles ? cwdOf($, event.agentId).catch(() => '') : undefined;
  const minLines = printsWhole(intent) ? minLinesOf($).catch(() => 0) : 0;
  const outcome = await next(event);
  interests.noteSearches(event.agentId ?? '', intent);
  const { text = '', result } = outcome;
  const isFinished = !result?.interrupted && result?.backgroundTaskId === undefined;
  if (!isFinished || !mayChange(intent, text, result?.persistedOutputPath !== undefined)) return outcome;
  const finished = { event, intent, cwd, outcome };
  rewriteLater(event.tool_use_id, async (shown) =>
    mayRewrite(intent, shown, isPreview(shown, outcome), await minLines)
      ? decisions.add(() => decideOn($, finished, shown, true))
      : void rememberSoon($, () => decideOn($, finished, shown, false)),
  );
  return outcome;
}

export async function onBash($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  if (next.origin.plugin !== 'engine') return next(event);
  const command = String(event.command);
  const intent = intentOf(command);
  const session = intent.overwrites.length > 0 ? await sessionOf($) : undefined;
  if (session) {
    const cwd = await cwdOf($, event.agentId);
    const action = await decisions.add(() =>
      guardOverwrites(hostOf($, session), callOf(session, event), intent, command, cwd),
    );
    if (action.kind === 'hold') return { deny: action.text };
  }
  return withRerunHint($, command, await run($, event, next, intent));
}

export async function onGrep($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  if (next.origin.plugin !== 'engine' || event.output_mode !== 'content') return next(event);
  const paths = typeof event.path === 'string' ? [event.path] : [];
  const hasContext = ['-A', '-B', '-C', 'context'].some((key) => Number(event[key]) > 0);
  const searches = [{ names: namesInPattern(String(event.pattern)), paths, hasContext, folder: '' }];
  const files = paths.map((path) => ({ path, isPrintedWhole: false }));
  return run($, event, next, { files, searches, overwrites: [], readsFiles: true });
}
