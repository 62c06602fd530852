// A stand-in for the Chat Completions API on loopback. It makes the scripted tool calls, and keeps what comes back.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ToolCall } from './api.ts';
import { LoopbackApi } from './loopback.ts';

export interface ChatCall extends ToolCall {
  /** The size of the context that the reply reports. A large one makes the host compact. */
  readonly contextTokens?: number;
}

/** One turn. A function runs just before the call that it returns, and is given the results so far. */
export type ChatStep = ChatCall | readonly ChatCall[] | ((results: readonly string[]) => ChatCall);

interface Body {
  readonly messages: { readonly tool_call_id?: string; readonly content: string | { text?: string }[] }[];
  readonly tools?: unknown[];
}

let serial = 0;

function stream(calls: (ChatCall & { id: string })[]): string {
  const [call] = calls;
  const made = calls.map(({ id, tool: name, input }, index) => ({
    index,
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }));
  const delta = call ? { tool_calls: made } : { content: 'Done.' };
  const tokens = call?.contextTokens ?? 1000;
  const usage = { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 };
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: call ? 'tool_calls' : 'stop' }], usage },
  ].map((chunk) => JSON.stringify({ id: 'reply', object: 'chat.completion.chunk', created: 0, model: 'x', ...chunk }));
  return [...chunks, '[DONE]'].map((data) => `data: ${data}\n\n`).join('');
}

export class ChatApi extends LoopbackApi {
  /** What the model was sent for each call. A compaction can take a result away before it is ever sent. */
  readonly results: string[] = [];
  /** The messages of the latest turn, as JSON. */
  conversation = '';
  private readonly ids: string[] = [];
  private readonly steps: ChatStep[];
  protected readonly server = createServer(async (request, response) => {
    if (!request.url?.endsWith('/chat/completions')) return response.writeHead(404).end('{}');
    const body = (await json(request)) as Body;
    // A request with no tools is the host's own, for a title or a summary.
    const calls = body.tools?.length ? this.turn(body) : [];
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(calls));
  });

  constructor(steps: readonly ChatStep[]) {
    super();
    this.steps = [...steps];
  }

  get isFinished(): boolean {
    return this.steps.length === 0;
  }

  private turn({ messages }: Body): (ChatCall & { id: string })[] {
    this.conversation = JSON.stringify(messages);
    for (const { tool_call_id: id = '', content } of messages) {
      const at = this.ids.indexOf(id);
      if (at >= 0)
        this.results[at] ??= typeof content === 'string' ? content : content.map(({ text }) => text).join('\n');
    }
    const step = this.steps.shift() ?? [];
    const calls = [typeof step === 'function' ? step(this.results) : step]
      .flat()
      .map((call) => ({ ...call, id: `call_${++serial}_` }));
    this.ids.push(...calls.map(({ id }) => id));
    return calls;
  }
}
