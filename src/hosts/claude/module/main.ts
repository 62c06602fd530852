// The module that runs inside Claude Code. While it serves, CB_IN_PROCESS tells the command hook to stand down.
// The host skips a handler that throws, so a fault of ours leaves the call as it was.
import type { Api, On } from './api.ts';
import { adjustOutputLimit } from './bash-output.ts';
import { interests } from './context.ts';
import { textOf } from './conversation.ts';
import { withNotes } from './notes.ts';
import { pruneSome } from './pruning.ts';
import { Queue } from './queue.ts';
import { isAboutReplacedPage, noteMention, onRead } from './reads.ts';
import { decisions, withRewrites } from './results.ts';
import { canServe, flushed, sessionOf } from './session.ts';
import { onBash } from './shell.ts';
import { SLASH_COMMAND, slashText } from './slash.ts';
import { noteReply } from './trim/cache.ts';
import { onCompact, onPrompt, onReply, restoreThreshold, startTrim } from './trim/compaction.ts';
import { onChange } from './writes.ts';

/** Work that no call waits for. */
const chores = new Queue();

async function start($: Api): Promise<void> {
  const session = await sessionOf($);
  if (session) await adjustOutputLimit($, session);
}

/** The process outlives an uninstall or an update, and the next module would take our limit for the user's own. */
async function stop($: Api): Promise<void> {
  const session = await sessionOf($).catch(() => undefined);
  await Promise.all([$.env.set('CB_IN_PROCESS', ''), restoreThreshold($)]);
  if (session) await adjustOutputLimit($, { ...session, settings: { ...session.settings, disabled: true } });
}

async function tidy($: Api): Promise<void> {
  const session = await sessionOf($, 'files');
  if (session) await pruneSome(session.disk, session.places.state);
}

function registerSession(on: On): void {
  on('session.start', async ($, event, next) => {
    const serves = await canServe($);
    // The variable may have come from a parent Claude Code, so it is emptied too.
    await $.env.set('CB_IN_PROCESS', serves ? '1' : '');
    if (serves) await Promise.allSettled([$.command.register(SLASH_COMMAND), start($)]);
    return next(event);
  });
  on('turn.complete', async ($, event, next) => {
    chores.add(() => tidy($));
    if (event.agentId === undefined && (await canServe($))) await Promise.all([restoreThreshold($), noteReply($)]);
    return next(event);
  });
  on('session.end', async ($, event, next) => {
    await decisions.drained();
    await Promise.all([flushed(), chores.drained()]);
    if (event.reason === 'unload') await stop($);
    return next(event);
  });
}

function registerTrim(on: On): void {
  on('prompt.submit', ($, event, next) => onPrompt($, event, next));
  on('session.compact', ($, event, next) => onCompact($, event, next));
  // The host draws no reminder of its own, but would draw one that a trim has put back as if the person had typed it.
  on(
    'ui.render',
    { component: 'UserMessage', props: { text: /^<system-reminder>/, isExpanded: false } },
    async ($, event) => $.ui.resolve(event).Box({}),
  );
}

/**
 * A group that is still growing is drawn again at each call, with every result in it, so its notes wait until it is
 * complete. An expanded group draws each of its calls as a row.
 */
function registerNotes(on: On): void {
  on('ui.render', { component: 'ToolGroup', props: { isActive: false, isExpanded: false } }, ($, event, next) =>
    withNotes($, event, next, event.props.calls),
  );
  on('ui.render', { component: 'ToolUse', props: { tool: ['Read', 'Bash'], isRunning: false } }, ($, event, next) =>
    withNotes($, event, next, [event.props]),
  );
}

export function register(on: On): void {
  registerSession(on);
  registerTrim(on);
  registerNotes(on);
  on('session.append', { door: ['prompt', 'command', 'response'] }, async ($, event, next) => {
    if (event.door === 'prompt') interests.notePrompt(event.agentId ?? '', textOf(event.message.content));
    if (event.agentId === undefined) await (event.door === 'response' ? onReply($) : startTrim($));
    return next(event);
  });
  on('prompt.mention', async ($, event, next) => {
    const outcome = await next(event);
    if (outcome.type === 'file') await noteMention($, event).catch(() => {});
    return outcome;
  });
  on('tool.run', { tool: 'Read' }, ($, event, next) => onRead($, event, next));
  on('tool.run', { tool: 'Write' }, ($, event, next) => onChange($, event, next));
  on('tool.run', { tool: 'Edit' }, ($, event, next) => onChange($, event, next));
  on('tool.run', { tool: 'Bash' }, ($, event, next) => onBash($, event, next));
  on('session.append', { door: 'tool-result' }, async (_, event, next) => next(await withRewrites(event)));
  on('prompt.attachment', { type: 'read_truncation_notice' }, async (_, event, next) =>
    isAboutReplacedPage(event.text) ? { text: null } : next(event),
  );
  on('command.run', { command: 'cb' }, async ($, event) => ({
    text: await slashText($, event.args),
    isTextDisplayOnly: true,
  }));
}
