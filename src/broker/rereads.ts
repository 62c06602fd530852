// The session's count of skeletons and of whole re-reads, by which the policy backs off. It is a log like a file's own.
import type { Booking } from '../ledger/row.ts';
import type { Situation } from '../policy/request.ts';
import type { Call, Host } from './host.ts';
import { stateName } from './places.ts';

const SUBJECT = 'rereads';

export async function rereadsIn(host: Host, call: Call): Promise<Pick<Situation, 'skeletons' | 'rereads'>> {
  const events = await host.events.read(stateName(call.session, SUBJECT));
  const rereads = events.filter((event) => event.act === 'read' && event.isWhole).length;
  return { skeletons: events.length - rereads, rereads };
}

export async function countRereads(host: Host, call: Call, booking: Booking): Promise<void> {
  const { kind, cause, after, refused } = booking;
  if (cause !== 'skeleton' || refused || kind === 'range' || after === 'whole') return;
  const common = { v: 2, agent: call.agent, call: call.id, by: host.nonce, compactions: 0, bookmark: 0 } as const;
  const event = { ...common, act: 'read', spans: [], isWhole: kind === 'whole' } as const;
  await host.events.append(stateName(call.session, SUBJECT), event, false);
}
