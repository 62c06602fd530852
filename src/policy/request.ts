// What `plan` is asked and what it answers, in words that belong to no host.
import type { Usage } from '../ledger/prices.ts';
import type { Booking } from '../ledger/row.ts';
import type { Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import type { Change } from './events.ts';
import type { FileFacts, Unreadable } from './files.ts';
import type { Memory } from './memory.ts';
import type { HostProfile } from './profile.ts';
import type { Settings } from './settings.ts';

/** What a tool that has run is about to show of a file. */
export interface Shown {
  /** Empty if the host gave a notice or a preview in the file's place. */
  readonly spans: readonly Span[];
  /** The text of those lines, if they start at line 1. A file that does not start so gets no skeleton. */
  readonly text?: string;
  /** The length of the file, if the host told it. */
  readonly lines?: number;
}

export interface ReadRequest {
  readonly kind: 'read';
  readonly via: 'tool' | 'shell';
  /** The lines that the call named. Only a read that names none can get a skeleton. */
  readonly range?: Span;
  /** The call told the host to lift its caps. */
  readonly isUncapped?: boolean;
  /** Absent if the tool has not run yet. What it will show is then worked out from the host's caps. */
  readonly shown?: Shown;
}

/** A change that has not been made yet, and so can still be held. */
export interface WriteRequest {
  readonly kind: 'write' | 'edit';
  readonly via: 'tool' | 'shell';
  /** What would go into the file. */
  readonly text: string;
}

/** A change that was let through. */
export interface ChangedRequest {
  readonly kind: 'changed';
  readonly text: string;
  /** What an edit replaced with `text`. Absent if `text` is now the whole file. */
  readonly replaced?: string;
  /** The file on disk does not have the change yet, since the host asks us only ahead of its tools. */
  readonly isPending: boolean;
}

/** The lines of one file that a search printed. */
export interface FileHits {
  /** As the command or its output gives it. */
  readonly path: string;
  readonly lines: readonly number[];
}

export interface SearchRequest {
  readonly kind: 'search';
  /** The hits in this file, which are one item of `all`. */
  readonly own: FileHits;
  readonly all: readonly FileHits[];
  /** The names that its patterns spell out. */
  readonly names: readonly string[];
  /** How many bytes may still be added to the result. */
  readonly room: number;
}

/** A command's output. The request's file is where all of it will be kept. */
export interface OutputRequest {
  readonly kind: 'output';
  readonly text: string;
  /** What the host would show of it. */
  readonly hostText: string;
}

/** All that a command with a search printed. The request's file is the folder in which it ran. */
export interface HitsRequest {
  readonly kind: 'hits';
  readonly text: string;
}

export type Request = ReadRequest | WriteRequest | ChangedRequest | SearchRequest | HitsRequest | OutputRequest;

export interface RequestFile extends FileFacts {
  /** As the agent named it. */
  readonly path: string;
  /** Most requests are decided without the text, so it is loaded on demand, and once. */
  source(): Promise<Source | Unreadable>;
  /** Some of its bytes, for a file that is too large to load. */
  excerpt(offset: number, length: number): Promise<string>;
}

export interface Situation extends Usage {
  /** The person's latest prompt, and the names that the agent last searched for. */
  readonly prompt?: string;
  readonly searched?: readonly string[];
  /** How many skeletons this session has served, and after how many of them the whole file was read. */
  readonly skeletons?: number;
  readonly rereads?: number;
}

export interface Context {
  readonly file: RequestFile;
  readonly memory: Memory;
  readonly settings: Settings;
  readonly profile: HostProfile;
  readonly now: number;
  /** Asking the host takes time, so this too is loaded on demand. */
  situation(): Promise<Situation>;
}

export type Action =
  /** `reason` is the rule that decided, as a clause. */
  | { readonly kind: 'pass'; readonly reason?: string }
  /** The text takes the result's place, or follows it. `note` tells the person so, and never goes to the model. */
  | { readonly kind: 'replace' | 'append'; readonly text: string; readonly note: string }
  | { readonly kind: 'hold'; readonly text: string };

export interface Decision {
  readonly action: Action;
  /** What to remember, and what to put in the ledger. */
  readonly change?: Change;
  readonly bookings?: readonly Booking[];
}

export const PASS: Decision = { action: { kind: 'pass' } };
