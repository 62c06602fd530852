// A recorded session, in words that belong to no host. A host's own reader turns its transcript into these entries.
import type { Rates, Terms } from '../ledger/prices.ts';
import type { FileChange } from '../memory/changes.ts';
import type { ReadResult } from '../shrink/result.ts';

/** One request to the model, as it was billed. */
export interface Turn extends Pick<Terms, 'isFast' | 'isUsOnly'> {
  readonly id: string;
  readonly model: string;
  /** How many tokens went at each rate. */
  readonly tokens: Readonly<Record<keyof Rates, number>>;
  readonly webSearches: number;
}

export interface ShellCall {
  readonly tool: 'shell';
  readonly command: string;
  readonly cwd: string;
  readonly failed: boolean;
  /** The host showed only a part of the output, or a preview. */
  readonly isCut: boolean;
}

export interface ReadCall {
  readonly tool: 'read';
  readonly path: string;
  /** Absent if the result holds no lines of the file. */
  readonly request?: Pick<ReadResult, 'range' | 'isUncapped' | 'shown'>;
}

/** Its paths are absolute. */
export type ToolCall =
  | ReadCall
  | { readonly tool: 'change'; readonly change: FileChange }
  | ShellCall
  /** A search tool of the host's own, with the names that it looked for. */
  | { readonly tool: 'search'; readonly searched: readonly string[] }
  | { readonly tool: 'other' };

/** A call, and the text that the model got for it. */
export type ToolResult = ToolCall & { readonly id: string; readonly text: string };

/** `agent` is empty for the main conversation. */
export type Entry = {
  readonly agent: string;
} /** One turn may come in several entries, each with a part of what the model wrote. */ & (
  | { readonly kind: 'reply'; readonly turn: Turn; readonly text: string }
  | { readonly kind: 'prompt'; readonly text: string }
  | { readonly kind: 'result'; readonly result: ToolResult }
  | { readonly kind: 'compaction' }
);

/** What one line of a transcript holds. `bookkeeping` is a healthy row of the host's own, with no message in it. */
export type RowReader = (line: string) => readonly Entry[] | 'bookkeeping' | 'broken';
