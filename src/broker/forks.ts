// A fork has a new id but its parent's conversation. So it inherits the events of the calls that its conversation holds.
import type { Event } from '../policy/events.ts';
import { type Memory, recall } from '../policy/memory.ts';
import { SKELETON_OPENING } from '../policy/messages.ts';
import type { Call, Host } from './host.ts';
import { isStateOf, stateName } from './places.ts';

export async function inheritedMemory(host: Host, call: Call, realPath: string): Promise<Memory | undefined> {
  if (!(await host.conversationHas(call, SKELETON_OPENING))) return undefined;
  const ownName = stateName(call.session, realPath);
  const names = new Set([...(await host.events.names()).filter((name) => isStateOf(name, realPath)), ownName]);
  const logs: Event[][] = [];
  for (const name of names) {
    const log: Event[] = [];
    for (const event of await host.events.read(name)) {
      const isOwn = name === ownName && event.agent === call.agent;
      if (!isOwn && (await host.conversationHas(call, event.call))) log.push({ ...event, agent: '' });
    }
    logs.push(log);
  }
  // In a fork of a fork, the log with the skeleton comes ahead of those with the later reads.
  const hasSkeleton = (log: readonly Event[]): number => Number(log.some(({ act }) => act === 'skeleton'));
  const events = logs.sort((a, b) => hasSkeleton(b) - hasSkeleton(a)).flat();
  return recall(events, { agent: '', call: call.id, compactions: 0 });
}
