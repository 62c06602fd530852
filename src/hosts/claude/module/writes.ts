// Write and Edit: the guard before the tool, and what to remember after it.
import { guardChanges, isGuarded } from '../../../guard/guard.ts';
import { noteChanges } from '../../../memory/changes.ts';
import { changeOf } from '../requests.ts';
import type { Api, Next, ToolEvent, ToolOutcome } from './api.ts';
import { absolutePath, contextOf } from './context.ts';
import { decisions } from './results.ts';
import { sessionOf } from './session.ts';

export async function onChange($: Api, event: ToolEvent, next: Next<ToolEvent, ToolOutcome>): Promise<ToolOutcome> {
  const change = changeOf(event.tool, await absolutePath($, String(event.file_path), event.agentId), event);
  // What is still to be remembered must see the file as it is before this change.
  await decisions.drained();
  const session = isGuarded(change) ? await sessionOf($, 'files') : undefined;
  if (session && !session.state.isOff) {
    const hold = await decisions.add(() => guardChanges(contextOf($, session, event), [change]));
    if (hold) return { deny: hold.reason };
  }
  const outcome = await next(event);
  const { isError, deny, result } = outcome;
  // A change that is staged waits for a review, and the file is as it was.
  if (isError || deny !== undefined || result?.staged) return outcome;
  decisions.add(async () => {
    const current = session ?? (await sessionOf($, 'files'));
    if (current) await noteChanges(contextOf($, current, event), [change], result?.userModified ? 'amended' : 'made');
  });
  return outcome;
}
