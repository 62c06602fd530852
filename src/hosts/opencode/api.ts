// The part of OpenCode's plugin API that we use.
import type { ToolInput } from '../../session/conversation.ts';

export interface MessageInfo {
  readonly id: string;
  readonly sessionID: string;
  readonly role: 'user' | 'assistant';
  /** The rest is of a reply. `summary` is true for that of a compaction, which `parentID` asked for. */
  readonly parentID?: string;
  readonly summary?: unknown;
  readonly finish?: string;
  readonly error?: { readonly name: string };
  readonly modelID?: string;
  readonly tokens?: { readonly input: number; readonly cache: { readonly read: number; readonly write: number } };
}

export interface ToolState {
  readonly input: ToolInput;
  /** A call that has ended has one of these two. */
  readonly output?: string;
  readonly error?: string;
  /** `compacted` is when OpenCode pruned the output. */
  readonly time?: { readonly compacted?: number };
}

export interface Part {
  readonly type: string;
  readonly text?: string;
  readonly synthetic?: boolean;
  readonly tool?: string;
  readonly callID?: string;
  readonly state?: ToolState;
  /** Of a compaction: the first of the earlier messages that it keeps. */
  readonly tail_start_id?: string;
}

export interface Message {
  readonly info: MessageInfo;
  readonly parts: readonly Part[];
}

type Answer<Data> = Promise<{ readonly data?: Data }>;

export interface Server {
  /** The folder that OpenCode was started in. */
  readonly directory: string;
  readonly client: {
    readonly session: { messages(of: { readonly path: { readonly id: string } }): Answer<readonly Message[]> };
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
  /** Of a command. It has no exit status if it was stopped. */
  readonly metadata?: { readonly exit?: number | null; readonly outputPath?: string };
}

export interface BusEvent {
  readonly type: string;
  readonly properties: { readonly info?: MessageInfo };
}

export interface Hooks {
  config(config: Config): Promise<void>;
  event(input: { readonly event: BusEvent }): Promise<void>;
  'chat.message'(input: { readonly sessionID: string }, prompt: { readonly parts: readonly Part[] }): Promise<void>;
  /** It refuses the call by throwing. */
  'tool.execute.before'(call: ToolCall, output: { readonly args: ToolInput }): Promise<void>;
  'tool.execute.after'(call: ToolCall & { readonly args: ToolInput }, result: ToolResult): Promise<void>;
}
