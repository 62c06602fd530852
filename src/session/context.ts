// What an adapter lends the core for one call: its host's profile, what the host knows, and all I/O.
import type { Usage } from '../ledger/prices.ts';
import type { Booking, Row } from '../ledger/row.ts';
import type { Conversation } from './conversation.ts';
import type { Files } from './files.ts';
import type { HostProfile } from './profile.ts';
import type { Settings } from './settings.ts';

export interface Call {
  readonly id: string;
  readonly session: string;
  /** Empty for the main conversation. */
  readonly agent: string;
  /** How far the conversation had come, for an adapter that cannot always find a call in it. It is stored with each event. */
  readonly bookmark?: number;
}

export interface Situation extends Usage {
  /** The person's latest prompt, and the names that the agent last searched for. */
  readonly prompt?: string;
  readonly searched?: readonly string[];
}

/** The state files, by the names that `places.ts` gives them. Each is a log of JSON values. */
export interface Logs {
  read(name: string): Promise<readonly unknown[]>;
  /** Rows that `mustLast` are on the disk when it returns, or else it throws. Other rows may be written later. */
  append(name: string, rows: readonly object[], mustLast: boolean): Promise<void>;
  /** The logs of all sessions. Only a fork needs them. */
  names(): Promise<readonly string[]>;
}

/** Where we keep text for the agent to get back. Its read tool opens the folder unasked, and what is there expires. */
export interface SavedTexts {
  /** Nothing if this session has no such folder. */
  folder(): Promise<string | undefined>;
  /** For its owner only. It throws if it cannot. */
  write(path: string, content: string | Uint8Array): Promise<void>;
}

export interface Context {
  readonly call: Call;
  readonly profile: HostProfile;
  readonly settings: Settings;
  /** The absolute folder of the project. */
  readonly project: string;
  readonly now: number;
  /** Tells this process's events from those of another hook on the same call. */
  readonly writer: string;
  readonly files: Files;
  readonly logs: Logs;
  readonly saved: SavedTexts;
  /** Asking a host takes time, so these two are loaded on demand. An adapter asks once for each call. */
  situation(): Promise<Situation>;
  conversation(): Promise<Conversation>;
  addToLedger(row: Row): Promise<void>;
}

/** A ledger that cannot be written costs a row, and changes no decision. */
export async function book(context: Context, path: string, booking: Booking): Promise<void> {
  const { call, profile, project, now } = context;
  const where = { host: profile.id, session: call.session, agent: call.agent, path, project };
  await context.addToLedger({ v: 2, at: now, ...booking, ...where }).catch(() => {});
}
