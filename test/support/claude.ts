// Runs the real Claude Code against the scripted API, with a scratch home, a dummy key and nothing of our environment.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { text } from 'node:stream/consumers';
import { type Request, ScriptedApi, type ToolCall, type ToolResult } from './api.ts';
import { installed } from './npm.ts';
import { scratch } from './scratch.ts';

export const WITH_MODULE = '2.1.358';
export const MODULE_GATED_OFF = '2.1.330';
export const WITHOUT_MODULES = '2.1.287';

/** Downloads a release from npm the first time. */
export function claudeBinary(version: string): string {
  const name = `@anthropic-ai/claude-code-${process.platform}-${process.arch}`;
  return join(installed(name, version, join(tmpdir(), 'context-broker-hosts', version)), 'claude');
}

/** With these arguments it has no terminal UI, and reads and prints lines of JSON. */
export const HEADLESS = [
  '-p',
  '--input-format',
  'stream-json',
  '--output-format',
  'stream-json',
  '--verbose',
  '--permission-mode',
  'acceptEdits',
];

export const userLine = (content: unknown): string =>
  `${JSON.stringify({ type: 'user', message: { role: 'user', content } })}\n`;

export function hostEnvironment(home: string): Record<string, string | undefined> {
  return {
    PATH: process.env.PATH,
    HOME: home,
    ANTHROPIC_API_KEY: 'dummy',
    CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: '1',
    DISABLE_AUTOUPDATER: '1',
  };
}

/**
 * A tool call, several in one turn, a subagent with calls of its own, a slash command that the person types, or a function
 * that runs just before the call that it returns.
 */
export type Step =
  | ToolCall
  | readonly ToolCall[]
  | { readonly subagent: readonly ToolCall[]; readonly type?: string }
  | string
  | ((results: readonly ToolResult[]) => ToolCall | Promise<ToolCall>);

export interface Options {
  readonly version: string;
  readonly cwd: string;
  readonly steps: readonly Step[];
  readonly prompt?: string;
  /** The size of the context that each reply reports. */
  readonly contextTokens?: number;
  readonly home?: string;
  readonly args?: readonly string[];
  readonly env?: Record<string, string>;
}

export interface Outcome {
  /** One for each call, a subagent's own call included. */
  readonly results: ToolResult[];
  readonly requests: Request[];
  readonly arrivals: number[];
  /** What each slash command printed. */
  readonly printed: string[];
  readonly sessionId: string;
  readonly stderr: string;
  readonly home: string;
}

const SUBAGENT = 'You are the scripted subagent.';

export async function session({ version, cwd, home = scratch(), args = [], env, ...rest }: Options): Promise<Outcome> {
  const steps = [...rest.steps];
  let subagentCalls: ToolCall[] = [];
  let isTyping = false;
  const api: ScriptedApi = new ScriptedApi(async (said) => {
    if (said.includes(SUBAGENT)) return subagentCalls.splice(0, 1);
    const step = steps[0];
    if (isTyping || step === undefined || typeof step === 'string') return [];
    steps.shift();
    if (typeof step === 'function') return [await step(api.results)];
    if (!('subagent' in step)) return [step].flat();
    subagentCalls = [...step.subagent];
    return [
      {
        tool: 'Agent',
        input: { description: 'Read', prompt: SUBAGENT, subagent_type: step.type, run_in_background: false },
      },
    ];
  }, rest.contextTokens);
  const child = spawn(claudeBinary(version), [...HEADLESS, ...args], {
    cwd,
    env: { ...hostEnvironment(home), ANTHROPIC_BASE_URL: await api.listen(), ...env },
    timeout: 300_000,
  });
  const type = (): void => {
    isTyping = typeof steps[0] === 'string';
    child.stdin.write(userLine(isTyping ? steps.shift() : (rest.prompt ?? 'Go on.')));
  };
  const ended = Promise.all([text(child.stderr), once(child, 'close')]);
  const printed: string[] = [];
  let sessionId = '';
  type();
  for await (const line of createInterface(child.stdout)) {
    const row = JSON.parse(line);
    if (row.type !== 'result') continue;
    sessionId = row.session_id;
    if (isTyping) printed.push(row.result);
    if (steps.length > 0) type();
    else child.stdin.end();
  }
  const [stderr, [status]] = await ended;
  api.close();
  if (status !== 0 || steps.length > 0) throw new Error(`Claude Code ended with ${status}: ${stderr}`);
  return { results: api.results, requests: api.requests, arrivals: api.arrivals, printed, sessionId, stderr, home };
}
