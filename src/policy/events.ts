// The stored form of memory: a log of events for each session and file. Events are only appended, and their order
// decides, so hooks that race agree without a lock.
import { EVERY_LINE, type Span } from '../text/spans.ts';

/** A file's size and modification time, which together tell whether it has changed. */
export interface Stamp {
  readonly size: number;
  readonly modified: number;
}

/** A skeleton or a fold that stood in for a file. */
export interface Served {
  readonly at: number;
  /** The tokens that the host would have given. */
  readonly baseline: number;
  /** The host would have given only a notice or a preview, so there is nothing to compare with. */
  readonly refused: boolean;
  readonly markers: readonly string[];
  readonly isFold?: boolean;
}

/** Tells one model turn from the next, so that reads made side by side are charged one turn. */
export interface Moment {
  readonly at: number;
  readonly contextTokens?: number;
}

/** Lines `first` to `last` were replaced, and what followed them moved down by `shift` lines. */
export interface Replacement extends Span {
  readonly shift: number;
}

export type Change = {
  /** The file as the agent now knows it. Absent where that cannot be told. */
  readonly stamp?: Stamp;
} & (
  | {
      readonly act: 'skeleton';
      readonly served: Served;
      readonly spans: readonly Span[];
      /** What the read shows in the skeleton's place, if a parallel call has taken the skeleton first. */
      readonly otherwise: readonly Span[];
    }
  | {
      readonly act: 'read';
      readonly spans: readonly Span[];
      /** The call asked for all of the file, and got as much as the host gives. */
      readonly isWhole: boolean;
      /** The file was scanned and got no skeleton, so another scan would be wasted. */
      readonly wasDeclined?: boolean;
      readonly moment?: Moment;
    }
  /** Lines that a search printed, and the definitions that we added to them. */
  | {
      readonly act: 'search';
      readonly spans: readonly Span[];
      readonly added: readonly Span[];
      readonly moment?: Moment;
    }
  | { readonly act: 'held' }
  | { readonly act: 'written' }
  /** Without `replacement`, we could not tell which lines moved. */
  | { readonly act: 'edited'; readonly replacement?: Replacement }
);

/** How far an agent's conversation has come. */
export interface Position {
  /** How many times it has been compacted. */
  readonly compactions: number;
  /** What the adapter needs in order to notice the next compaction. */
  readonly bookmark: number;
}

export type Event = Change &
  Position & {
    readonly v: 2;
    /** Empty for the main conversation. */
    readonly agent: string;
    /** The host's id of the tool call, and which of the hooks that were asked about it wrote this. */
    readonly call: string;
    readonly by: string;
  };

interface EventVersion1 extends Pick<Event, 'agent' | 'call' | 'by'> {
  readonly v: 1;
  readonly act: 'plain' | 'whole' | 'range' | 'write';
  readonly era: number;
  readonly seen: number;
  readonly served?: Served;
}

/** Version 1 did not keep which lines were shown, so none count as seen until the file is read whole. */
function migrated({ act, era, seen, served, agent, call, by }: EventVersion1): Event {
  const common = { v: 2, agent, call, by, compactions: era, bookmark: seen } as const;
  if (act === 'write') return { ...common, act: 'held' };
  if (act === 'range') return { ...common, act: 'read', spans: [], isWhole: false };
  if (served) return { ...common, act: 'skeleton', served, spans: [], otherwise: served.refused ? [] : [EVERY_LINE] };
  return { ...common, act: 'read', spans: [EVERY_LINE], isWhole: true };
}

/** A torn line, or one of an unknown version, is as if it had not happened. */
export function parseEvents(text: string): Event[] {
  return text.split('\n').flatMap((line) => {
    try {
      const event: Event | EventVersion1 | undefined = line ? JSON.parse(line) : undefined;
      if (event?.v === 1) return migrated(event);
      return event?.v === 2 ? event : [];
    } catch {
      return [];
    }
  });
}
