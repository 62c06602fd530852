// Stand-ins for OpenCode, pi and Copilot CLI, for unit tests. Each keeps a session in its host's own form, and calls
// our adapter as that host does. test/hosts/ holds the adapters against the real CLIs.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { answer } from '../../src/hosts/copilot/hook.ts';
import opencode from '../../src/hosts/opencode/main.ts';
import register from '../../src/hosts/pi/main.ts';
import { TRIM_KEY } from '../../src/hosts/shared/stubs.ts';
import { asJsonLines } from '../../src/text/json-lines.ts';
import { program, put, scratch } from './scratch.ts';

const home = scratch();
Object.assign(process.env, {
  XDG_CACHE_HOME: join(home, 'cache'),
  XDG_DATA_HOME: join(home, 'data'),
  COPILOT_HOME: join(home, 'copilot'),
  PI_CODING_AGENT_DIR: put(join(home, 'pi'), { 'settings.json': { packages: ['npm:context-broker'] } }),
  CB_MIN_LINES: '350',
});

export const TEXT = program(20);
export const THOUGHT = 'Let me think.';
let serial = 0;
const newId = () => `id${++serial}`;

/** A call is `{ tool, input, output }`, with `run` for what it does to the disk and `more` for the rest of its result. */
abstract class StandIn {
  id = newId();
  /** The stored session. To cut it short is an undo. */
  entries = [];
  readonly notes = [];
  /** What the next replies say of themselves: their model, the context's size, and how long ago they were made. */
  model = 'claude-sonnet-4-5';
  tokens = 1000;
  age = 0;
  readonly cwd = scratch({ 'a.ts': TEXT });

  /** Returns what the model gets for each call. */
  async turn(...given) {
    const calls = given.map((call) => ({ id: newId(), ...call }));
    await this.reply(calls);
    const results = [];
    for (const call of calls) {
      const reason = await this.before(call);
      if (!reason) call.run?.();
      results.push(reason ?? (await this.after(call)));
      this.store(call, results.at(-1), reason !== undefined);
    }
    return results;
  }

  textOf(path) {
    return readFileSync(join(this.cwd, path), 'utf8');
  }

  bash(command, output = '', run = undefined) {
    return { tool: 'bash', input: { command }, output, run };
  }

  overwrite(path = 'a.ts') {
    return this.bash(`echo new > ${path}`);
  }
}

export class Pi extends StandIn {
  readonly handlers = {};
  readonly session = {
    cwd: this.cwd,
    ui: { notify: (note) => this.notes.push(note) },
    getContextUsage: () => ({ tokens: this.tokens }),
    sessionManager: {
      getSessionId: () => this.id,
      getBranch: () => this.entries,
      buildSessionProjection: () => ({ messages: this.messages() }),
    },
  };

  async start({ hasOtherPlugin = false } = {}) {
    if (hasOtherPlugin) put(this.cwd, { '.pi/extensions/mask.js': '' });
    register({
      on: (name, handler) => Object.assign(this.handlers, { [name]: handler }),
      appendEntry: (customType, data) => this.entries.push({ type: 'custom', customType, data }),
      getActiveTools: () => ['read'],
    });
    await this.emit('session_start');
    return this;
  }

  emit(name, event = {}) {
    return this.handlers[name](event, { ...this.session, model: { id: this.model, provider: 'p' } });
  }

  messages() {
    const start = this.entries.findLastIndex(({ type }) => type === 'compaction') + 1;
    return structuredClone(this.entries.slice(start).flatMap(({ message }) => message ?? []));
  }

  add(message) {
    this.entries.push({ type: 'message', message });
  }

  reply(calls) {
    const content = calls.map(({ id, tool: name, input }) => ({ type: 'toolCall', id, name, arguments: input }));
    const about = { provider: 'p', model: this.model, usage: {}, timestamp: Date.now() - this.age + ++serial / 1e3 };
    this.add({ role: 'assistant', content: [{ type: 'thinking', thinking: THOUGHT }, ...content], ...about });
  }

  prompt() {
    this.add({ role: 'user' });
    return this.request();
  }

  /** What the next request sends, as JSON. */
  async request() {
    return JSON.stringify((await this.emit('context_with_system', { messages: this.messages() })).messages);
  }

  async before({ id: toolCallId, tool: toolName, input }) {
    return (await this.emit('tool_call', { toolCallId, toolName, input }))?.reason;
  }

  async after({ id: toolCallId, tool: toolName, input, output: text, more }) {
    const event = { toolCallId, toolName, input, content: [{ type: 'text', text }], isError: false, ...more };
    return ((await this.emit('tool_result', event)) ?? event).content[0].text;
  }

  store({ id, more }, text) {
    this.add({ role: 'toolResult', toolCallId: id, content: [{ type: 'text', text }], ...more });
  }

  compact() {
    this.entries.push({ type: 'compaction' });
  }

  read(path = 'a.ts') {
    return { tool: 'read', input: { path }, output: this.textOf(path) };
  }

  /** A run that is past the cap, whose whole output is in the file at `path`. */
  cutRun(path, shown) {
    return {
      ...this.bash('make', shown),
      more: { details: { fullOutputPath: path, truncation: { truncated: true } } },
    };
  }
}

export class OpenCode extends StandIn {
  hooks;

  async start({ hasOtherPlugin = false } = {}) {
    const client = {
      session: { messages: async () => ({ data: structuredClone(this.entries) }) },
      config: { providers: async () => ({}) },
      tui: { showToast: ({ body }) => this.notes.push(body.message) },
    };
    this.hooks = await opencode.server({ directory: this.cwd, client });
    await this.hooks.config({ plugin_origins: hasOtherPlugin ? ['us', 'other'] : ['us'] });
    return this;
  }

  add(info, parts = []) {
    this.entries.push({ info: { id: newId(), sessionID: this.id, ...info }, parts });
    return this.entries.at(-1).info.id;
  }

  /** A call is stored only once it has ended, which is the latest that OpenCode does it. */
  reply() {
    const tokens = { input: this.tokens, cache: { read: 0, write: 0 } };
    const about = { providerID: 'p', modelID: this.model, tokens, time: { completed: Date.now() - this.age } };
    this.add({ role: 'assistant', ...about }, [{ type: 'reasoning', text: THOUGHT }]);
  }

  async prompt() {
    const [message, parts] = [{ model: { providerID: 'p', modelID: this.model } }, [{ type: 'text' }]];
    await this.hooks['chat.message']({ sessionID: this.id }, { message, parts });
    this.add({ role: 'user' }, parts);
    return this.request();
  }

  async request() {
    const messages = structuredClone(this.entries);
    await this.hooks['experimental.chat.messages.transform']({}, { messages });
    return JSON.stringify(messages, (key, value) => (key === TRIM_KEY ? undefined : value));
  }

  before({ id: callID, tool, input: args }) {
    const held = this.hooks['tool.execute.before']({ tool, sessionID: this.id, callID }, { args });
    return held.catch(({ message }) => message);
  }

  async after({ id: callID, tool, input: args, output, more }) {
    const result = { output, metadata: { exit: 0 }, ...more };
    await this.hooks['tool.execute.after']({ tool, sessionID: this.id, callID, args }, result);
    return result.output;
  }

  store({ id: callID, tool, input, more }, text, isError) {
    const state = { input, time: {}, [isError ? 'error' : 'output']: text, ...more };
    this.entries.at(-1).parts.push({ type: 'tool', tool, callID, state });
  }

  compact(tail_start_id = undefined) {
    const parentID = this.add({ role: 'user' }, [{ type: 'compaction', tail_start_id }]);
    this.add({ role: 'assistant', parentID, summary: true, finish: 'stop', time: { completed: 1 } });
  }

  read(filePath = 'a.ts') {
    const lines = this.textOf(filePath).trimEnd().split('\n');
    const numbered = lines.map((line, i) => `${i + 1}: ${line}\n`).join('');
    const output = `<type>file</type>\n<content>\n${numbered}\n(End of file - total ${lines.length} lines)\n</content>`;
    return { tool: 'read', input: { filePath }, output };
  }

  cutRun(outputPath, shown) {
    return { ...this.bash('make', shown), more: { metadata: { exit: 0, outputPath } } };
  }
}

export class Copilot extends StandIn {
  private timestamp = 0;

  async start({ hasOtherPlugin = false } = {}) {
    if (hasOtherPlugin) put(this.cwd, { '.github/hooks/mask.json': { hooks: { postToolUse: [] } } });
    return this;
  }

  add(type, data = {}) {
    this.entries.push({ type, data, id: newId(), timestamp: '' });
  }

  emit(event, { tool: toolName, input: toolArgs }, toolResult = undefined) {
    put(process.env.COPILOT_HOME, { [`session-state/${this.id}/events.jsonl`]: asJsonLines(this.entries) });
    const { id: sessionId, cwd, timestamp } = this;
    return answer(event, { sessionId, cwd, timestamp, toolName, toolArgs, toolResult });
  }

  reply() {
    this.timestamp++;
    this.add('assistant.turn_start');
  }

  async before(call) {
    return (await this.emit('preToolUse', call))?.permissionDecisionReason;
  }

  async after(call) {
    const status = call.tool === 'bash' && !call.isRunning ? '\n<shellId: 0 completed with exit code 0>' : '';
    const result = { resultType: 'success', textResultForLlm: call.output + status };
    return ((await this.emit('postToolUse', call, result))?.modifiedResult ?? result).textResultForLlm;
  }

  store(_, content) {
    this.add('tool.execution_complete', { result: { content } });
  }

  compact() {
    this.timestamp++;
    return this.emit('preCompact', {});
  }

  read(path = 'a.ts') {
    return { tool: 'view', input: { path }, output: this.textOf(path) };
  }

  cutRun(path) {
    return this.bash('make', `Output too large to read at once (50 KB). Saved to: ${path}\n\nPreview:\ntest`);
  }
}
