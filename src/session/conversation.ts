// An agent's conversation as it stands now, in words that belong to no host.

/** The words by which we know a skeleton and a stub of ours when we meet them again. */
export const SKELETON_OPENING = 'This is the skeleton of';
export const STUB_OPENING = '[trimmed ';
export const SKELETON_HEADS =
  /^(?:[^\n]{0,80}: )?This is the skeleton of (.{1,4096}?)(?: \([\d,]+ lines?\))?, not a failure/gm;
export const SAVED_TEXT_NAME = /\btrim-[a-z\d]{8,9}-\d+\.txt\b/;
export const STUB = new RegExp(`\\[trimmed [\\d,]+ \\w+, saved in [^\\n]{1,4096}?${SAVED_TEXT_NAME.source}\\]`);

export type ToolInput = Readonly<Record<string, unknown>>;

export interface PastCall {
  readonly id: string;
  readonly input: ToolInput;
  /** The text that the model got. Absent if it has got none yet. */
  readonly result?: string;
  /** The absolute path of the file that it read or changed, or else the command line that it ran. */
  readonly path?: string;
  readonly command?: string;
  /** It must stay word for word: it holds a plan, a question, a report or instructions, or the host cannot rewrite it. */
  readonly isKept?: boolean;
}

/** One reply of the model, with the results of its calls. */
export interface Turn {
  readonly calls: readonly PastCall[];
  readonly thinkingTokens: number;
}

/**
 * What has become of a call. It is `pending` while it is of the turn in hand, since the model has not read its result.
 * It is `gone` after a rewind, a compaction or the host's own pruning.
 */
export type CallStatus = 'sent' | 'pending' | 'trimmed' | 'gone';

export interface Conversation {
  statusOf(callId: string): CallStatus;
  /** The results that hold this text. */
  resultsWith(text: string): readonly string[];
}

export function holdsStub(value: unknown): boolean {
  if (typeof value !== 'string') return typeof value === 'object' && Object.values(value ?? {}).some(holdsStub);
  return value.endsWith('.txt]') && STUB.test(value);
}

/** For a host that can list its turns. `current` is the call in hand. */
export function conversationOf(turns: readonly Turn[], current: string): Conversation {
  const calls = new Map(turns.flatMap((turn) => turn.calls.map((call) => [call.id, { call, turn }] as const)));
  const currentTurn = calls.get(current)?.turn;
  return {
    statusOf(id) {
      const { call, turn } = calls.get(id) ?? {};
      if (!call) return 'gone';
      if (turn === currentTurn || call.result === undefined) return 'pending';
      return holdsStub(call.result) || holdsStub(call.input) ? 'trimmed' : 'sent';
    },
    resultsWith: (text) =>
      turns.flatMap((turn) =>
        turn === currentTurn ? [] : turn.calls.flatMap(({ result }) => (result?.includes(text) ? result : [])),
      ),
  };
}
