// The handlers of `tool.run`. The host skips one that throws, and the tool runs.
import { decide } from '../../../policy/broker.ts';
import { rerunHint } from '../rerun.ts';
import type { Api, Next, ToolEvent, ToolOutcome } from './api.ts';
import { diskOf } from './disk.ts';
import { hostOf, sessionOf } from './session.ts';

export async function onFileTool($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  // Each question to the host takes a millisecond or two, so the file is looked at while the session is looked up.
  const facts = diskOf($).stat(String(event.file_path));
  const [session] = await Promise.all([sessionOf($), facts.catch(() => {})]);
  if (!session) return next(event);
  const host = { ...hostOf($, session), stat: () => facts };
  const { tool, tool_use_id: id, agentId: agent = '', consent, requestMeta, ...input } = event;
  const call = { tool, id, agent, session: session.id, input };
  if (session.state.isOff) {
    // The agent gets the whole file, which must still be known after `/cb on`.
    if (tool === 'Read') await decide(host, { ...call, input: { offset: 1, ...input } });
    return next(event);
  }
  const decision = await decide(host, call);
  if (decision.kind === 'pass') return next(event);
  if (decision.kind === 'hold') return { deny: decision.text };
  const { text, shown, lines } = decision;
  const file = { filePath: input.file_path, content: text, numLines: shown, startLine: 1, totalLines: lines };
  return { result: { type: 'text', file }, content: [{ type: 'text', text }] };
}

export async function onBash($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  const outcome = await next(event);
  const hint = outcome.isError && rerunHint(String(event.command), outcome.text ?? '', $.plugin.root);
  const session = hint ? await sessionOf($).catch(() => undefined) : undefined;
  if (!hint || !session || session.settings.disabled || session.state.isOff) return outcome;
  return { ...outcome, context: [...(outcome.context ?? []), hint] };
}
