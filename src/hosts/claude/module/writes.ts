// Write and Edit. The guard is the one thing that we do before a tool runs.
import { decide } from '../../../broker/broker.ts';
import { changedRequest, writeRequest } from '../requests.ts';
import type { Api, Next, ToolEvent, ToolOutcome } from './api.ts';
import { callOf, hostOf } from './host.ts';
import { decisions } from './results.ts';
import { sessionOf } from './session.ts';

export async function onChange($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  const session = await sessionOf($, 'files');
  if (!session) return next(event);
  const [host, call, path] = [hostOf($, session), callOf(session, event), String(event.file_path)];
  if (!session.state.isOff) {
    const action = await decisions.add(() => decide(host, call, path, writeRequest(event.tool, event)));
    if (action.kind === 'hold') return { deny: action.text };
  }
  const outcome = await next(event);
  const isMade = !outcome.isError && outcome.deny === undefined;
  if (isMade) await decisions.add(() => decide(host, call, path, changedRequest(event.tool, event, false)));
  return outcome;
}
