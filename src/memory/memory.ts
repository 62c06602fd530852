// What an agent has been sent of one file, worked out from that file's events and from what has become of their calls.
import type { Outcome } from '../ledger/row.ts';
import type { CallStatus } from '../session/conversation.ts';
import { isSameStamp, type Stamp } from '../session/files.ts';
import { covers, EVERY_LINE, joined, LAST_LINE, type Span } from '../text/spans.ts';
import type { Event, Replacement, Served, TurnMark } from './events.ts';

export interface Memory {
  /** The lines that the conversation holds, of the file as it was at `stamp`. */
  readonly spans: readonly Span[];
  readonly stamp?: Stamp;
  /** The conversation holds its skeleton or all of it, or has been told to read it. So a plain read now gets it whole. */
  readonly hadFirstRead: boolean;
  /** How we last kept lines of it from the agent, if we have. */
  readonly hiddenBy?: 'skeleton' | 'trim';
  /** The model has read our reason for holding a write, so the next write passes. */
  readonly wasWarned: boolean;
  /** The size of the file when a command destroyed its hidden lines. If it has that size again, it has been restored. */
  readonly lostSize?: number;
  /** The latest skeleton, the most that was read after it, and the turn of the latest such read. */
  readonly served?: Served;
  readonly outcome?: Outcome;
  readonly lastFollowUp?: TurnMark;
}

const NO_MEMORY: Memory = { spans: [], hadFirstRead: false, wasWarned: false };

export function hasChanged({ stamp }: Memory, now: Stamp | undefined): boolean {
  return stamp !== undefined && now !== undefined && !isSameStamp(stamp, now);
}

/** The lines that the agent holds of the file as it is now. */
export function seenSpans(memory: Memory, now: Stamp | undefined): readonly Span[] {
  return hasChanged(memory, now) ? [] : memory.spans;
}

/** We have kept lines from the agent, and it has not had them since. So a write could destroy what it does not know of. */
export function isBlind({ hiddenBy, spans }: Memory): boolean {
  return hiddenBy !== undefined && !covers(spans, EVERY_LINE);
}

function afterSeeing(memory: Memory, seen: readonly Span[], stamp: Stamp | undefined): Memory {
  const spans = joined([...seenSpans(memory, stamp), ...seen]);
  const hadFirstRead = memory.hadFirstRead || covers(spans, EVERY_LINE);
  return { ...memory, spans, stamp, hadFirstRead, wasWarned: memory.wasWarned && !hasChanged(memory, stamp) };
}

/** The spans of a file after an edit. The new lines are among them only if the agent knows them. */
function moved(spans: readonly Span[], { first, last, shift }: Replacement, knowsNewLines: boolean): Span[] {
  const move = (line: number): number => (line < LAST_LINE ? line + shift : line);
  const before = spans
    .filter((span) => span.first < first)
    .map((span) => ({ ...span, last: Math.min(span.last, first - 1) }));
  const after = spans
    .filter((span) => span.last > last)
    .map((span) => ({ first: Math.max(span.first, last + 1) + shift, last: move(span.last) }));
  return joined([...before, ...(knowsNewLines ? [{ first, last: last + shift }] : []), ...after]);
}

function after(memory: Memory, event: Event, status: CallStatus): Memory {
  const isSent = status === 'sent';
  // The model knows its own text before it has read the result.
  const isKnown = isSent || status === 'pending';
  const { stamp } = event;
  switch (event.act) {
    case 'skeleton': {
      const { served, spans } = event;
      const seen = afterSeeing(memory, isSent ? spans : [], stamp);
      const hiddenBy = served.isFold ? undefined : 'skeleton';
      const flags = { hadFirstRead: isKnown, wasWarned: false };
      return { ...seen, ...flags, hiddenBy, served, outcome: 'skeleton', lastFollowUp: undefined };
    }
    case 'read': {
      const { spans, isWhole, moment } = event;
      const seen = spans.length > 0 ? afterSeeing(memory, isSent ? spans : [], stamp) : memory;
      const outcome = isWhole || memory.outcome === 'whole' ? 'whole' : 'range';
      return { ...seen, hadFirstRead: seen.hadFirstRead || (isWhole && isKnown), outcome, lastFollowUp: moment };
    }
    case 'trimmed':
      return isKnown ? memory : { ...memory, hiddenBy: memory.hiddenBy ?? 'trim', wasWarned: false };
    case 'held':
      return isSent ? { ...memory, wasWarned: true, hadFirstRead: true } : memory;
    case 'written':
      return { ...memory, spans: isKnown ? [EVERY_LINE] : [], stamp, hadFirstRead: isKnown, wasWarned: false };
    case 'replaced':
      return { ...NO_MEMORY, lostSize: event.lostSize };
    case 'moved':
      return { ...NO_MEMORY, hiddenBy: 'skeleton' };
    case 'edited': {
      const kept = isKnown && covers(memory.spans, EVERY_LINE) ? memory.spans : [];
      return { ...memory, spans: event.replacement ? moved(memory.spans, event.replacement, isKnown) : kept, stamp };
    }
  }
}

/** Where several hooks were asked about one call, each wrote its event, and the first counts. */
export function recall(events: readonly Event[], statusOf: (call: string) => CallStatus): Memory {
  const writers = new Map<string, string>();
  let memory = NO_MEMORY;
  for (const event of events) {
    const key = `${event.act} ${event.call}`;
    if ((writers.get(key) ?? event.by) !== event.by) continue;
    writers.set(key, event.by);
    memory = after(memory, event, statusOf(event.call));
  }
  return memory;
}

/** For what does not depend on the conversation: the stamp, the latest skeleton and the reads that followed it. */
export const recallAll = (events: readonly Event[]): Memory => recall(events, () => 'sent');
