// The one way from a tool call to a decision: pass, answer or hold. Adapters lend it their I/O as a `Host`.
import { READ_CAP, READ_REFUSES_BYTES, readTokens } from '../ledger/cost.ts';
import type { Row } from '../ledger/row.ts';
import { estimateTokens } from '../ledger/tokens.ts';
import { MARKERS } from '../skeleton/render.ts';
import { type FileFacts, type Files, loadSource } from './files.ts';
import { type Era, type Event, type Memory, recall, rule, type Served } from './memory.ts';
import { blindWriteText, markerText } from './messages.ts';
import { stateName } from './places.ts';
import { type Answer, judgeContent, passByFacts, passByPath } from './policy.ts';
import type { Settings } from './settings.ts';

export interface ToolCall {
  readonly tool: string;
  readonly input: Readonly<Record<string, unknown>>;
  readonly id: string;
  readonly session: string;
  /** Empty for the main conversation. */
  readonly agent: string;
}

export interface Host extends Files {
  readonly settings: Settings;
  /** Tells this process's events from those of another hook on the same call. */
  readonly nonce: string;
  now(): number;
  project(): Promise<string>;
  /** Whether Claude Code would read the file without asking anyone. */
  mayRead(path: string, realPath: string): Promise<boolean>;
  era(call: ToolCall, last: Era | undefined): Promise<Era>;
  events(name: string): Promise<readonly Event[]>;
  /** Returns the events as they stand afterwards, and throws if it could not store this one. */
  append(name: string, event: Event): Promise<readonly Event[]>;
  /** The row is worked out on demand, so that an adapter can do that after the Read has its answer. */
  record(row: () => Promise<Row>): Promise<void>;
}

export type Decision =
  | { readonly kind: 'pass' }
  | { readonly kind: 'answer'; readonly text: string; readonly shown: number; readonly lines: number }
  | { readonly kind: 'hold'; readonly text: string };

type Counts = Pick<Row, 'kind' | 'tokens' | 'baseline' | 'after'>;

const PASS: Decision = { kind: 'pass' };

/** One call about one file, with what the session remembers of that file. */
interface Matter {
  readonly host: Host;
  readonly call: ToolCall;
  readonly path: string;
  readonly facts: FileFacts;
  readonly events: readonly Event[];
  readonly era: Era;
  readonly memory: Memory;
}

/** Stores the event. What the agent had is recalled afresh, since a parallel call may have got in first. */
async function note(matter: Matter, act: Event['act'], served?: Served): Promise<{ memory: Memory; isFirst: boolean }> {
  const { host, call, facts, era } = matter;
  const event: Event = { v: 1, agent: call.agent, call: call.id, by: host.nonce, act, ...era, served };
  const events = await host.append(stateName(call.session, facts.realPath), event);
  const [first, ...again] = events.filter((each) => each.call === call.id && each.agent === call.agent);
  if (!first) throw new Error('the event was not stored');
  const isFirst = first.by === host.nonce && !again.some((each) => each.by === host.nonce);
  return { memory: recall(events, call.agent, call.id, era.era), isFirst };
}

/** A ledger that cannot be written costs a row, and changes no decision. */
function record({ host, call, facts }: Matter, served: Served, count: () => Promise<Counts>): Promise<void> {
  const { session, agent } = call;
  const shared = { at: host.now(), servedAt: served.at, session, agent, path: facts.realPath, refused: served.refused };
  const row = async (): Promise<Row> => {
    const project = await host.project();
    return { v: 1, ...(await count()), ...shared, project };
  };
  return host.record(row).catch(() => {});
}

function actOf({ input }: ToolCall): Event['act'] {
  const given = Object.keys(input).filter((key) => key !== 'file_path' && input[key] !== undefined);
  if (given.length === 0) return 'plain';
  return Number(input.offset ?? 1) <= 1 && input.limit == null ? 'whole' : 'range';
}

/** A Read that goes through. A whole one costs no less than the baseline, so that it always makes a loss. */
async function recordRead(matter: Matter, memory: Memory, isWhole: boolean): Promise<void> {
  const { served, outcome } = memory;
  if (!served) return;
  const { offset, limit, allow_large } = matter.call.input;
  const first = Math.max(1, Number(offset) || 1);
  const last = first + (Number(limit) || Infinity) - 1;
  await record(matter, served, async () => {
    const source = served.refused ? undefined : await loadSource(matter.host, matter.facts);
    const read = typeof source === 'object' ? readTokens(source, first, last, allow_large ? Infinity : READ_CAP) : 0;
    const tokens = isWhole ? Math.max(read, served.baseline) : read;
    return { kind: isWhole ? 'whole' : 'range', tokens, baseline: 0, after: outcome };
  });
}

function servedAs({ text, skeleton, source }: Answer, { host, facts }: Matter): Served {
  const refused = facts.size > READ_REFUSES_BYTES;
  const baseline = refused ? 0 : readTokens(source);
  return {
    at: host.now(),
    baseline,
    refused,
    hidden: source.count - skeleton.shown,
    markers: text.match(MARKERS) ?? [],
  };
}

async function offerSkeleton(matter: Matter): Promise<Decision> {
  const { host, path, facts } = matter;
  const answer = await judgeContent(host, path, facts, host.settings);
  if ('pass' in answer || !(await host.mayRead(path, facts.realPath))) {
    return matter.memory.served ? passRead(matter, 'whole') : PASS;
  }
  const served = servedAs(answer, matter);
  const { memory, isFirst } = await note(matter, 'plain', served);
  if (rule(memory, 'plain') === 'pass') {
    if (isFirst) await recordRead(matter, memory, true);
    return PASS;
  }
  if (isFirst)
    await record(matter, served, async () => ({
      kind: 'skeleton',
      tokens: estimateTokens(answer.text),
      baseline: served.baseline,
    }));
  return { kind: 'answer', text: answer.text, shown: answer.skeleton.shown, lines: answer.source.count };
}

async function passRead(matter: Matter, asked: Event['act']): Promise<Decision> {
  // Read refuses a file this big, so the agent will not have it and its Write still needs the guard.
  const isRefused = matter.facts.size > READ_REFUSES_BYTES && !matter.call.input.allow_large;
  const act = asked === 'range' || isRefused ? 'range' : 'whole';
  if (!matter.memory.served && (act === 'range' || matter.memory.has === 'whole')) return PASS;
  const { memory, isFirst } = await note(matter, act);
  if (isFirst) await recordRead(matter, memory, act === 'whole');
  return PASS;
}

/** A marker that we served for this file, to any agent, and that the file does not hold already. */
async function strayMarker({ host, facts, events }: Matter, text: string): Promise<string | undefined> {
  const served = new Set(events.flatMap((event) => event.served?.markers ?? []));
  const markers = text.match(MARKERS)?.filter((marker) => served.has(marker)) ?? [];
  const source = markers.length > 0 ? await loadSource(host, facts) : '';
  return markers.find((marker) => typeof source === 'string' || !source.text.includes(marker));
}

async function guardChange(matter: Matter, text: string): Promise<Decision> {
  const marker = await strayMarker(matter, text);
  if (marker) return { kind: 'hold', text: markerText(matter.path, marker) };
  if (matter.call.tool !== 'Write' || !matter.memory.served) return PASS;
  const { memory } = await note(matter, 'write');
  if (rule(memory, 'write') === 'pass') return PASS;
  return { kind: 'hold', text: blindWriteText(matter.path, matter.memory.served.hidden) };
}

async function route(host: Host, call: ToolCall): Promise<Decision> {
  const { tool, input } = call;
  const path = input.file_path;
  const written = String((tool === 'Write' ? input.content : input.new_string) ?? '');
  const matters = tool === 'Read' || tool === 'Write' || (tool === 'Edit' && written.includes('⋯'));
  if (!matters || typeof path !== 'string' || passByPath(path, host.settings)) return PASS;
  const facts = await host.stat(path);
  if (passByFacts(facts, host.settings)) return PASS;
  const events = await host.events(stateName(call.session, facts.realPath));
  const era = await host.era(
    call,
    events.findLast(({ agent }) => agent === call.agent),
  );
  const matter = { host, call, path, facts, events, era, memory: recall(events, call.agent, call.id, era.era) };
  if (tool !== 'Read') return guardChange(matter, written);
  const act = actOf(call);
  return rule(matter.memory, act) === 'skeleton' ? offerSkeleton(matter) : passRead(matter, act);
}

/** Whatever goes wrong, the tool runs as if we were not there. */
export function decide(host: Host, call: ToolCall): Promise<Decision> {
  return route(host, call).catch(() => PASS);
}
