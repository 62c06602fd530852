// A stand-in for the Messages API on loopback. It says and calls what it is given, and keeps what comes back.
import { createServer, type ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { LoopbackApi } from './loopback.ts';

export interface ToolCall {
  readonly tool: string;
  readonly input: Record<string, unknown>;
}

/** What the model was sent for a call. */
export interface ToolResult {
  readonly text: string;
  readonly isError: boolean;
  /** Any text that came after the result in the same request. */
  readonly beside: string;
  readonly milliseconds: number;
}

interface Block {
  readonly type: string;
  readonly text?: string;
  readonly tool_use_id?: string;
  readonly content?: string | Block[];
  readonly is_error?: boolean;
}

export interface Request {
  readonly messages: { readonly content: string | Block[] }[];
  readonly tools?: unknown[];
}

/** Words and calls, in order. One with no call ends the turn, and an empty one says "Done." */
export type Reply<Call = ToolCall> = readonly (string | Thought | Call)[];

export interface Thought {
  readonly thinking: string;
}

/** Given all that has been said to an agent outside tool results, its next reply. */
export type Model = (said: string) => Reply | Promise<Reply>;

type SentReply = Reply<ToolCall & { id: string }>;

const blocksOf = (content: Block['content'] = []): Block[] =>
  typeof content === 'string' ? [{ type: 'text', text: content }] : content;
const textOf = (blocks: Block[]): string => blocks.flatMap(({ text }) => text ?? []).join('\n');

let serial = 0;

function reply(response: ServerResponse, parts: SentReply, usage: object): void {
  const send = (type: string, data: object = {}): boolean =>
    response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
  const block = (index: number, content_block: object, delta: object): void => {
    send('content_block_start', { index, content_block });
    send('content_block_delta', { index, delta });
    send('content_block_stop', { index });
  };
  const message = { id: `msg_${++serial}`, type: 'message', role: 'assistant', model: 'scripted', content: [], usage };
  response.writeHead(200, { 'content-type': 'text/event-stream' });
  send('message_start', { message });
  for (const [index, part] of (parts.length > 0 ? parts : ['Done.']).entries()) {
    if (typeof part === 'string') {
      block(index, { type: 'text', text: '' }, { type: 'text_delta', text: part });
    } else if ('thinking' in part) {
      const thought = { type: 'thinking', thinking: part.thinking, signature: '' };
      block(index, thought, { type: 'signature_delta', signature: 'signed' });
    } else {
      const delta = { type: 'input_json_delta', partial_json: JSON.stringify(part.input) };
      block(index, { type: 'tool_use', id: part.id, name: part.tool, input: {} }, delta);
    }
  }
  const hasCalls = parts.some((part) => typeof part === 'object' && 'tool' in part);
  send('message_delta', { delta: { stop_reason: hasCalls ? 'tool_use' : 'end_turn' }, usage });
  send('message_stop');
  response.end();
}

export class ScriptedApi extends LoopbackApi {
  /** In the order of the calls. */
  readonly results: ToolResult[] = [];
  readonly requests: Request[] = [];
  /** When each request came. */
  readonly arrivals: number[] = [];
  /** What each reply reports. */
  usage: object;
  private readonly pending = new Map<string, { index: number; sentAt: number }>();
  private calls = 0;
  private readonly model: Model;
  protected readonly server = createServer(async (request, response) => {
    const body = (await json(request).catch(() => ({}))) as Request;
    if (request.url?.includes('count_tokens')) {
      response.end(JSON.stringify({ input_tokens: Math.ceil(JSON.stringify(body).length / 3.5) }));
    } else if (request.url?.startsWith('/v1/messages'))
      reply(response, body.tools?.length ? await this.turn(body) : [], this.usage);
    else response.writeHead(404).end('{}');
  });

  constructor(model: Model, contextTokens = 1000) {
    super();
    this.usage = { input_tokens: contextTokens, output_tokens: 10 };
    this.model = model;
  }

  private async turn(request: Request): Promise<SentReply> {
    this.requests.push(request);
    this.arrivals.push(performance.now());
    const blocks = request.messages.flatMap(({ content }) => blocksOf(content));
    for (const [at, { tool_use_id: id = '', content, is_error }] of blocks.entries()) {
      const call = this.pending.get(id);
      if (!call) continue;
      this.pending.delete(id);
      this.results[call.index] = {
        text: textOf(blocksOf(content)),
        isError: is_error === true,
        beside: textOf(blocks.slice(at + 1)),
        milliseconds: performance.now() - call.sentAt,
      };
    }
    return (await this.model(textOf(blocks))).map((part) => {
      if (typeof part === 'string' || 'thinking' in part) return part;
      const id = `toolu_${++serial}`;
      this.pending.set(id, { index: this.calls++, sentAt: performance.now() });
      return { ...part, id };
    });
  }
}
