// The part of pi's extension API that we use.
import type { ToolInput } from '../../session/conversation.ts';

/** Text, an image, thinking or a tool call. */
export interface Block {
  readonly type: string;
  readonly text?: string;
  readonly id?: string;
  readonly name?: string;
  readonly arguments?: ToolInput;
}

export interface Reply {
  readonly role: 'assistant';
  readonly content: readonly Block[];
  readonly stopReason: string;
}

export interface ResultMessage {
  readonly role: 'toolResult';
  readonly toolCallId: string;
  readonly content: readonly Block[];
}

export type Message = Reply | ResultMessage | { readonly role: 'system' | 'user' | 'custom' };

export interface Session {
  readonly cwd: string;
  readonly model?: { readonly id: string };
  readonly sessionManager: {
    getSessionId(): string;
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

type Handler<Event, Result = void> = (event: Event, session: Session) => Promise<Result | undefined>;

export interface Api {
  on(name: 'session_start', handler: Handler<unknown>): void;
  on(name: 'before_agent_start', handler: Handler<{ readonly prompt: string }>): void;
  on(name: 'tool_call', handler: Handler<ToolCall, { readonly block: true; readonly reason: string }>): void;
  on(name: 'tool_result', handler: Handler<ToolResult, NewResult>): void;
}
