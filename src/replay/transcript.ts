// The rows of a Claude Code transcript, cut down to what a replay needs.

export interface Usage {
  readonly input: number;
  readonly cacheWrite: number;
  readonly cacheRead: number;
  readonly output: number;
}

export interface ToolUse {
  readonly id: string;
  readonly name: string;
  readonly input: Readonly<Record<string, unknown>>;
}

export type TranscriptRow = { readonly agent: string } & (
  | { readonly kind: 'reply'; readonly id: string; readonly usage: Usage; readonly calls: readonly ToolUse[] }
  | { readonly kind: 'results'; readonly results: readonly { readonly id: string; readonly text: string }[] }
  | { readonly kind: 'compaction' }
  | { readonly kind: 'notice' }
);

interface Block extends Partial<ToolUse> {
  readonly type: string;
  readonly text?: string;
  readonly tool_use_id?: string;
  readonly content?: string | readonly Block[];
  readonly is_error?: boolean;
}

interface Recorded {
  readonly type: string;
  readonly subtype?: string;
  readonly uuid?: string;
  readonly agentId?: string;
  readonly isSidechain?: boolean;
  readonly isCompactSummary?: boolean;
  readonly message: {
    readonly id?: string;
    readonly content: Block['content'];
    readonly usage?: Record<string, unknown>;
  };
}

const amount = (value: unknown): number => (typeof value === 'number' && value > 0 ? value : 0);
const blocksOf = (content: Block['content'], type: string): Block[] =>
  typeof content === 'string' ? [] : (content ?? []).filter((block) => block.type === type);
const textOf = ({ content }: Block): string =>
  typeof content === 'string'
    ? content
    : blocksOf(content, 'text')
        .map(({ text }) => text)
        .join('\n');

function interpret({ type, subtype, message, uuid, ...row }: Recorded): TranscriptRow | undefined {
  const agent = row.isSidechain ? `agent ${row.agentId}` : '';
  if (subtype === 'compact_boundary' || row.isCompactSummary) return { agent, kind: 'compaction' };
  if (type === 'user') {
    const blocks = blocksOf(message.content, 'tool_result').filter((block) => !block.is_error);
    return {
      agent,
      kind: 'results',
      results: blocks.map((block) => ({ id: `${block.tool_use_id}`, text: textOf(block) })),
    };
  }
  if (type !== 'assistant') return type === 'system' ? { agent, kind: 'notice' } : undefined;
  const id = message.id ?? uuid;
  const usage = {
    input: amount(message.usage?.input_tokens),
    cacheWrite: amount(message.usage?.cache_creation_input_tokens),
    cacheRead: amount(message.usage?.cache_read_input_tokens),
    output: amount(message.usage?.output_tokens),
  };
  const calls = blocksOf(message.content, 'tool_use').map((use) => ({
    id: `${use.id}`,
    name: `${use.name}`,
    input: use.input ?? {},
  }));
  return id === undefined ? undefined : { agent, kind: 'reply', id, usage, calls };
}

/** Nothing for a broken row, or one of a kind that we do not know. */
export function parseTranscriptRow(line: string): TranscriptRow | undefined {
  try {
    return interpret(JSON.parse(line));
  } catch {
    return undefined;
  }
}

/** Old releases put `→` after the number, and later ones a tab. */
const NUMBERED = /^ *(\d+)[→\t]/;

/** The file's lines out of what Read returned, less any note that the host added. */
export function linesRead(result: string): string[] {
  const lines: string[] = [];
  for (const line of result.split('\n')) {
    const [prefix, number] = NUMBERED.exec(line) ?? [''];
    if (Number(number) === lines.length + 1) lines.push(line.slice(prefix.length));
  }
  return lines;
}
