// A scripted model on loopback. Unlike the one in the tests, it says something before each call.
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';
import type { Request, ToolCall } from '../../test/support/api.ts';

export interface Turn {
  readonly words: string;
  readonly call?: ToolCall;
}

/** The size of a session that is under way, since the policy weighs it. */
const USAGE = { input_tokens: 65_000, output_tokens: 50 };

function eventsOf({ words, call }: Turn, id: number): { type: string }[] {
  const blocks: object[][] = [
    [
      { type: 'text', text: '' },
      { type: 'text_delta', text: words },
    ],
  ];
  if (call) {
    const delta = { type: 'input_json_delta', partial_json: JSON.stringify(call.input) };
    blocks.push([{ type: 'tool_use', id: `toolu_${id}`, name: call.tool, input: {} }, delta]);
  }
  const events = [
    {
      type: 'message_start',
      message: { id: `msg_${id}`, role: 'assistant', model: 'scripted', content: [], usage: USAGE },
    },
    ...blocks.flatMap(([content_block, delta], index) => [
      { type: 'content_block_start', index, content_block },
      { type: 'content_block_delta', index, delta },
      { type: 'content_block_stop', index },
    ]),
    { type: 'message_delta', delta: { stop_reason: call ? 'tool_use' : 'end_turn' }, usage: USAGE },
    { type: 'message_stop' },
  ];
  return events;
}

export async function withModel<Result>(
  turns: readonly Turn[],
  use: (url: string) => Promise<Result>,
): Promise<Result> {
  const left = [...turns];
  const server = createServer(async (request, response) => {
    const { tools } = (await json(request).catch(() => ({}))) as Request;
    const turn = tools?.length ? left.shift() : undefined;
    if (!turn) return response.writeHead(404).end('{}');
    const events = eventsOf(turn, left.length).map(
      (event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`,
    );
    return response.writeHead(200, { 'content-type': 'text/event-stream' }).end(events.join(''));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await use(`http://127.0.0.1:${(server.address() as AddressInfo).port}`);
  } finally {
    server.close().closeAllConnections();
  }
}
