// The part of OpenCode's plugin API that we use.
import type { ToolInput } from '../../session/conversation.ts';

export interface MessageInfo {
  readonly id: string;
  readonly sessionID: string;
  readonly role: 'user' | 'assistant';
  readonly time: { readonly created: number; readonly completed?: number };
  /** The rest is of a reply. `summary` is true for that of a compaction, which `parentID` asked for. */
  readonly parentID?: string;
  readonly summary?: unknown;
  readonly finish?: string;
  readonly error?: { readonly name: string };
  readonly providerID?: string;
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
  readonly attachments?: readonly unknown[];
  /** `loaded` are the instruction files that a read has brought along. */
  readonly metadata?: { readonly loaded?: readonly string[]; readonly interrupted?: boolean };
}

export interface Part {
  readonly type: string;
  readonly text?: string;
  readonly synthetic?: boolean;
  readonly tool?: string;
  readonly callID?: string;
  readonly state?: ToolState;
  /** In a reply it is sent back to the provider. In a prompt it is only stored. */
  metadata?: Readonly<Record<string, unknown>>;
  /** Of a compaction: the first of the earlier messages that it keeps. */
  readonly tail_start_id?: string;
}

export interface Message {
  readonly info: MessageInfo;
  readonly parts: readonly Part[];
}

/** A prompt that is about to be stored. */
export interface Prompt {
  readonly message: { readonly model: { readonly providerID: string; readonly modelID: string } };
  readonly parts: readonly Part[];
}

export interface Model {
  readonly cost?: {
    readonly input: number;
    readonly output: number;
    readonly cache: { readonly read: number; readonly write: number };
  };
}

interface Provider {
  readonly id: string;
  readonly models: Readonly<Record<string, Model | undefined>>;
}

type Answer<Data> = Promise<{ readonly data?: Data }>;

export interface Server {
  /** The folder that OpenCode was started in. */
  readonly directory: string;
  readonly client: {
    readonly session: { messages(of: { readonly path: { readonly id: string } }): Answer<readonly Message[]> };
    readonly config: { providers(): Answer<{ readonly providers: readonly Provider[] }> };
    readonly tui: {
      showToast(toast: { readonly body: { readonly message: string; readonly variant: 'info' } }): unknown;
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
  'chat.message'(input: { readonly sessionID: string }, prompt: Prompt): Promise<void>;
  /** It changes what one request sends, a compaction's included, by changing the list in place. */
  'experimental.chat.messages.transform'(input: unknown, request: { readonly messages: Message[] }): Promise<void>;
  /** It refuses the call by throwing. */
  'tool.execute.before'(call: ToolCall, output: { readonly args: ToolInput }): Promise<void>;
  'tool.execute.after'(call: ToolCall & { readonly args: ToolInput }, result: ToolResult): Promise<void>;
}
