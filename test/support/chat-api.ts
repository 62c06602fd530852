// A stand-in for the Chat Completions API on loopback. It makes one scripted tool call a turn, and keeps what comes back.
import { createServer } from 'node:http';
import { json } from 'node:stream/consumers';
import type { ToolCall } from './api.ts';
import { LoopbackApi } from './loopback.ts';

export interface ChatCall extends ToolCall {
  /** The size of the context that the reply reports. A large one makes the host compact. */
  readonly contextTokens?: number;
}

/** A function runs just before the call that it returns, and is given the results so far. */
export type ChatStep = ChatCall | ((results: readonly string[]) => ChatCall);

interface Body {
  readonly messages: { readonly tool_call_id?: string; readonly content: string | { text?: string }[] }[];
  readonly tools?: unknown[];
}

let serial = 0;

function stream(call: (ChatCall & { id: string }) | undefined): string {
  const made = call && { name: call.tool, arguments: JSON.stringify(call.input) };
  const delta = call
    ? { tool_calls: [{ index: 0, id: call.id, type: 'function', function: made }] }
    : { content: 'Done.' };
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
  private readonly steps: readonly ChatStep[];
  protected readonly server = createServer(async (request, response) => {
    if (!request.url?.endsWith('/chat/completions')) return response.writeHead(404).end('{}');
    const body = (await json(request)) as Body;
    // A request with no tools is the host's own, for a title or a summary.
    const call = body.tools?.length ? this.turn(body) : undefined;
    response.writeHead(200, { 'content-type': 'text/event-stream' }).end(stream(call));
  });

  constructor(steps: readonly ChatStep[]) {
    super();
    this.steps = steps;
  }

  get isFinished(): boolean {
    return this.ids.length === this.steps.length;
  }

  private turn({ messages }: Body): (ChatCall & { id: string }) | undefined {
    this.conversation = JSON.stringify(messages);
    for (const { tool_call_id: id = '', content } of messages) {
      const at = this.ids.indexOf(id);
      if (at >= 0)
        this.results[at] ??= typeof content === 'string' ? content : content.map(({ text }) => text).join('\n');
    }
    const step = this.steps[this.ids.length];
    if (!step) return undefined;
    const id = `call_${++serial}_`;
    this.ids.push(id);
    return { ...(typeof step === 'function' ? step(this.results) : step), id };
  }
}
