// The session's count of skeletons and of whole re-reads, by which the policy backs off. It is a log like a file's own.
import type { Booking } from '../ledger/row.ts';
import type { Event } from '../policy/events.ts';
import type { Situation } from '../policy/request.ts';
import type { Call, Host } from './host.ts';
import { stateName } from './places.ts';

const SUBJECT = 'rereads';

export async function rereadsIn(host: Host, call: Call): Promise<Pick<Situation, 'skeletons' | 'rereads'>> {
  const events = await host.events.read(stateName(call.session, SUBJECT));
  const rereads = events.filter((event) => event.act === 'read' && event.isWhole).length;
  return { skeletons: events.length - rereads, rereads };
}

export async function countRereads(host: Host, call: Call, event: Event, booking: Booking): Promise<void> {
  const { kind, cause, after, refused } = booking;
  if (cause !== 'skeleton' || refused || kind === 'range' || after === 'whole') return;
  const { v, agent, by, compactions, bookmark } = event;
  const entry = { v, agent, call: call.id, by, compactions, bookmark, spans: [], isWhole: kind === 'whole' };
  await host.events.append(stateName(call.session, SUBJECT), { ...entry, act: 'read' }, false);
}
