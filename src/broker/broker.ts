// The caller of `plan`. It loads a file and what the agent has had of it, asks `plan`, and records the decision.
import type { Booking } from '../ledger/row.ts';
import type { Event } from '../policy/events.ts';
import { type FileFacts, type Files, loadSource } from '../policy/files.ts';
import { type Memory, recall } from '../policy/memory.ts';
import { plan } from '../policy/plan.ts';
import type { Action, Context, Decision, Request, RequestFile } from '../policy/request.ts';
import type { Call, Host } from './host.ts';
import { stateName } from './places.ts';
import { countRereads, rereadsIn } from './rereads.ts';

export const LET_PASS: Action = { kind: 'pass' };

function once<Result>(load: () => Promise<Result>): () => Promise<Result> {
  let result: Promise<Result> | undefined;
  return () => (result ??= load());
}

export function fileOf(files: Files, path: string, facts: FileFacts, scanBytes: number): RequestFile {
  return {
    ...facts,
    path,
    source: once(() => loadSource(files, facts, scanBytes)),
    excerpt: async (offset, length) => new TextDecoder().decode(await files.read(facts.realPath, length, offset)),
  };
}

export async function openFile(host: Host, path: string): Promise<RequestFile> {
  return fileOf(host, path, await host.stat(path), host.profile.scanBytes);
}

/** A decision that has not been recorded yet, so that an adapter can still turn it down. */
export interface Proposal extends Decision {
  /** Records it. Returns what to do, which differs from `action` if a parallel call got in first. */
  accept(): Promise<Action>;
}

/** A file that holds no text yet, for a request that is about an output. */
export function placeholderFile(host: Host, path: string): RequestFile {
  return fileOf(host, path, { realPath: path, kind: 'missing', size: 0, modified: 0 }, 0);
}

/** A ledger that cannot be written costs a row, and changes no decision. */
async function book(host: Host, call: Call, path: string, { bookings = [] }: Decision): Promise<void> {
  const { session, agent } = call;
  const record = async (booking: Booking): Promise<void> => {
    const where = { host: host.profile.id, session, agent, path, project: await host.project() };
    await host.record({ v: booking.cause === 'skeleton' ? 1 : 2, at: host.now(), ...booking, ...where });
  };
  await Promise.allSettled(bookings.flatMap((booking) => [record(booking), countRereads(host, call, booking)]));
}

/** Only a write needs to know what a fork's parent was shown, and finding that out takes time. */
async function inheritedFor(
  host: Host,
  call: Call,
  request: Request,
  file: RequestFile,
  own: Memory,
): Promise<Memory | undefined> {
  const mayBeBlind = request.kind === 'write' && !own.served && !own.isAnswered && file.size > host.settings.minLines;
  return mayBeBlind ? (await import('./forks.ts')).inheritedMemory(host, call, file.realPath) : undefined;
}

export async function propose(host: Host, call: Call, request: Request, file: RequestFile): Promise<Proposal> {
  const name = stateName(call.session, file.realPath);
  const events = await host.events.read(name);
  const last = events.findLast(({ agent }) => agent === call.agent);
  const position = await host.position(call, last);
  const viewpoint = { agent: call.agent, call: call.id, compactions: position.compactions };
  const inherited = await inheritedFor(host, call, request, file, recall(events, viewpoint));
  const situation = once(async () =>
    Object.assign({}, ...(await Promise.all([host.situation(call), rereadsIn(host, call)]))),
  );
  const context: Omit<Context, 'memory'> = {
    file,
    settings: host.settings,
    profile: host.profile,
    now: host.now(),
    situation,
  };
  const planAfter = (log: readonly Event[]): Promise<Decision> =>
    plan(request, { ...context, memory: recall(log, viewpoint, inherited) });
  const decision = await planAfter(events);

  async function accept(): Promise<Action> {
    const { action, change } = decision;
    if (!change) return book(host, call, file.realPath, decision).then(() => action);
    const event: Event = { v: 2, agent: call.agent, call: call.id, by: host.nonce, ...position, ...change };
    // A skeleton that could not be remembered would leave its file with no guard, so that fault is not caught.
    const isSkeleton = change.act === 'skeleton' && !change.served.isFold;
    const log = await host.events.append(name, event, isSkeleton).catch((error) => {
      if (isSkeleton) throw error;
    });
    // A hold that could not be stored is known from the conversation, so that nobody is locked out.
    if (!log) return action.kind === 'hold' && (await host.conversationHas(call, action.text)) ? LET_PASS : action;
    const ofCall = log.filter((each) => each.call === call.id && each.agent === call.agent);
    if (ofCall.length === 0) throw new Error('the event was not stored');
    const final = log.indexOf(ofCall[0]) > events.length ? await planAfter(log) : decision;
    const isFirst = ofCall[0].by === host.nonce && ofCall.findLastIndex(({ by }) => by === host.nonce) === 0;
    if (isFirst) await book(host, call, file.realPath, final);
    return final.action;
  }
  return { ...decision, accept };
}

/** Takes a path, or a file that is open already. Whatever goes wrong, the tool's result stays as it is. */
export async function decide(host: Host, call: Call, file: string | RequestFile, request: Request): Promise<Action> {
  try {
    return await (
      await propose(host, call, request, typeof file === 'string' ? await openFile(host, file) : file)
    ).accept();
  } catch {
    return LET_PASS;
  }
}
