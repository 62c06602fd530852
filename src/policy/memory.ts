// What an agent has been shown of one file, worked out from that file's events.
import type { Outcome } from '../ledger/row.ts';
import { covers, EVERY_LINE, joined, LAST_LINE, overlaps, type Span } from '../text/spans.ts';
import type { Event, Moment, Replacement, Served, Stamp } from './events.ts';

export interface Memory {
  /** The lines that the agent's context holds, of the file as it was at `stamp`. */
  readonly spans: readonly Span[];
  readonly stamp?: Stamp;
  /** Since the last compaction it has had the skeleton or asked for the whole file, so it gets no skeleton now. */
  readonly isAnswered: boolean;
  /** It had a skeleton and has never seen the rest, so a write could destroy lines that it does not know of. */
  readonly isBlind: boolean;
  /** Such a write has been held, so the next one passes. */
  readonly isWarned: boolean;
  readonly compactions: number;
  /** The latest skeleton, the most that was read after it, and when it was last followed by a read. */
  readonly served?: Served;
  readonly outcome?: Outcome;
  readonly followedAt?: Moment;
  /** Definitions that we added to a search, and that the agent has neither read again nor edited. */
  readonly added: readonly Span[];
  /** The gap markers that any agent has been sent for this file. */
  readonly markers: readonly string[];
}

export const NO_MEMORY: Memory = {
  spans: [],
  isAnswered: false,
  isBlind: false,
  isWarned: false,
  compactions: 0,
  added: [],
  markers: [],
};

export function hasChanged({ stamp }: Memory, now: Stamp | undefined): boolean {
  return stamp !== undefined && now !== undefined && (stamp.size !== now.size || stamp.modified !== now.modified);
}

/** The lines that the agent holds of the file as it is now. */
export function heldSpans(memory: Memory, now: Stamp | undefined): readonly Span[] {
  return hasChanged(memory, now) ? [] : memory.spans;
}

/** A compaction takes the lines out of the context. An agent that was blind stays so. */
function afterCompactions(memory: Memory, compactions: number): Memory {
  if (compactions <= memory.compactions) return memory;
  return { ...memory, spans: [], added: [], isAnswered: false, isWarned: false, compactions };
}

function afterSeeing(memory: Memory, seen: readonly Span[], stamp: Stamp | undefined): Memory {
  if (seen.length === 0) return memory;
  const spans = joined([...heldSpans(memory, stamp), ...seen]);
  const hasAll = covers(spans, EVERY_LINE);
  return {
    ...memory,
    spans,
    stamp,
    isAnswered: memory.isAnswered || hasAll,
    isBlind: memory.isBlind && !hasAll,
    isWarned: memory.isWarned && !hasChanged(memory, stamp),
  };
}

function afterFollowUp(memory: Memory, isWhole: boolean, followedAt: Moment | undefined): Memory {
  if (!memory.served || memory.outcome === 'whole') return memory;
  return { ...memory, outcome: isWhole ? 'whole' : 'range', followedAt };
}

function afterReading(
  memory: Memory,
  { spans, isWhole, wasDeclined = false, stamp, moment }: Event & { act: 'read' },
): Memory {
  const seen = afterFollowUp(afterSeeing(memory, spans, stamp), isWhole, moment);
  const added = memory.added.filter((each) => !spans.some((span) => overlaps(span, each)));
  return { ...seen, isAnswered: seen.isAnswered || isWhole || wasDeclined, added };
}

function afterWriting(memory: Memory, stamp: Stamp | undefined): Memory {
  return { ...afterSeeing(memory, [EVERY_LINE], stamp), added: [] };
}

/** The agent knows the lines that it replaced, and the lines that it put in their place. */
function moved(spans: readonly Span[], { first, last, shift }: Replacement): Span[] {
  const move = (line: number): number => (line >= last && line < LAST_LINE ? line + shift : line);
  return joined([...spans, { first, last }]).map((span) => ({
    first: span.first > last ? span.first + shift : span.first,
    last: move(span.last),
  }));
}

function afterEditing(memory: Memory, replacement: Replacement | undefined, stamp: Stamp | undefined): Memory {
  const kept = covers(memory.spans, EVERY_LINE) ? memory.spans : [];
  return { ...memory, spans: replacement ? moved(memory.spans, replacement) : kept, stamp, added: [] };
}

function after(memory: Memory, event: Event): Memory {
  switch (event.act) {
    case 'skeleton': {
      const { served, spans, otherwise, stamp } = event;
      if (memory.isAnswered)
        return afterReading(memory, { ...event, act: 'read', spans: otherwise, isWhole: otherwise.length > 0 });
      const flags = { isAnswered: true, isBlind: !served.isFold, isWarned: false };
      return {
        ...afterSeeing(memory, spans, stamp),
        ...flags,
        stamp,
        served,
        outcome: 'skeleton',
        followedAt: undefined,
      };
    }
    case 'read':
      return afterReading(memory, event);
    case 'search': {
      const seen = afterSeeing(memory, [...event.spans, ...event.added], event.stamp);
      return { ...afterFollowUp(seen, false, event.moment), added: [...memory.added, ...event.added] };
    }
    case 'held':
      // Of two writes that race, the second finds the warning given, and passes.
      return memory.isWarned ? afterWriting(memory, undefined) : { ...memory, isWarned: true };
    case 'written':
      return afterWriting(memory, event.stamp);
    case 'edited':
      return afterEditing(memory, event.replacement, event.stamp);
  }
}

/** Who is asking, and when. */
export interface Viewpoint {
  readonly agent: string;
  readonly call: string;
  readonly compactions: number;
}

/**
 * What the agent had when it made `call`, so that one call has one answer however many hooks ask about it. A fork starts
 * from the memory that it `inherited`.
 */
export function recall(
  events: readonly Event[],
  { agent, call, compactions }: Viewpoint,
  inherited = NO_MEMORY,
): Memory {
  const markers = events.flatMap((event) => (event.act === 'skeleton' ? event.served.markers : []));
  let memory: Memory = { ...inherited, compactions: 0, markers: [...inherited.markers, ...markers] };
  const counted = new Set<string>();
  for (const event of events) {
    if (event.agent !== agent || counted.has(event.call)) continue;
    memory = afterCompactions(memory, event.compactions);
    if (event.call === call) return memory;
    counted.add(event.call);
    memory = after(memory, event);
  }
  return afterCompactions(memory, compactions);
}
