// Loads and stores the events of a file.
import type { Context } from '../session/context.ts';
import { isStateOf, stateName } from '../session/places.ts';
import { type Change, EVENT_FORMAT, type Event, eventsIn } from './events.ts';
import { type Memory, recall, recallAll } from './memory.ts';
import { hasInherited } from './notes.ts';

/** The events of every agent of the session. */
export async function logOf({ logs, call }: Context, realPath: string): Promise<Event[]> {
  return eventsIn(await logs.read(stateName(call.session, realPath)));
}

/** The agent's events from before the call in hand, so that one call has one answer however many hooks ask about it. */
export async function eventsOf(context: Context, realPath: string): Promise<Event[]> {
  const { agent, id } = context.call;
  const own = (await logOf(context, realPath)).filter((event) => event.agent === agent);
  const current = own.findIndex(({ call }) => call === id);
  return current < 0 ? own : own.slice(0, current);
}

/** The host is asked for the conversation only if there is an event to ask about. If it cannot tell, every event counts. */
export async function memoryFrom(context: Context, events: readonly Event[]): Promise<Memory> {
  const conversation = events.length > 0 ? await context.conversation().catch(() => undefined) : undefined;
  return conversation ? recall(events, conversation.statusOf) : recallAll(events);
}

const hidesLines = ({ act }: Event): boolean => act === 'skeleton' || act === 'trimmed' || act === 'moved';

/** A fork has a new id but its parent's conversation. So it inherits the events of the calls that it holds. */
async function inheritedEvents(context: Context, realPath: string): Promise<Event[]> {
  const { call, logs } = context;
  if (!(await hasInherited(context))) return [];
  const conversation = await context.conversation();
  const ownName = stateName(call.session, realPath);
  const names = new Set([...(await logs.names()).filter((name) => isStateOf(name, realPath)), ownName]);
  const inherited: Event[][] = [];
  for (const name of names) {
    const others = eventsIn(await logs.read(name)).filter(({ agent }) => name !== ownName || agent !== call.agent);
    inherited.push(others.filter((event) => conversation.statusOf(event.call) !== 'gone'));
  }
  // In a fork of a fork, the log with the skeleton comes ahead of those with the later reads.
  return inherited.sort((a, b) => Number(b.some(hidesLines)) - Number(a.some(hidesLines))).flat();
}

/** With what a fork has inherited, which takes time to find. It is empty for a file of which we have hidden nothing. */
export async function guardedEvents(context: Context, realPath: string): Promise<Event[]> {
  const own = await eventsOf(context, realPath);
  const all = own.some(hidesLines) ? own : [...(await inheritedEvents(context, realPath)), ...own];
  return all.some(hidesLines) ? all : [];
}

/** Returns whether it was stored. A skeleton's event is on the disk by then, since the guard on its file depends on it. */
export function remember(
  context: Context,
  realPath: string,
  change: Change,
  callId = context.call.id,
): Promise<boolean> {
  const { call, logs, writer } = context;
  const event = { v: EVENT_FORMAT, agent: call.agent, call: callId, by: writer, bookmark: call.bookmark, ...change };
  return logs.append(stateName(call.session, realPath), [event], change.act === 'skeleton').then(
    () => true,
    () => false,
  );
}

/** Whether this process was the first to store an event for the call in hand, and so is the one to book it. */
export async function isFirstWriter(context: Context, realPath: string): Promise<boolean> {
  const { call, writer } = context;
  const first = (await logOf(context, realPath)).find((event) => event.call === call.id && event.agent === call.agent);
  return first?.by === writer;
}
