// The rows of a Claude Code transcript, as the entries of a replay.
import type { Entry, RowReader, Turn } from '../../../replay/recording.ts';
import type { ToolInput } from '../../../session/conversation.ts';
import { readRequest } from '../requests.ts';
import { type RecordedCall, resultOf } from './calls.ts';

interface Block {
  readonly type: string;
  readonly text?: string;
  readonly thinking?: string;
  readonly id?: string;
  readonly name?: string;
  readonly input?: ToolInput;
  readonly tool_use_id?: string;
  readonly content?: string | readonly Block[];
  readonly is_error?: boolean;
}

interface BilledUsage {
  readonly [key: string]: unknown;
  readonly cache_creation?: { readonly ephemeral_1h_input_tokens?: number };
  readonly server_tool_use?: { readonly web_search_requests?: number };
}

interface ReadRecord {
  readonly file?: { content: string; startLine: number; numLines: number; totalLines: number };
}

interface Recorded {
  readonly type: string;
  readonly subtype?: string;
  readonly uuid?: string;
  readonly cwd?: string;
  readonly agentId?: string;
  readonly isSidechain?: boolean;
  readonly isMeta?: boolean;
  readonly isCompactSummary?: boolean;
  readonly requestedModel?: string;
  readonly message: { id?: string; model?: string; content: Block['content']; usage?: BilledUsage };
  readonly toolUseResult?: ReadRecord;
  readonly attachment?: { type: string; filename: string; content?: ReadRecord };
}

const amount = (value: unknown): number => (Number.isFinite(value) ? Math.max(0, Number(value)) : 0);
const blocksOf = (content: Block['content']): readonly Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);
const textOf = (content: Block['content']): string =>
  blocksOf(content)
    .flatMap(({ text, thinking, input }) => text ?? thinking ?? (input ? JSON.stringify(input) : []))
    .join('\n');

/** The host prices a turn by the model that it asked for, which a gateway may answer under another name. */
function turnOf({ message, uuid, requestedModel }: Recorded): Turn {
  const usage = message.usage ?? {};
  const id = message.id ?? uuid;
  if (id === undefined) throw new Error('a reply has no id');
  // Old releases do not split the writes by lifetime, and had only the short one.
  const write1h = amount(usage.cache_creation?.ephemeral_1h_input_tokens);
  return {
    id,
    model: String(requestedModel ?? message.model ?? ''),
    tokens: {
      input: amount(usage.input_tokens),
      cacheRead: amount(usage.cache_read_input_tokens),
      write5m: amount(amount(usage.cache_creation_input_tokens) - write1h),
      write1h,
      output: amount(usage.output_tokens),
    },
    webSearches: amount(usage.server_tool_use?.web_search_requests),
    isFast: usage.speed === 'fast',
    isUsOnly: usage.inference_geo === 'us',
  };
}

/** A file that the host attached, as it does for an @-mention. It always arrives as it is, like a range. */
function attachedFile({ attachment, uuid }: Recorded, agent: string): Entry[] | 'bookkeeping' {
  const file = attachment?.type === 'file' ? attachment.content?.file : undefined;
  if (!attachment || typeof file?.content !== 'string') return 'bookkeeping';
  const { content: text, startLine: first, numLines, totalLines: lines } = file;
  const shown = { spans: [{ first, last: first + numLines - 1 }], text: first === 1 ? text : undefined, lines };
  const request = { ...readRequest({ offset: first, limit: numLines }), shown };
  const result = { tool: 'read', id: `${uuid}`, path: String(attachment.filename), request, text } as const;
  return [{ agent, kind: 'result', result }];
}

/** For one transcript: it keeps each call until its result comes. */
export function claudeRowReader(): RowReader {
  const waiting = new Map<string, RecordedCall>();
  const answered = new Set<string>();

  function reply(row: Recorded, agent: string): Entry[] {
    for (const { type, id = '', name = '', input } of blocksOf(row.message.content))
      if (type === 'tool_use' && !answered.has(id))
        waiting.set(id, { name, input: input ?? {}, cwd: String(row.cwd ?? '') });
    return [{ agent, kind: 'reply', turn: turnOf(row), text: textOf(row.message.content) }];
  }

  function results(row: Recorded, blocks: readonly Block[], agent: string): Entry[] {
    const totalLines = blocks.length === 1 ? row.toolUseResult?.file?.totalLines : undefined;
    return blocks.flatMap(({ tool_use_id: id = '', content, is_error }) => {
      const call = waiting.get(id);
      if (!call) return [];
      waiting.delete(id);
      answered.add(id);
      const result = resultOf(call, { text: textOf(content), isError: is_error === true, totalLines });
      return { agent, kind: 'result', result: { ...result, id } };
    });
  }

  function entriesOf(row: Recorded): ReturnType<RowReader> {
    const agent = row.isSidechain ? `agent ${row.agentId}` : '';
    if (row.subtype === 'compact_boundary' || row.isCompactSummary) return [{ agent, kind: 'compaction' }];
    if (row.type === 'assistant') return reply(row, agent);
    if (row.type === 'attachment') return attachedFile(row, agent);
    if (row.type === 'system') return [];
    if (row.type !== 'user') return typeof row === 'object' ? 'bookkeeping' : 'broken';
    const blocks = blocksOf(row.message.content).filter(({ type }) => type === 'tool_result');
    if (blocks.length > 0) return results(row, blocks, agent);
    return row.isMeta ? [] : [{ agent, kind: 'prompt', text: textOf(row.message.content) }];
  }

  return (line) => {
    try {
      return entriesOf(JSON.parse(line));
    } catch {
      return 'broken';
    }
  };
}
