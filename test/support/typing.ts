// Types lines into the real Claude Code, whose model is a stand-in on loopback that only reports the usage it is given.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { ScriptedApi } from './api.ts';
import { claudeBinary, HEADLESS, hostEnvironment, userLine, WITH_MODULE } from './claude.ts';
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
  const api = new ScriptedApi(() => []);
  const child = spawn(claudeBinary(WITH_MODULE), [...HEADLESS, ...args], {
    cwd: scratch(),
    env: { ...hostEnvironment(home), ANTHROPIC_BASE_URL: await api.listen(), ...env },
    stdio: ['pipe', 'pipe', 'inherit'],
    timeout: 300_000,
  });
  const closed = once(child, 'close');
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  try {
    return await script(async (content, used = { input_tokens: 1, output_tokens: 1 }) => {
      api.usage = used;
      const started = performance.now();
      child.stdin.write(userLine(content));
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
    api.close();
  }
}
