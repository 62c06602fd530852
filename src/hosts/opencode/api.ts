// The part of OpenCode's plugin API that we use.
import type { ToolInput } from '../shared/reads.ts';

export interface Rule {
  readonly permission: string;
  readonly pattern: string;
  readonly action: 'allow' | 'ask' | 'deny';
}

type Reply<Data> = Promise<{ readonly data?: Data }>;
type OfSession = { readonly path: { readonly id: string } };

export interface PluginContext {
  /** The folder that OpenCode was started in, and the root of its repository. */
  readonly directory: string;
  readonly worktree: string;
  readonly client: {
    readonly app: { agents(): Reply<readonly { readonly name: string; readonly permission: readonly Rule[] }[]> };
    readonly session: {
      get(of: OfSession): Reply<{ readonly agent?: string; readonly permission?: readonly Rule[] }>;
      messages(of: OfSession): Reply<unknown>;
    };
  };
}

export interface Config {
  /** Every plugin that is loaded. The key `plugin` may hold only those of one file of settings. */
  readonly plugin_origins?: readonly unknown[];
  readonly instructions?: readonly string[];
  readonly tool_output?: { readonly max_bytes?: number };
}

export interface ToolCall {
  readonly tool: string;
  readonly sessionID: string;
  readonly callID: string;
}

export interface ToolResult {
  /** What the model is sent. A hook replaces it by assigning to it. */
  output: string;
  readonly metadata?: {
    /** Of a command. It has no exit status if it was stopped. */
    readonly exit?: number | null;
    readonly outputPath?: string;
    /** The instruction files that a read has brought along. */
    readonly loaded?: readonly string[];
  };
}

interface Message {
  readonly sessionID: string;
  readonly modelID?: string;
  readonly tokens?: { readonly input: number; readonly cache: { readonly read: number; readonly write: number } };
}

export interface BusEvent {
  readonly type: string;
  readonly properties: { readonly sessionID?: string; readonly info?: Message };
}

export interface Hooks {
  config(config: Config): Promise<void>;
  event(input: { readonly event: BusEvent }): Promise<void>;
  'chat.message'(
    input: { readonly sessionID: string },
    output: { readonly parts: readonly { readonly text?: string; readonly synthetic?: boolean }[] },
  ): Promise<void>;
  /** It refuses the call by throwing. */
  'tool.execute.before'(call: ToolCall, output: { readonly args: ToolInput }): Promise<void>;
  'tool.execute.after'(call: ToolCall & { readonly args: ToolInput }, result: ToolResult): Promise<void>;
}
