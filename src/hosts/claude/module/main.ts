// The module that runs inside Claude Code. While it serves, CB_IN_PROCESS tells the command hook to stand down.
import type { On } from './api.ts';
import { canServe, ledger, sessionOf } from './session.ts';
import { SLASH_COMMAND, slashText } from './slash.ts';
import { onBash, onFileTool } from './tools.ts';

export function register(on: On): void {
  on('session.start', async ($, event, next) => {
    const serves = await canServe($);
    // The variable may have come from a parent Claude Code, so it is emptied too.
    await $.env.set('CB_IN_PROCESS', serves ? '1' : '');
    if (serves) await Promise.allSettled([$.command.register(SLASH_COMMAND), sessionOf($)]);
    return next(event);
  });
  on('session.end', async ($, event, next) => {
    await ledger.flushed();
    if (event.reason === 'unload') await $.env.set('CB_IN_PROCESS', '');
    return next(event);
  });
  on('session.compact', async ($, event, next) => {
    const outcome = await next(event);
    if (event.trigger === 'precompute' || outcome.skip !== undefined) return outcome;
    const session = await sessionOf($).catch(() => undefined);
    await session?.state.noteCompaction(session.disk, event.agentId ?? '');
    return outcome;
  });
  on('tool.run', { tool: 'Read' }, ($, event, next) => onFileTool($, event, next));
  on('tool.run', { tool: 'Write' }, ($, event, next) => onFileTool($, event, next));
  on('tool.run', { tool: 'Edit' }, ($, event, next) => onFileTool($, event, next));
  on('tool.run', { tool: 'Bash' }, ($, event, next) => onBash($, event, next));
  on('command.run', { command: 'cb' }, async ($, event) => ({
    text: await slashText($, event.args),
    isTextDisplayOnly: true,
  }));
}
