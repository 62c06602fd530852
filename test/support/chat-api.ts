// A stand-in on loopback for the three APIs that hosts speak: Chat Completions, Anthropic's Messages and OpenAI's
// Responses. It makes the scripted tool calls, and keeps what comes back. In the last two, every reply starts by thinking.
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

type Made = ChatCall & { readonly id: string };

let serial = 0;
const event = (type: string, data: object = {}): string => `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}`;

function completion(calls: readonly Made[], tokens: number): string[] {
  const made = calls.map(({ id, tool: name, input }, index) => ({
    index,
    id,
    type: 'function',
    function: { name, arguments: JSON.stringify(input) },
  }));
  const delta = calls.length > 0 ? { tool_calls: made } : { content: 'Done.' };
  const usage = { prompt_tokens: tokens, completion_tokens: 1, total_tokens: tokens + 1 };
  const chunks = [
    { choices: [{ index: 0, delta: { role: 'assistant', ...delta } }] },
    { choices: [{ index: 0, delta: {}, finish_reason: calls.length > 0 ? 'tool_calls' : 'stop' }], usage },
  ].map((chunk) => JSON.stringify({ id: 'reply', object: 'chat.completion.chunk', created: 0, model: 'x', ...chunk }));
  return [...chunks, '[DONE]'].map((data) => `data: ${data}`);
}

function message(calls: readonly Made[], tokens: number): string[] {
  const usage = { input_tokens: tokens, output_tokens: 1 };
  const thought = [
    { type: 'thinking_delta', thinking: 'Hm.' },
    { type: 'signature_delta', signature: `SIGNED_${++serial}` },
  ];
  const made = calls.map(({ id, tool: name, input }) => [
    { type: 'tool_use', id, name, input: {} },
    { type: 'input_json_delta', partial_json: JSON.stringify(input) },
  ]);
  const said = [
    { type: 'text', text: '' },
    { type: 'text_delta', text: 'Done.' },
  ];
  const blocks = [[{ type: 'thinking', thinking: '' }, ...thought], ...(calls.length > 0 ? made : [said])];
  return [
    event('message_start', {
      message: { id: `msg_${serial}`, type: 'message', role: 'assistant', content: [], usage },
    }),
    ...blocks.flatMap(([content_block, ...deltas], index) => [
      event('content_block_start', { index, content_block }),
      ...deltas.map((delta) => event('content_block_delta', { index, delta })),
      event('content_block_stop', { index }),
    ]),
    event('message_delta', { delta: { stop_reason: calls.length > 0 ? 'tool_use' : 'end_turn' }, usage }),
    event('message_stop'),
  ];
}

function response(calls: readonly Made[], tokens: number): string[] {
  const thought = { type: 'reasoning', id: `rs_${++serial}`, summary: [], encrypted_content: `SIGNED_${serial}` };
  const made = calls.map(({ id, tool: name, input }) => ({
    type: 'function_call',
    id: `fc_${id}1`,
    call_id: id,
    name,
    arguments: JSON.stringify(input),
    status: 'completed',
  }));
  const content = [{ type: 'output_text', text: 'Done.', annotations: [] }];
  const said = { type: 'message', id: `msg_${serial}`, role: 'assistant', phase: 'final_answer', content };
  const output = [thought, ...(calls.length > 0 ? made : [said])];
  const whole = { id: `resp_${serial}`, created_at: 0, model: 'x', status: 'completed', output };
  return [
    event('response.created', { response: whole }),
    ...output.flatMap((item, output_index) => [
      event('response.output_item.added', { output_index, item }),
      ...(item === said
        ? [event('response.output_text.delta', { output_index, item_id: item.id, delta: 'Done.' })]
        : []),
      event('response.output_item.done', { output_index, item }),
    ]),
    event('response.completed', { response: { ...whole, usage: { input_tokens: tokens, output_tokens: 1 } } }),
  ];
}

const STREAMS = { completions: completion, messages: message, responses: response };
export type Protocol = keyof typeof STREAMS;

/** The results in the messages of any of the three, by the id of the call. */
export function resultsIn(messages): Map<string, string> {
  const textOf = (content) => (typeof content === 'string' ? content : content.map(({ text }) => text).join('\n'));
  return new Map(
    messages
      .flatMap((each) => [each, ...(Array.isArray(each.content) ? each.content : [])])
      .flatMap(({ tool_call_id, tool_use_id, call_id, content, output }) => {
        const id = tool_call_id ?? tool_use_id ?? (output === undefined ? undefined : call_id);
        return id ? [[id, textOf(output ?? content)]] : [];
      }),
  );
}

export class ChatApi extends LoopbackApi {
  /** What the model was sent for each call. A compaction can take a result away before it is ever sent. */
  readonly results: string[] = [];
  /** The messages of each turn's request, and of each request that the host makes for a title or a summary. */
  readonly requests: object[][] = [];
  readonly ownRequests: object[][] = [];
  private readonly ids: string[] = [];
  private readonly steps: ChatStep[];
  private readonly contextTokens: number;
  protected readonly server = createServer(async (request, answer) => {
    const stream = STREAMS[/\w*(?=\?|$)/.exec(request.url)[0]];
    if (!stream) return answer.writeHead(404).end('{}');
    const { tools, input, messages = input } = await json(request);
    (tools?.length ? this.requests : this.ownRequests).push(messages);
    const calls = tools?.length ? this.turn(messages) : [];
    const events = stream(calls, calls[0]?.contextTokens ?? this.contextTokens);
    answer.writeHead(200, { 'content-type': 'text/event-stream' }).end(`${events.join('\n\n')}\n\n`);
  });

  constructor(steps: readonly ChatStep[], contextTokens = 1000) {
    super();
    this.steps = [...steps];
    this.contextTokens = contextTokens;
  }

  get isFinished(): boolean {
    return this.steps.length === 0;
  }

  private turn(messages: object[]): Made[] {
    for (const [id, text] of resultsIn(messages))
      if (this.ids.includes(id)) this.results[this.ids.indexOf(id)] ??= text;
    const step = this.steps.shift() ?? [];
    const calls = [typeof step === 'function' ? step(this.results) : step].flat();
    const made = calls.map((call) => ({ ...call, id: `call_${++serial}` }));
    this.ids.push(...made.map(({ id }) => id));
    return made;
  }
}
