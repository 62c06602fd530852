// A recorded session, in words that belong to no host. A host's own reader turns its transcript into these entries.
import type { CacheLifetime, Rates, Terms } from '../ledger/prices.ts';
import type { FileChange } from '../memory/changes.ts';
import type { PastCall } from '../session/conversation.ts';
import type { ReadResult } from '../shrink/result.ts';

/** One request to the model, as it was billed. */
export interface Turn extends Pick<Terms, 'isFast' | 'isUsOnly'> {
  readonly id: string;
  /** In milliseconds since 1970, or NaN if it is not recorded. */
  at: number;
  /** That of the conversation's latest write to the cache. Absent where there is no cache. */
  cacheLifetime?: CacheLifetime;
  /** The id by which its session is resumed, and the folder in which that started. */
  readonly session: string;
  readonly project: string;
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
export type ToolResult = ToolCall & { readonly id: string; readonly text: string; readonly hasImage?: boolean };

/** One turn may come in several replies, each with a part of what the model wrote. */
export interface Reply {
  readonly turn: Turn;
  readonly text: string;
  readonly calls: readonly PastCall[];
  /** The length of all of it and of its thinking, of which `text` may hold only a summary or nothing. */
  readonly chars: number;
  readonly thinkingChars: number;
  /** What a live trim would take its thinking to hold. */
  readonly thinkingTokens: number;
}

/** `agent` is empty for the main conversation. */
export type Entry = { readonly agent: string } & (
  | ({ readonly kind: 'reply' } & Reply)
  /** Text that the host put in. One that can belong to the standing prompt is no message, and names its `part`. */
  | { readonly kind: 'note'; readonly text: string; readonly part?: string }
  | { readonly kind: 'prompt'; readonly text: string }
  | { readonly kind: 'result'; readonly result: ToolResult }
  | { readonly kind: 'compaction' }
);

/** What one line of a transcript holds. `bookkeeping` is a healthy row of the host's own, with no message in it. */
export type RecordedRow = readonly Entry[] | 'bookkeeping' | 'broken';
