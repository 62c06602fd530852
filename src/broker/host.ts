// What an adapter lends the broker: its host's profile, and all I/O.
import type { Row } from '../ledger/row.ts';
import type { Event, Position } from '../policy/events.ts';
import type { Files } from '../policy/files.ts';
import type { HostProfile } from '../policy/profile.ts';
import type { Situation } from '../policy/request.ts';
import type { Settings } from '../policy/settings.ts';

/** One tool call. */
export interface Call {
  readonly id: string;
  readonly session: string;
  /** Empty for the main conversation. */
  readonly agent: string;
}

/** The logs of events, by the names that `places.ts` gives them. */
export interface EventStore {
  read(name: string): Promise<readonly Event[]>;
  /**
   * Returns the log as it stands afterwards. If the event `mustLast` and cannot be stored, it throws. For the others a
   * store may write later.
   */
  append(name: string, event: Event, mustLast: boolean): Promise<readonly Event[]>;
  /** The logs of all sessions. Only a fork needs them. */
  names(): Promise<readonly string[]>;
}

export interface Host extends Files {
  readonly profile: HostProfile;
  readonly settings: Settings;
  readonly events: EventStore;
  /** Tells this process's events from those of another hook on the same call. */
  readonly nonce: string;
  now(): number;
  project(): Promise<string>;
  situation(call: Call): Promise<Situation>;
  /** `last` is where the agent's conversation stood at its previous event. */
  position(call: Call, last: Position | undefined): Promise<Position>;
  /** Whether the agent's conversation holds this text, be it a call's id or a part of a result. */
  conversationHas(call: Call, text: string): Promise<boolean>;
  record(row: Row): Promise<void>;
}
