// Runs the real OpenCode, pi and Copilot CLI against the scripted API, with a scratch home and a dummy key.
// HOST_TOOLS names a folder with `rg` and a `node` of 22.19 or later, if the PATH has none.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { ChatApi, type ChatCall, type ChatStep, type Protocol } from './chat-api.ts';
import { installed } from './npm.ts';
import { put, ROOT, scratch } from './scratch.ts';

const PLATFORM = `${process.platform}-${process.arch}`;
const CACHE = join(tmpdir(), 'context-broker-hosts');
const PATH_WITH_TOOLS = [process.env.HOST_TOOLS, process.env.PATH].filter(Boolean).join(delimiter);

interface Setup {
  readonly home: string;
  readonly url: string;
  readonly model: string;
  readonly protocol: Protocol;
  readonly plugins: readonly string[];
}

export interface Agent {
  readonly id: string;
  readonly package: string;
  readonly version: string;
  /** Its program, inside the package. */
  readonly program: string;
  /** Writes its settings under the home, and returns its environment. */
  prepare(setup: Setup): Record<string, string>;
  /** The command line of one headless session. */
  headless(setup: Setup): string[];
  read(path: string): ChatCall;
  range(path: string, first: number, last: number): ChatCall;
  edit(path: string, replaced: string, text: string): ChatCall;
  /** A call that replaces all of a file with the line `new`. */
  overwrite(path: string): ChatCall;
}

export const bash = (command: string): ChatCall => ({ tool: 'bash', input: { command, description: 'Run it' } });

export const OPENCODE: Agent = {
  id: 'opencode',
  package: `opencode-${PLATFORM}`,
  version: '1.19.5',
  program: 'bin/opencode',
  prepare({ home, url, model, protocol, plugins }) {
    // With any plugin, it first installs its own SDK from npm, unless that looks done.
    const dependencies = { '@opencode-ai/plugin': this.version };
    put(join(home, '.config/opencode'), {
      'package.json': { dependencies },
      'package-lock.json': { packages: { '': { dependencies } } },
      'node_modules/.keep': '',
    });
    const scripted = {
      npm: `@ai-sdk/${{ completions: 'openai-compatible', messages: 'anthropic', responses: 'openai' }[protocol]}`,
      options: { baseURL: `${url}/v1`, apiKey: 'dummy' },
      models: { [model]: { limit: { context: 200_000, output: 8000 }, reasoning: protocol !== 'completions' } },
    };
    const off = ['AUTOUPDATE', 'MODELS_FETCH', 'LSP_DOWNLOAD', 'DEFAULT_PLUGINS'];
    return {
      ...Object.fromEntries(off.map((name) => [`OPENCODE_DISABLE_${name}`, '1'])),
      OPENCODE_CONFIG_CONTENT: JSON.stringify({ share: 'disabled', provider: { scripted }, plugin: plugins }),
      PATH: PATH_WITH_TOOLS,
      npm_config_registry: url,
    };
  },
  headless: ({ model }) => ['run', '--model', `scripted/${model}`, 'Go on.'],
  read: (filePath) => ({ tool: 'read', input: { filePath } }),
  range: (filePath, first, last) => ({ tool: 'read', input: { filePath, offset: first, limit: last - first + 1 } }),
  edit: (filePath, oldString, newString) => ({ tool: 'edit', input: { filePath, oldString, newString } }),
  overwrite: (filePath) => ({ tool: 'write', input: { filePath, content: 'new\n' } }),
};

export const PI: Agent = {
  id: 'pi',
  package: '@earendil-works/pi-coding-agent',
  version: '1.10.0',
  program: 'dist/bundle/cli.js',
  prepare({ home, url, model, protocol }) {
    const models = [{ id: model, contextWindow: 200_000, reasoning: protocol !== 'completions' }];
    const [api, baseUrl] = protocol === 'messages' ? ['anthropic-messages', url] : [`openai-${protocol}`, `${url}/v1`];
    const scripted = { baseUrl, api, apiKey: 'dummy', models };
    put(home, { '.pi/agent/models.json': { providers: { scripted } } });
    return { PI_OFFLINE: '1', PI_TELEMETRY: '0', PATH: PATH_WITH_TOOLS };
  },
  headless: ({ model, plugins }) => [
    ...plugins.flatMap((path) => ['-e', path]),
    ...['--tools', 'read,bash,edit,write,grep,codemode', '--model', `scripted/${model}`, '--print', 'Go on.'],
  ],
  read: (path) => ({ tool: 'read', input: { path } }),
  range: (path, first, last) => ({ tool: 'read', input: { path, offset: first, limit: last - first + 1 } }),
  edit: (path, oldText, newText) => ({ tool: 'edit', input: { path, edits: [{ oldText, newText }] } }),
  overwrite: (path) => ({ tool: 'write', input: { path, content: 'new\n' } }),
};

export const COPILOT: Agent = {
  id: 'copilot',
  package: `@github/copilot-${PLATFORM}`,
  version: '1.0.102',
  program: 'copilot',
  prepare: ({ url, model }) => ({
    COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
    COPILOT_PROVIDER_API_KEY: 'dummy',
    COPILOT_PROVIDER_MAX_PROMPT_TOKENS: '200000',
    COPILOT_MODEL: model,
    COPILOT_OFFLINE: 'true',
    COPILOT_AUTO_UPDATE: 'false',
    // It unpacks itself here, which takes seconds, so all runs share the place.
    COPILOT_CACHE_HOME: join(CACHE, 'copilot-unpacked'),
  }),
  headless: ({ plugins }) => [
    ...plugins.flatMap((path) => ['--plugin-dir', path]),
    ...['--allow-all-tools', '--prompt', 'Go on.'],
  ],
  read: (path) => ({ tool: 'view', input: { path } }),
  range: (path, first, last) => ({ tool: 'view', input: { path, view_range: [first, last] } }),
  edit: (path, old_str, new_str) => ({ tool: 'edit', input: { path, old_str, new_str } }),
  overwrite: (path) => bash(`echo new > ${path}`),
};

export const AGENTS = [OPENCODE, PI, COPILOT];

/** Downloads the release from npm the first time. */
export function programOf({ id, package: name, version, program }: Agent): string {
  return join(installed(name, version, join(CACHE, `${id}-${version}`)), program);
}

export interface Options {
  readonly cwd: string;
  readonly steps?: readonly ChatStep[];
  readonly home?: string;
  readonly model?: string;
  /** Copilot is run with Chat Completions only. */
  readonly protocol?: Protocol;
  /** The size of the context that each reply reports. */
  readonly contextTokens?: number;
  /** The folders that it loads, in order. */
  readonly plugins?: readonly string[];
  readonly args?: readonly string[];
  readonly env?: Record<string, string>;
}

export interface Outcome extends Pick<ChatApi, 'results' | 'requests' | 'ownRequests'> {
  readonly home: string;
}

async function run(agent: Agent, argsFor: (setup: Setup) => readonly string[], options: Options): Promise<Outcome> {
  const {
    cwd,
    steps = [],
    home = scratch(),
    model = 'scripted',
    protocol = 'completions',
    plugins = [ROOT],
    env,
  } = options;
  const program = programOf(agent);
  const api = new ChatApi(steps, options.contextTokens);
  const setup = { home, url: await api.listen(), model, protocol, plugins };
  const [file, ...args] = [...(program.endsWith('.js') ? ['node'] : []), program, ...argsFor(setup)];
  // With a temporary folder of its own, the home is not one of the places that a host reads unasked.
  const base = { PATH: process.env.PATH, HOME: home, TMPDIR: scratch(), DO_NOT_TRACK: '1' };
  const child = spawn(file, args, {
    cwd,
    env: { ...base, ...agent.prepare(setup), ...env },
    stdio: ['ignore', 'pipe', 'pipe'],
    timeout: 120_000,
    killSignal: 'SIGKILL',
  });
  // A child that it leaves behind would keep the pipes open.
  child.on('exit', () => setTimeout(() => child.stdio.map((pipe) => pipe?.destroy()), 2000).unref());
  const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
  const [stdout, stderr, [status]] = await ended.finally(() => api.close());
  if (status !== 0 || !api.isFinished)
    throw new Error(`${agent.id} ended with ${status}: ${(stdout + stderr).slice(-2000)}`);
  return { results: api.results, requests: api.requests, ownRequests: api.ownRequests, home };
}

export function session(agent: Agent, options: Options): Promise<Outcome> {
  return run(agent, (setup) => [...agent.headless(setup), ...(options.args ?? [])], options);
}

/** One of its other commands, such as that which installs a plugin. */
export function command(agent: Agent, args: readonly string[], options: Options): Promise<Outcome> {
  return run(agent, () => args, { ...options, plugins: [] });
}
