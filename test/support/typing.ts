// Types lines into the real Claude Code, whose model is a stand-in on loopback that only reports the usage it is given.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { createInterface } from 'node:readline';
import { claudeBinary, hostEnvironment, WITH_MODULE } from './claude.ts';
import { scratch } from './scratch.ts';

export interface Answer {
  readonly text: string;
  /** What the session has cost so far, by the host's own count. */
  readonly dollars: number;
  readonly milliseconds: number;
}

export type Type = (line: string, usage?: object) => Promise<Answer>;

/** Runs `script` in one session, and ends it. */
export async function typing<Result>(
  { home = scratch(), args = [] as readonly string[], env = {} },
  script: (type: Type) => Promise<Result>,
): Promise<Result> {
  let usage = {};
  const server = createServer((request, response) => {
    if (!request.url?.startsWith('/v1/messages')) return void response.writeHead(404).end('{}');
    const message = { id: `msg_${Math.random()}`, type: 'message', role: 'assistant', model: 'scripted', content: [] };
    const events = {
      message_start: { message: { ...message, usage } },
      content_block_start: { index: 0, content_block: { type: 'text', text: '' } },
      content_block_delta: { index: 0, delta: { type: 'text_delta', text: 'Done.' } },
      content_block_stop: { index: 0 },
      message_delta: { delta: { stop_reason: 'end_turn' }, usage },
      message_stop: {},
    };
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    for (const [type, data] of Object.entries(events))
      response.write(`event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`);
    response.end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const ANTHROPIC_BASE_URL = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const formats = ['--input-format', 'stream-json', '--output-format', 'stream-json', '--verbose'];
  const child = spawn(claudeBinary(WITH_MODULE), ['-p', ...formats, '--permission-mode', 'acceptEdits', ...args], {
    cwd: scratch(),
    env: { ...hostEnvironment(home), ANTHROPIC_BASE_URL, ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 300_000,
  });
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  try {
    return await script(async (content, used = { input_tokens: 1, output_tokens: 1 }) => {
      usage = used;
      const started = performance.now();
      child.stdin.write(`${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`);
      for (let line = await lines.next(); !line.done; line = await lines.next()) {
        const { type, result, total_cost_usd } = JSON.parse(line.value);
        if (type === 'result')
          return { text: result, dollars: total_cost_usd, milliseconds: performance.now() - started };
      }
      throw new Error('Claude Code ended before it answered');
    });
  } finally {
    child.stdin.end();
    await closed;
    server.close().closeAllConnections();
  }
}
