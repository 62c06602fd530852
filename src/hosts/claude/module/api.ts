// The few parts of Claude Code's module API that we use.
// The host checks a module by reading it: `$` goes only to top-level functions, and variable names are literals.

export interface Api {
  readonly plugin: { readonly root: string };
  readonly env: {
    get(name: string): Promise<string | undefined>;
    set(name: string, value: string | undefined): Promise<unknown>;
  };
  readonly session: {
    id(): Promise<string>;
    root(): Promise<string>;
    version(): Promise<{ version: string }>;
  };
  readonly fs: {
    stat(path: string, options: { resolve: true }): Promise<{ kind: string; size: number; realPath?: string }>;
    read(path: string, options: { as: 'bytes'; offset: number; length: number }): Promise<{ base64: string }>;
    write(path: string, text: string): Promise<void>;
    list(path: string): Promise<{ name: string; size: number; mtimeMs: number }[]>;
    rename(from: string, to: string): Promise<void>;
    remove(path: string): Promise<void>;
  };
  readonly command: {
    register(spec: { name: string; description: string; argumentHint: string }): Promise<unknown>;
  };
}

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
  readonly result?: unknown;
  readonly content?: readonly { type: 'text'; text: string }[];
}

export type Next<Event, Outcome> = (event: Event) => Promise<Outcome>;
type Handler<Event, Outcome> = ($: Api, event: Event, next: Next<Event, Outcome>) => Promise<Outcome>;

export interface On {
  (name: 'session.start', handler: Handler<unknown, unknown>): void;
  (name: 'session.end', handler: Handler<{ reason: string }, unknown>): void;
  (name: 'session.compact', handler: Handler<{ trigger: string; agentId?: string }, { skip?: string }>): void;
  (name: 'tool.run', match: { tool: string }, handler: Handler<ToolEvent, ToolOutcome>): void;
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
}
