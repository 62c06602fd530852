// The stored form of memory: a log of events for each session and file. Events are only appended, and their order
// decides, so hooks that race agree without a lock.
import type { Stamp } from '../session/files.ts';
import { EVERY_LINE, type Span } from '../text/spans.ts';

/** A skeleton or a fold that stood in for a file. */
export interface Served {
  readonly at: number;
  /** The tokens that the host would have given. */
  readonly baseline: number;
  /** The host would have given only a notice or a preview, so there is nothing to compare with. */
  readonly refused: boolean;
  readonly markers: readonly string[];
  /** Digests of a few of the file's lines, by which to tell a file that was edited from another one in its place. */
  readonly sample?: readonly string[];
  readonly isFold?: boolean;
}

/** Tells one model turn from the next, so that reads made side by side are charged one turn. */
export interface TurnMark {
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
  | { readonly act: 'skeleton'; readonly served: Served; readonly spans: readonly Span[] }
  /** `isWhole`: the call asked for all of the file, and got as much as the host gives. */
  | { readonly act: 'read'; readonly spans: readonly Span[]; readonly isWhole: boolean; readonly moment?: TurnMark }
  /** A trim took this call's lines of the file out of the conversation. */
  | { readonly act: 'trimmed' }
  | { readonly act: 'held' }
  /** The file now holds the model's own text. */
  | { readonly act: 'written' }
  /** The file now holds other text, of which we have hidden nothing. `lostSize` is that of the text that we had hidden. */
  | { readonly act: 'replaced'; readonly lostSize?: number }
  /** Text that we had hidden has come to this path, by a rename or from a copy. */
  | { readonly act: 'moved' }
  /** Without `replacement`, we could not tell which lines moved. */
  | { readonly act: 'edited'; readonly replacement?: Replacement }
);

interface Origin {
  /** Empty for the main conversation. */
  readonly agent: string;
  /** The host's id of the call that caused it, and which of the hooks that were asked about that call wrote it. */
  readonly call: string;
  readonly by: string;
  readonly bookmark?: number;
}

export type Event = Change & Origin;

export const EVENT_FORMAT = 3;

type StoredEvent = Origin &
  (
    | (Change & { readonly v: 2 | 3 })
    | { readonly v: 2; readonly act: 'search'; readonly spans: Span[]; readonly added: Span[] }
    | { readonly v: 1; readonly act: 'plain' | 'whole' | 'range' | 'write'; readonly served?: Served }
  );

function migrated(event: StoredEvent): Event {
  if (event.act === 'search') return { ...event, act: 'read', spans: [...event.spans, ...event.added], isWhole: false };
  if (event.v !== 1) return event;
  // Format 1 did not keep which lines were shown, so none count as seen until the file is read whole.
  const { act, served } = event;
  if (act === 'write') return { ...event, act: 'held' };
  if (served) return { ...event, act: 'skeleton', served, spans: [] };
  return { ...event, act: 'read', spans: act === 'range' ? [] : [EVERY_LINE], isWhole: act !== 'range' };
}

/** A row of an unknown format is as if it had not happened. */
export function eventsIn(rows: readonly unknown[]): Event[] {
  return (rows as readonly StoredEvent[]).filter((row) => row?.v >= 1 && row.v <= EVENT_FORMAT).map(migrated);
}
