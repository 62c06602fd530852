// What `shrink` is given and what it gives back, and the parts that a result is split into on the way.
import type { ReadCaps } from '../ledger/cost.ts';
import type { Served } from '../memory/events.ts';
import type { Context } from '../session/context.ts';
import type { OpenFile } from '../session/files.ts';
import type { Intent } from '../shell/intent.ts';
import type { Span } from '../text/spans.ts';

/** What a host shows of a file. */
export interface Shown {
  /** Empty if it gives a notice in the file's place. */
  readonly spans: readonly Span[];
  /** The text of those lines, bare, if they start at line 1. */
  readonly text?: string;
  /** The length of the file, if the host has told it. */
  readonly lines?: number;
}

interface AnyResult {
  /**
   * Whether we may use text that the host has not shown us. That is so only if our answer will go through the user's
   * own hooks, or if there are none. It is asked only when an answer needs such text.
   */
  mayUseDisk(): Promise<boolean>;
}

export interface ReadResult extends AnyResult {
  readonly tool: 'read';
  readonly file: OpenFile;
  /** The lines that the call named. Only a read that names none can get a skeleton. */
  readonly range?: Span;
  /** The call told the host to lift its caps. */
  readonly isUncapped?: boolean;
  readonly shown: Shown;
}

export interface ShellResult extends AnyResult {
  readonly tool: 'shell';
  readonly intent: Intent;
  readonly failed: boolean;
  /** What the host is about to show, and the most characters that it would ever show. */
  readonly text: string;
  readonly maxChars: number;
  /** If the output is past the host's cap, the file in which the host has saved all of it. */
  readonly savedAt?: string;
}

export type Result = ReadResult | ShellResult;

/** A whole file that the agent asked for. */
export interface FilePart {
  readonly kind: 'file';
  readonly file: OpenFile;
  /** How it stands in the result. A read has no other part, and leaves this empty. */
  readonly text: string;
  /** The limits under which the host shows it. Absent if the host gives only a notice or a preview. */
  readonly caps?: ReadCaps;
}

export interface TextPart {
  readonly kind: 'text';
  readonly text: string;
  /** For all the output of a run that is past the host's cap. `text` is empty if it is too large to load. */
  readonly cut?: { readonly saved: OpenFile; readonly hostText: string; readonly failed: boolean };
}

export type Part = FilePart | TextPart;

/** What takes a part's place. */
export interface Answer extends Omit<Served, 'at'> {
  readonly text: string;
  readonly tokens: number;
  /** One line for the person, which the model never gets. */
  readonly note: string;
  /** The file that it stands for, and the lines of that file that it shows. */
  readonly file: OpenFile;
  readonly spans: readonly Span[];
}

/** It answers nothing for a part that is not of its kind, or that is better left as it is. */
export type Shrinker = (part: Part, context: Context) => Promise<Answer | undefined>;

export interface Shrunk {
  readonly text: string;
  readonly notes: readonly string[];
}
