// The part of pi's extension API that we use.
import type { ToolInput } from '../../session/conversation.ts';
import type { CacheFacts } from '../shared/cache.ts';

/** Text, an image, thinking or a tool call. */
export interface Block {
  readonly type: string;
  readonly text?: string;
  readonly textSignature?: string;
  readonly thinking?: string;
  readonly id?: string;
  readonly name?: string;
  readonly arguments?: ToolInput;
}

export interface Reply {
  readonly role: 'assistant';
  readonly content: readonly Block[];
  readonly stopReason: string;
  readonly api: string;
  readonly provider: string;
  readonly model: string;
  readonly usage: { readonly cacheRead: number; readonly cacheWrite: number };
  /** When its request was sent. */
  readonly timestamp: number;
}

export interface ResultMessage {
  readonly role: 'toolResult';
  readonly toolCallId: string;
  readonly content: readonly Block[];
}

export type Message = Reply | ResultMessage | { readonly role: 'system' | 'user' | 'custom' };

/** A row of the stored session: a message, an extension's own data, or the usage of a request of some `kind`. */
export interface Entry {
  readonly timestamp: string;
  readonly message?: Message;
  readonly customType?: string;
  readonly data?: unknown;
  readonly kind?: string;
}

export interface Model {
  readonly id: string;
  readonly provider: string;
  readonly cost?: CacheFacts['cost'];
  /** The cache's lifetimes, in seconds. */
  readonly promptCache?: { readonly short?: number; readonly long?: number };
}

/** What a compaction is about to summarise. A handler changes it by assigning to it. */
export interface Preparation {
  messagesToSummarize: readonly Message[];
  turnPrefixMessages: readonly Message[];
}

export interface Session {
  readonly cwd: string;
  readonly model?: Model;
  readonly sessionManager: {
    getSessionId(): string;
    getBranch(): readonly Entry[];
    /** The messages of the current branch, less those that a compaction has taken out. */
    buildSessionProjection(): { readonly messages: readonly Message[] };
  };
  readonly ui: { notify(message: string, level: 'info'): void };
  getContextUsage(): { readonly tokens: number | null } | undefined;
}

export interface ToolCall {
  readonly toolName: string;
  readonly toolCallId: string;
  /** Set if a script made the call, and so gets its result in the model's place. */
  readonly parentToolCallId?: string;
  readonly input: ToolInput;
}

export interface ToolResult extends ToolCall {
  readonly content: readonly Block[];
  /** For programs. pi drops it if a handler replaces the content and does not hand it back. */
  readonly structuredContent?: unknown;
  readonly details?: { readonly fullOutputPath?: string; readonly truncation?: { readonly truncated: boolean } };
  readonly isError: boolean;
}

export type NewResult = Pick<ToolResult, 'content' | 'structuredContent'>;

/** What one request sends. */
export type Outgoing = { readonly messages: readonly Message[] };

type Handler<Event, Result = void> = (event: Event, session: Session) => Promise<Result | undefined>;

export interface Api {
  on(name: 'session_start', handler: Handler<unknown>): void;
  on(name: 'before_agent_start', handler: Handler<{ readonly prompt: string }>): void;
  on(name: 'tool_call', handler: Handler<ToolCall, { readonly block: true; readonly reason: string }>): void;
  on(name: 'tool_result', handler: Handler<ToolResult, NewResult>): void;
  /** The plain `context` event would merge the system messages of a changed request, and so move its prefix. */
  on(name: 'context_with_system', handler: Handler<Outgoing, Outgoing>): void;
  on(name: 'session_before_compact', handler: Handler<{ readonly preparation: Preparation }>): void;
  appendEntry(customType: string, data: unknown): void;
  getActiveTools(): readonly string[];
}
