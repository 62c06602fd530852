// The part of pi's extension API that we use.
import type { ToolInput } from '../shared/reads.ts';

export interface Context {
  readonly cwd: string;
  readonly model?: { readonly id: string };
  readonly sessionManager: { getSessionId(): string; getBranch(): unknown };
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
  readonly content: readonly { readonly type: string; readonly text?: string }[];
  /** For programs. pi drops it if a handler replaces the content and does not hand it back. */
  readonly structuredContent?: unknown;
  readonly details?: { readonly fullOutputPath?: string; readonly truncation?: { readonly truncated: boolean } };
  readonly isError: boolean;
}

export type Replacement = Pick<ToolResult, 'content' | 'structuredContent'>;

type Handler<Event, Result = void> = (event: Event, context: Context) => Promise<Result | undefined>;

export interface Api {
  on(name: 'session_start' | 'session_compact' | 'session_tree', handler: Handler<unknown>): void;
  on(name: 'before_agent_start', handler: Handler<{ readonly prompt: string }>): void;
  on(name: 'tool_call', handler: Handler<ToolCall, { readonly block: true; readonly reason: string }>): void;
  on(name: 'tool_result', handler: Handler<ToolResult, Replacement>): void;
  getActiveTools(): readonly string[];
}
