// The state table: what an agent has had of a file, worked out from that file's events in this session.
// Events are only appended, and their order decides. So hooks that race agree, with no lock.
import type { Outcome } from '../ledger/row.ts';

/** Which compaction an agent's context is from. A higher `era` is a later one; `seen` is the adapter's bookmark. */
export interface Era {
  readonly era: number;
  readonly seen: number;
}

export interface Served {
  readonly at: number;
  readonly baseline: number;
  readonly refused: boolean;
  readonly hidden: number;
  readonly markers: readonly string[];
}

export interface Event extends Era {
  readonly v: 1;
  readonly agent: string;
  /** The host's `tool_use_id`, and which of the hooks that were asked about it wrote this. */
  readonly call: string;
  readonly by: string;
  /** `plain` is a Read with no input but the path, and `whole` one from line 1 with no limit. */
  readonly act: 'plain' | 'whole' | 'range' | 'write';
  /** The skeleton on offer to a plain Read. */
  readonly served?: Served;
}

export interface Memory {
  /** `forgotten`: it had the skeleton and no more, before a compaction. */
  readonly has: 'nothing' | 'outlined' | 'forgotten' | 'whole';
  readonly warned: boolean;
  readonly era: number;
  /** The latest skeleton, and the most that followed it. */
  readonly served?: Served;
  readonly outcome?: Outcome;
}

export type Ruling = 'pass' | 'skeleton' | 'hold';

const AFTER_COMPACTION = {
  nothing: 'nothing',
  outlined: 'forgotten',
  forgotten: 'forgotten',
  whole: 'nothing',
} as const;

function inEra(memory: Memory, era: number): Memory {
  return era > memory.era ? { ...memory, has: AFTER_COMPACTION[memory.has], warned: false, era } : memory;
}

export function rule({ has, warned }: Memory, act: Event['act']): Ruling {
  if (act === 'plain') return has === 'nothing' || has === 'forgotten' ? 'skeleton' : 'pass';
  return act === 'write' && !warned && (has === 'outlined' || has === 'forgotten') ? 'hold' : 'pass';
}

function after(memory: Memory, { act, served }: Event): Memory {
  const ruling = rule(memory, act);
  if (ruling === 'skeleton' && served)
    return { ...memory, has: 'outlined', warned: false, served, outcome: 'skeleton' };
  if (ruling === 'hold') return { ...memory, warned: true };
  if (act === 'write') return memory.warned ? { ...memory, has: 'whole' } : memory;
  if (act === 'range') return memory.outcome === 'skeleton' ? { ...memory, outcome: 'range' } : memory;
  return { ...memory, has: 'whole', outcome: memory.served && 'whole' };
}

/** What the agent had when it made `call`. One call has one answer, however many hooks ask and whenever they do. */
export function recall(events: readonly Event[], agent: string, call: string, era: number): Memory {
  let memory: Memory = { has: 'nothing', warned: false, era: 0 };
  const calls = new Set<string>();
  for (const event of events) {
    if (event.agent !== agent || calls.has(event.call)) continue;
    memory = inEra(memory, event.era);
    if (event.call === call) return memory;
    calls.add(event.call);
    memory = after(memory, event);
  }
  return inEra(memory, era);
}

/** A torn line, or one of another format, is as if it had not happened. */
export function parseEvents(text: string): Event[] {
  return text.split('\n').flatMap((line) => {
    try {
      const event: Event | undefined = line ? JSON.parse(line) : undefined;
      return event?.v === 1 ? event : [];
    } catch {
      return [];
    }
  });
}
