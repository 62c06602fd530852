// The rows of a Claude Code transcript, as the entries of a replay.
import type { Entry, RecordedRow, Turn } from '../../../replay/recording.ts';
import type { PastCall, ToolInput } from '../../../session/conversation.ts';
import { resolvePath } from '../../../text/paths.ts';
import { targetOf } from '../requests.ts';
import { thinkingTokensOf } from '../thinking.ts';
import { type Attachment, attachedEntries, type ReadRecord } from './attachments.ts';
import { type RecordedCall, resultOf } from './calls.ts';

interface Block {
  readonly type: string;
  readonly text?: string;
  readonly thinking?: string;
  readonly signature?: string;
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

interface Recorded {
  readonly type: string;
  readonly subtype?: string;
  readonly uuid?: string;
  readonly sessionId?: string;
  readonly timestamp?: string;
  readonly cwd?: string;
  readonly agentId?: string;
  readonly isSidechain?: boolean;
  readonly isMeta?: boolean;
  readonly isCompactSummary?: boolean;
  readonly requestedModel?: string;
  readonly message: { id?: string; model?: string; content: Block['content']; usage?: BilledUsage };
  readonly toolUseResult?: ReadRecord;
  readonly attachment?: Attachment;
}

const amount = (value: unknown): number => (Number.isFinite(value) ? Math.max(0, Number(value)) : 0);
const blocksOf = (content: Block['content']): readonly Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : (content ?? []);

function textOf(content: Block['content']): string {
  if (typeof content === 'string') return content;
  const texts = blocksOf(content).map(
    ({ text, thinking, input }) => text ?? thinking ?? (input && JSON.stringify(input)),
  );
  return texts.filter((text) => typeof text === 'string').join('\n');
}

/** A signature is all of the thinking, encrypted and in base 64, after a header. The text may be a summary, or empty. */
const SIGNATURE_HEADER = 300;
const thoughtLength = ({ thinking = '', signature = '' }: Block): number =>
  Math.max(thinking.length, (signature.length - SIGNATURE_HEADER) * 0.75);

/** The host prices a turn by the model that it asked for, which a gateway may answer under another name. */
function turnOf({ message, uuid, requestedModel, timestamp }: Recorded, session: string, project: string): Turn {
  const usage = message.usage ?? {};
  const id = message.id ?? uuid;
  if (id === undefined) throw new Error('a reply has no id');
  // Old releases do not split the writes by lifetime, and had only the short one.
  const write1h = amount(usage.cache_creation?.ephemeral_1h_input_tokens);
  return {
    id,
    at: Date.parse(String(timestamp)),
    session,
    project,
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

/** The lines are those of one transcript, and `name` stands for a session that its rows do not name. */
export function* rowsOf(lines: Iterable<string>, name: string): Generator<RecordedRow> {
  /** Each call is kept until its result comes. */
  const waiting = new Map<string, RecordedCall>();
  const answered = new Set<string>();
  let project = '';

  function reply(row: Recorded, agent: string): Entry[] {
    const [blocks, cwd] = [blocksOf(row.message.content), String(row.cwd ?? '')];
    project ||= cwd;
    const turn = turnOf(row, String(row.sessionId ?? name), project);
    const calls: PastCall[] = [];
    const text = textOf(blocks);
    let [chars, thinkingChars, thinkingTokens] = [text.length, 0, 0];
    for (const block of blocks) {
      const { type, id = '', name: tool = '' } = block;
      thinkingTokens += thinkingTokensOf(block);
      thinkingChars += thoughtLength(block);
      chars += thoughtLength(block) - (block.thinking?.length ?? 0);
      if (type !== 'tool_use' || answered.has(id) || waiting.has(id)) continue;
      const input = block.input ?? {};
      waiting.set(id, { name: tool, input, cwd });
      calls.push({ id, input, ...targetOf(tool, input, (path) => resolvePath(cwd, path)) });
    }
    return [{ agent, kind: 'reply', turn, text, calls, chars, thinkingChars, thinkingTokens }];
  }

  function results(row: Recorded, blocks: readonly Block[], agent: string): Entry[] {
    const totalLines = blocks.length === 1 ? row.toolUseResult?.file?.totalLines : undefined;
    const entries: Entry[] = [];
    for (const { tool_use_id: id = '', content, is_error } of blocks) {
      const call = waiting.get(id);
      if (!call) continue;
      waiting.delete(id);
      answered.add(id);
      const hasImage = blocksOf(content).some(({ type }) => type === 'image' || type === 'document');
      const result = resultOf(call, { id, text: textOf(content), isError: is_error === true, hasImage, totalLines });
      entries.push({ agent, kind: 'result', result });
    }
    return entries;
  }

  function entriesOf(row: Recorded): RecordedRow {
    const agent = row.isSidechain ? `agent ${row.agentId}` : '';
    if (row.subtype === 'compact_boundary' || row.isCompactSummary) return [{ agent, kind: 'compaction' }];
    if (row.type === 'assistant') return reply(row, agent);
    if (row.type === 'attachment') return attachedEntries(row.attachment, `${row.uuid}`, agent);
    if (row.type === 'system') return [];
    if (row.type !== 'user') return typeof row === 'object' ? 'bookkeeping' : 'broken';
    const blocks = blocksOf(row.message.content).filter(({ type }) => type === 'tool_result');
    if (blocks.length > 0) return results(row, blocks, agent);
    return [{ agent, kind: row.isMeta ? 'note' : 'prompt', text: textOf(row.message.content) }];
  }

  function rowOf(line: string): RecordedRow {
    try {
      return entriesOf(JSON.parse(line));
    } catch {
      return 'broken';
    }
  }

  for (const line of lines) yield rowOf(line);
}
