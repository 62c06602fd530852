// A fake of Claude Code's `$`, on a scratch folder, with the module registered against it. It raises events in the order
// that the real host does, which the end-to-end tests hold it to.
import {
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  statSync,
  unlinkSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { register } from '../../src/hosts/claude/module/main.ts';
import { ROOT, scratch } from './scratch.ts';

Uint8Array.fromBase64 ??= (text) => Buffer.from(text, 'base64');
Uint8Array.prototype.toBase64 ??= function () {
  return Buffer.from(this).toString('base64');
};

/** The module reads its folders once in a process, so all its sessions share them. */
export const HOME = scratch();
let serial = 0;

const entryOf = (stats) => ({ kind: stats.isFile() ? 'file' : 'dir', size: stats.size, mtimeMs: stats.mtimeMs });

const FILES = {
  async stat(path) {
    const stats = statSync(path, { throwIfNoEntry: false });
    if (!stats) throw new Error(`stat ${path} failed: ENOENT`);
    return { ...entryOf(stats), realPath: realpathSync(path) };
  },
  read: async (path, range) =>
    range
      ? { base64: readFileSync(path).toString('base64', range.offset, range.offset + range.length) }
      : readFileSync(path, 'utf8'),
  async write(path, content) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, content.base64 === undefined ? content : Buffer.from(content.base64, 'base64'));
  },
  list: async (folder) => readdirSync(folder).map((name) => ({ name, ...entryOf(statSync(join(folder, name))) })),
  rename: async (from, to) => renameSync(from, to),
  remove: async (path) => unlinkSync(path),
};

const matches = (pattern, value) =>
  Object.entries(pattern).every(([key, wanted]) => {
    if (wanted instanceof RegExp) return wanted.test(value[key]);
    if (Array.isArray(wanted)) return wanted.includes(value[key]);
    return typeof wanted === 'object' ? matches(wanted, value[key]) : wanted === value[key];
  });

const numbered = (content, first = 1) =>
  content
    .split('\n')
    .map((line, i) => `${first + i}\t${line}`)
    .join('\n');

/** What Read gives for a file, of which it shows at most `page` lines. */
export function readOutcome(path, page = Infinity) {
  const lines = readFileSync(path, 'utf8').split('\n');
  const content = lines.slice(0, page).join('\n');
  const file = { content, startLine: 1, numLines: Math.min(page, lines.length), totalLines: lines.length };
  return { text: numbered(content), result: { type: 'text', file } };
}

function apiMessagesOf(rows) {
  const messages = [];
  for (const { role, text, toolUses, toolResults = [], blocks = [] } of rows) {
    if (messages.at(-1)?.role !== role) messages.push({ role, content: [] });
    messages
      .at(-1)
      .content.push(
        ...toolUses.map(({ tool_use_id: id, tool: name, input }) => ({ type: 'tool_use', id, name, input })),
        ...toolResults.map(({ tool_use_id, text: content }) => ({ type: 'tool_result', tool_use_id, content })),
        ...(text ? [{ type: 'text', text }] : []),
        ...blocks,
      );
  }
  return messages;
}

/** `host` holds all that a test may set or look at. A row's `blocks` are what only the model sees of it. */
export async function fakeClaude(files = {}, variables = {}, registerModule = register) {
  const [cwd, id] = [scratch(files), `session-${++serial}`];
  const host = {
    cwd,
    env: { HOME, ...variables },
    rows: [],
    model: 'claude-opus-5-6',
    usage: { context: { tokens: 30_000, window: 1_000_000 } },
    breakdown: {
      categories: [{ id: 'system_prompt', tokens: 20_000 }],
      autoCompactThreshold: 367_000,
      isAutoCompactEnabled: true,
    },
    settings: {},
    transcriptPath: join(HOME, `${id}.jsonl`),
    /** The user's PostToolUse hook. */
    mask: (text) => text,
    answers: [],
    questions: [],
    logged: [],
  };
  const element = (type) => (props) => ({ type, ...props });
  const $ = {
    plugin: { root: ROOT },
    env: {
      get: async (name) => host.env[name],
      set: async (name, value) => void Object.assign(host.env, { [name]: value }),
    },
    clock: { sleep: async () => {} },
    session: {
      id: async () => id,
      root: async () => cwd,
      cwd: async () => cwd,
      model: async () => host.model,
      version: async () => ({ version: '2.1.358' }),
      info: async () => ({ transcriptPath: host.transcriptPath }),
      usage: async (options) => ({
        ...host.usage,
        context: { ...host.usage.context, breakdown: options && host.breakdown },
      }),
      messages: async (options) => (options ? apiMessagesOf(host.rows) : host.rows),
    },
    agent: { list: async () => [] },
    tool: { check: async () => ({ decision: 'allow' }) },
    settings: { read: async () => host.settings },
    fs: { ...FILES },
    ui: {
      resolve: () => ({ Box: element('Box'), Text: element('Text') }),
      log: (text) => host.logged.push(text),
      ask: async (question) =>
        (host.questions.push(question) && host.answers.shift()) || Promise.reject(new Error('dismissed')),
    },
    command: { register: async () => {} },
  };
  const handlers = [];
  registerModule((name, ...rest) => handlers.push({ name, handler: rest.pop(), pattern: rest[0] ?? {} }));
  function fire(name, event, core = async (passed) => passed, plugin = 'engine') {
    const found = handlers.find((each) => each.name === name && matches(each.pattern, event));
    return found ? found.handler($, event, Object.assign(core, { origin: { plugin } })) : core(event);
  }

  /** One call in a turn of its own. `run` is the tool. Returns what the model gets. */
  async function call({ tool, input }, run = () => ({ text: 'Done.' })) {
    const tool_use_id = `call-${++serial}`;
    host.rows.push({ role: 'assistant', text: '', toolUses: [{ tool_use_id, tool, input }] });
    const { deny, text, result } = await fire('tool.run', { tool, tool_use_id, ...input }, async () => run());
    const content =
      deny ??
      (text === undefined && tool === 'Read'
        ? numbered(host.mask(result.file.content))
        : host.mask(text ?? result.stdout));
    const row = await fire('session.append', {
      door: 'tool-result',
      message: { content: [{ type: 'tool_result', tool_use_id, content }] },
    });
    const [{ content: sent }] = row.message.content;
    host.rows.push({
      role: 'user',
      text: '',
      toolUses: [],
      toolResults: [{ tool_use_id, text: sent, isError: deny !== undefined }],
    });
    return sent;
  }

  /** A prompt, up to the point at which the host would look at its threshold. */
  async function submit(text, more = {}) {
    const store = () => fire('session.append', { door: 'prompt', message: { content: [{ type: 'text', text }] } });
    await fire('prompt.submit', { text, origin: { kind: 'composer' }, ...more }, store);
    host.rows.push({ role: 'user', text, toolUses: [] });
  }

  const compact = (more = {}) =>
    fire('session.compact', { trigger: 'auto', messages: host.rows, ...more }, async () => ({ isByModel: true }));

  await fire('session.start', {});
  return Object.assign(host, {
    $,
    fire,
    call,
    submit,
    compact,
    /** Returns whether the prompt brought a trim. */
    async prompt(text = 'Go on.', more = {}) {
      await submit(text, more);
      const threshold = (host.usage.context.window * Number(host.env.CLAUDE_AUTOCOMPACT_PCT_OVERRIDE)) / 100;
      const { messages } = host.usage.context.tokens >= threshold ? await compact() : {};
      host.rows = [...(messages ?? host.rows), { role: 'assistant', text: 'Done.', toolUses: [] }];
      return messages !== undefined;
    },
    slash: async (args) => (await fire('command.run', { command: 'cb', args })).text,
  });
}
