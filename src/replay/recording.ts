// A recorded session, in words that belong to no host. A host's own reader turns its transcript into these entries.
import type { Rates, Terms } from '../ledger/prices.ts';
import type { ChangedRequest, ReadRequest } from '../policy/request.ts';
import type { Intent } from '../shell/intent.ts';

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

export type ToolCall =
  /** `request` is absent if the result holds no lines of the file. */
  | { readonly tool: 'read'; readonly path: string; readonly request?: ReadRequest }
  | { readonly tool: 'change'; readonly path: string; readonly requests: readonly ChangedRequest[] }
  | ShellCall
  /** A search tool of the host's own. Only one that prints the lines that it hit has an `intent`. */
  | { readonly tool: 'search'; readonly intent?: Intent }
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
