// The few parts of Claude Code's module API that we use.
// The host checks a module by reading it: `$` goes only to top-level functions, and variable names are literals.
import type { CacheLifetime } from '../../../ledger/prices.ts';
import type { ToolInput } from '../../../session/conversation.ts';
import type { HostSettings } from '../permissions.ts';

export interface Api {
  readonly plugin: { readonly root: string };
  readonly env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  readonly clock: {
    sleep(milliseconds: number): Promise<void>;
  };
  readonly session: {
    id(): Promise<string>;
    root(): Promise<string>;
    cwd(): Promise<string>;
    model(): Promise<string>;
    version(): Promise<{ version: string }>;
    info(): Promise<{ transcriptPath: string }>;
    usage(options?: { breakdown: 'summary' }): Promise<SessionUsage>;
    messages(): Promise<readonly MessageRow[]>;
    messages(options: { as: 'api'; agentId?: string }): Promise<readonly ApiMessage[] | { deny: string }>;
  };
  readonly agent: {
    list(): Promise<{ id: string; type: string; parentId?: string; cwd: string; model?: string; tokenCount: number }[]>;
  };
  readonly tool: {
    check(call: { tool: 'Read'; input: object }): Promise<Verdict>;
  };
  readonly fs: {
    stat(
      path: string,
      options: { resolve: true },
    ): Promise<{ kind: string; size: number; mtimeMs: number; realPath?: string }>;
    read(path: string): Promise<string>;
    read(path: string, options: { as: 'bytes'; offset: number; length: number }): Promise<{ base64: string }>;
    write(path: string, content: string | { base64: string }): Promise<void>;
    list(path: string): Promise<{ name: string; kind: string; size: number; mtimeMs: number }[]>;
    rename(from: string, to: string): Promise<void>;
    remove(path: string): Promise<void>;
  };
  readonly settings: {
    read(): Promise<HostSettings & { enabledPlugins?: Record<string, unknown> }>;
  };
  readonly ui: {
    ask(question: string, options: { header: string; options: readonly string[] }): Promise<string>;
    log(text: string): void;
    resolve(event: RenderEvent<object>): Record<'Box' | 'Text', (props: object) => Element>;
  };
  readonly command: {
    register(spec: { name: string; description: string; argumentHint: string }): Promise<unknown>;
  };
}

export interface ContextBreakdown {
  readonly categories: readonly { readonly id?: string; readonly tokens: number }[];
  /** The size at which the host compacts. */
  readonly autoCompactThreshold?: number;
  readonly isAutoCompactEnabled: boolean;
}

export interface SessionUsage {
  readonly context: { readonly tokens?: number; readonly window: number; readonly breakdown?: ContextBreakdown };
  readonly promptCache?: { readonly ttl: CacheLifetime; readonly expiresAt?: number };
}

/** A row as the host keeps it. One that it hands us also has a handle, by which it knows the row again. */
export interface MessageRow {
  readonly role: 'user' | 'assistant';
  readonly text: string;
  readonly toolUses: readonly { readonly tool_use_id: string; readonly tool: string; readonly input: ToolInput }[];
  readonly toolResults?: readonly { readonly tool_use_id: string; readonly text: string; readonly isError: boolean }[];
}

export interface PromptEvent {
  /** Set if a turn is running. */
  readonly turnId?: string;
  readonly origin: { readonly kind: string };
}

export interface PromptOutcome {
  readonly drop?: string;
}

export interface CompactEvent {
  readonly trigger: 'manual' | 'auto' | 'plugin' | 'precompute';
  readonly agentId?: string;
  readonly messages: readonly MessageRow[];
}

export type CompactOutcome = { readonly messages: readonly MessageRow[] } | { readonly skip: string };

/** The tool's input, beside the host's own fields. */
export interface ToolEvent {
  readonly tool: string;
  readonly tool_use_id: string;
  readonly agentId?: string;
  readonly [field: string]: unknown;
}

export interface ToolOutcome {
  readonly isError?: boolean;
  readonly text?: string;
  readonly context?: readonly string[];
  readonly deny?: string;
  /** The tool's own record. These are the parts of Read's, Bash's, Write's and Edit's that we use. */
  readonly result?: {
    readonly type?: string;
    readonly file?: { filePath?: string; content: string; startLine: number; numLines: number; totalLines: number };
    readonly stdout?: string;
    readonly stderr?: string;
    readonly isImage?: boolean;
    readonly staged?: boolean;
    readonly userModified?: boolean;
    readonly interrupted?: boolean;
    readonly backgroundTaskId?: string;
    readonly persistedOutputPath?: string;
    readonly persistedOutputSize?: number;
  };
}

export interface Verdict {
  readonly decision: 'allow' | 'ask' | 'deny';
  readonly reason?: string;
}

export interface Block {
  readonly type: string;
  readonly text?: string;
  readonly id?: string;
  readonly name?: string;
  readonly input?: ToolInput;
  readonly thinking?: string;
  readonly signature?: string;
  readonly data?: string;
  readonly tool_use_id?: string;
  readonly content?: string | readonly Block[];
  readonly is_error?: boolean;
}

export interface ApiMessage {
  readonly role: 'user' | 'assistant';
  readonly content: readonly Block[];
}

/** A row of a conversation, just before it is stored and sent. */
export interface RowEvent {
  readonly door: string;
  readonly agentId?: string;
  readonly message: { readonly content: readonly Block[] };
}

export interface MentionEvent {
  readonly path: string;
  readonly offset?: number;
  readonly limit?: number;
  readonly agentId?: string;
}

/** A tree of boxes and text, which we only nest. */
export type Element = object;

export interface RenderEvent<Props> {
  readonly props: Props;
}

export interface DrawnCall {
  readonly tool_use_id?: string;
  readonly input?: { readonly file_path?: string };
}

export interface Next<Event, Outcome> {
  (event: Event): Promise<Outcome>;
  /** `engine` for a call that the model made, or else the plugin that made it. */
  readonly origin: { readonly plugin: string };
}

type Handler<Event, Outcome> = ($: Api, event: Event, next: Next<Event, Outcome>) => Promise<Outcome>;

export interface On {
  (name: 'session.start' | 'turn.complete', handler: Handler<{ agentId?: string }, unknown>): void;
  (name: 'prompt.submit', handler: Handler<PromptEvent, PromptOutcome>): void;
  (name: 'session.compact', handler: Handler<CompactEvent, CompactOutcome>): void;
  (name: 'session.end', handler: Handler<{ reason: string }, unknown>): void;
  (name: 'session.append', match: { door: string | readonly string[] }, handler: Handler<RowEvent, unknown>): void;
  (name: 'prompt.mention', handler: Handler<MentionEvent, { type?: string | null }>): void;
  (
    name: 'prompt.attachment',
    match: { type: string },
    handler: Handler<{ text: string }, { text: string | null }>,
  ): void;
  (name: 'tool.run', match: { tool: string }, handler: Handler<ToolEvent, ToolOutcome>): void;
  (
    name: 'ui.render',
    match: { component: 'ToolUse' | 'UserMessage'; props: object },
    handler: Handler<RenderEvent<DrawnCall>, Element>,
  ): void;
  (
    name: 'ui.render',
    match: { component: 'ToolGroup'; props: object },
    handler: Handler<RenderEvent<{ calls: readonly DrawnCall[] }>, Element>,
  ): void;
  (
    name: 'command.run',
    match: { command: string },
    handler: Handler<{ args: string }, { text: string; isTextDisplayOnly: true }>,
  ): void;
}

declare global {
  interface Uint8ArrayConstructor {
    /** The sandbox has it, though Node 20 does not. */
    fromBase64(text: string): Uint8Array;
  }
  interface Uint8Array {
    toBase64(): string;
  }
}
