// The rules of the trim in OpenCode and pi. test/hosts/trim.test.ts runs it in the real CLIs.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, rmSync, statSync, utimesSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { afterEach, describe, it } from 'node:test';
import { trimmed } from '../src/hosts/opencode/messages.ts';
import { cacheFacts, trimmed as trimmedInPi } from '../src/hosts/pi/messages.ts';
import { cacheOf } from '../src/hosts/shared/cache.ts';
import { stubberFor, TRIM_KEY } from '../src/hosts/shared/stubs.ts';
import { put, scratch } from './support/scratch.ts';
import { OpenCode, Pi, THOUGHT } from './support/stand-ins.ts';

const MINUTE = 60_000;
const ROWS = 'A row of the report.\n'.repeat(15_000);
const long = (word) => `${word} is in a long text.\n`.repeat(40);
const savedPathsIn = (request) =>
  Array.from(request.matchAll(/saved in (.*?\.txt)\]/g), ([, path]) => JSON.parse(`"${path}"`));
const isTrimmed = (request) => !request.includes('A row of');
const thoughtsIn = (request) => request.split(THOUGHT).length - 1;

const environment = { ...process.env };
afterEach(() => {
  for (const name of ['CB_TRIM', 'CB_DISABLE']) delete process.env[name];
  Object.assign(process.env, environment);
});

for (const Host of [OpenCode, Pi]) {
  /** A session that waits for a prompt. Its first turn has a long report and the calls that `more` gives. */
  async function longSession({ more = () => [], hasOtherPlugin = false, ...facts } = {}) {
    const host = Object.assign(await new Host().start({ hasOtherPlugin }), { tokens: 120_000, ...facts });
    await host.turn(host.bash('report', ROWS), ...more(host));
    await host.turn(host.bash('latest', long('RECENT')));
    await host.turn();
    return host;
  }

  describe(`a trim in ${Host.name}`, () => {
    it('drops the earlier thinking, keeps the later, and never moves its prefix', async () => {
      const host = await longSession();
      const first = await host.prompt();
      assert.deepEqual([isTrimmed(first), first.includes('RECENT'), thoughtsIn(first)], [true, true, 0]);
      assert.match(host.notes.join(), /^context-broker: trimmed about [\d,]+ tokens from 1 old call/);
      for (const calls of [[host.bash('ls')], []]) await host.turn(...calls);
      const later = await host.prompt();
      assert.ok(later.startsWith(first.slice(0, -1)));
      assert.equal(thoughtsIn(later), 2);
    });

    it("leaves the first one's stubs alone the second time", async () => {
      const host = await longSession();
      const [first] = savedPathsIn(await host.prompt());
      for (const calls of [[host.bash('again', ROWS)], [], []]) await host.turn(...calls);
      const request = await host.prompt();
      assert.deepEqual([savedPathsIn(request)[0], savedPathsIn(request).length, thoughtsIn(request)], [first, 3, 0]);
    });

    it('comes early only if the cache has lapsed or the model has changed', async () => {
      const trims = async (facts, model = undefined) => {
        const host = await longSession({ tokens: 90_000, ...facts });
        host.model = model ?? host.model;
        return isTrimmed(await host.prompt());
      };
      assert.equal(await trims({ age: 4 * MINUTE }), false);
      assert.equal(await trims({ age: 6 * MINUTE }), true);
      assert.equal(await trims({}, 'claude-opus-4-5'), true);
    });

    it('does not come inside a round of calls', async () => {
      const host = await longSession();
      assert.equal(isTrimmed(await host.request()), false);
      await host.turn(host.bash('ls'));
      assert.equal(isTrimmed(await host.prompt()), false);
    });

    it('keeps reports, plans, instructions, images, and calls that share an id', async () => {
      const image = { content: [{ type: 'text', text: long('IMAGE') }, { type: 'image' }], attachments: [{}] };
      const more = (host) => [
        ...['task', 'question', 'skill', 'todowrite'].map((tool) => ({ tool, input: {}, output: long(tool) })),
        { tool: 'write', input: { path: 'AGENTS.md', filePath: 'AGENTS.md', content: long('RULE') }, output: '' },
        { tool: 'screenshot', input: {}, output: long('IMAGE'), more: image },
        ...['ONE', 'TWO'].map((word) => ({ ...host.bash('ls', long(word)), id: 'same' })),
        ...(Host === Pi ? [] : [{ ...host.read(), more: { metadata: { loaded: ['sub/AGENTS.md'] } } }]),
      ];
      assert.equal(savedPathsIn(await (await longSession({ more })).prompt()).length, 1);
    });

    it('holds a write over a trimmed file once, and is undone with its prompt', async () => {
      const more = (host) => {
        put(host.cwd, { 'b.txt': long('FILE') });
        return [host.read('b.txt')];
      };
      const host = await longSession({ more });
      const [{ length }, whole] = [host.entries, await host.request()];
      await host.prompt();
      assert.match((await host.turn(host.overwrite('b.txt')))[0], /held, once.*trimmed from this conversation/);
      assert.doesNotMatch((await host.turn(host.overwrite('b.txt')))[0], /held/);
      host.entries.splice(length);
      assert.equal(await host.request(), whole);
      assert.doesNotMatch((await host.turn(host.overwrite('b.txt')))[0], /held/);
    });

    it('is not made with CB_TRIM=0, which keeps earlier ones, or with CB_DISABLE, which does not', async () => {
      const earlier = await longSession();
      await earlier.prompt();
      for (const [variables, isKept] of [
        [{ CB_TRIM: '0' }, true],
        [{ CB_TRIM: '1', CB_DISABLE: '1' }, false],
      ]) {
        Object.assign(process.env, variables);
        const host = await longSession();
        assert.deepEqual([isTrimmed(await host.prompt()), host.notes], [false, []]);
        assert.equal(isTrimmed(await earlier.request()), isKept);
      }
    });

    it('is not made beside another plugin, or if its texts cannot be saved', async () => {
      assert.equal(isTrimmed(await (await longSession({ hasOtherPlugin: true })).prompt()), false);
      const host = await longSession();
      process.env.XDG_DATA_HOME = process.env.XDG_CACHE_HOME = join(host.cwd, 'a.ts');
      assert.equal(isTrimmed(await host.prompt()), false);
      assert.ok(!JSON.stringify(host.entries).includes(TRIM_KEY));
    });

    it('keeps its texts for as long as they are used, but saves none beside another plugin', async () => {
      const host = await longSession();
      const request = await host.prompt();
      const [path] = savedPathsIn(request);
      utimesSync(path, 0, 0);
      await host.request();
      assert.ok(statSync(path).mtimeMs > Date.now() - MINUTE);
      rmSync(path);
      assert.deepEqual([await host.request(), readFileSync(path, 'utf8')], [request, ROWS]);
      await host.start({ hasOtherPlugin: true });
      assert.equal(await host.request(), request);
      rmSync(path);
      assert.deepEqual([isTrimmed(await host.request()), existsSync(path)], [false, false]);
    });
  });
}

describe('a stored trim', () => {
  it("guards each file of a patch, and one that a command printed in OpenCode's workdir", async () => {
    const host = Object.assign(await new OpenCode().start(), { tokens: 120_000 });
    put(host.cwd, { 'b.txt': long('B'), 'c.txt': long('C'), 'sub/d.txt': long('D') });
    const patchText = ['b', 'c'].map((name) => `*** Add File: ${name}.txt\n+${'x'.repeat(500)}\n`).join('');
    const printed = { tool: 'bash', input: { command: 'cat d.txt', workdir: 'sub' }, output: long('D') };
    await host.turn(host.bash('report', ROWS), { tool: 'apply_patch', input: { patchText }, output: '' }, printed);
    for (const step of ['turn', 'turn', 'prompt']) await host[step]();
    const overwrites = ['b.txt', 'c.txt', 'sub/d.txt'].map((path) => host.overwrite(path));
    for (const result of await host.turn(...overwrites)) assert.match(result, /was held, once/);
  });

  it('is not applied if it names another folder, as that of an imported session does', () => {
    const path = join(scratch(), 'trim-00000001-1.txt');
    const stubs = { a: [{ key: '/result', kept: 0, marker: `[trimmed 2 lines, saved in ${path}]` }] };
    const stubber = stubberFor(join(scratch(), 'saved'), () => true);
    assert.deepEqual(stubber('a', { result: 'text' }, [{ v: 1, stubs }]), { result: 'text' });
    assert.equal(existsSync(join(dirname(path), 'trim-00000001-1.txt')), false);
  });

  it("is not made from the context's size before OpenCode's compaction", async () => {
    const host = Object.assign(await new OpenCode().start(), { tokens: 120_000 });
    for (const calls of [[host.bash('report', ROWS)], [], []]) await host.turn(...calls);
    host.compact(host.entries[0].info.id);
    host.entries.at(-1).info.tokens = host.entries[0].info.tokens;
    assert.equal(isTrimmed(await host.prompt()), false);
  });

  it("takes OpenAI's item ids out of pi's earlier calls, results and texts", () => {
    const textSignature = JSON.stringify({ v: 1, id: 'msg_1', phase: 'commentary' });
    const content = [
      { type: 'text', textSignature },
      { type: 'toolCall', id: 'call_1|fc_1' },
    ];
    const reply = { role: 'assistant', api: 'openai-responses', timestamp: 1, content };
    const result = { role: 'toolResult', toolCallId: 'call_1|fc_1', content: [] };
    const branch = [{ message: reply }, { customType: TRIM_KEY, data: { v: 1, stubs: {} } }];
    const sent = JSON.stringify(trimmedInPi([reply, result], branch, (_, texts) => texts, true));
    assert.deepEqual(sent.match(/(?:call|fc|msg)_1|commentary/g), ['commentary', 'call_1', 'call_1']);
  });

  it("unties OpenCode's earlier texts from their reasoning", () => {
    const reply = {
      info: { role: 'assistant' },
      parts: [{ type: 'text', metadata: { openai: { itemId: 'msg_1', phase: 'commentary' } } }],
    };
    const prompt = { info: { role: 'user' }, parts: [{ type: 'text', metadata: { [TRIM_KEY]: { v: 1, stubs: {} } } }] };
    const [before, , after] = trimmed([reply, prompt, reply]);
    assert.deepEqual([before.parts[0].metadata, after], [{ openai: { phase: 'commentary' } }, reply]);
  });
});

describe('the cache', () => {
  const cost = { input: 2, output: 10, cacheRead: 0.5, cacheWrite: 3 };
  const cache = (facts) => cacheOf({ model: 'local', idle: 0, hasModelChanged: false, wasUsed: false, ...facts });

  it("has the host's prices, or else ours", () => {
    assert.deepEqual(cache({ cost }), { isCold: false, read: 0.5, write: 3, output: 10 });
    assert.equal(cache({ cost, lifetime: 60 * MINUTE }).write, 4);
    assert.equal(cache({ cost: { ...cost, cacheWrite: 0 } }).write, 2);
    const free = { input: 0, output: 0, cacheRead: 0, cacheWrite: 0 };
    assert.deepEqual(cache({ model: 'claude-haiku-4-5', cost: free }), {
      isCold: false,
      read: 0.1,
      write: 1.25,
      output: 5,
    });
  });

  it('is always cold for a model with a price and no cache', () => {
    const plain = { ...cost, cacheRead: 0, cacheWrite: 0 };
    assert.deepEqual(cache({ cost: plain }), { isCold: true, read: 2, write: 2, output: 10 });
    assert.equal(cache({ cost: plain, wasUsed: true }).isCold, false);
  });

  it('lasts as long as the host says, or else an hour for a model that is not Claude', () => {
    const after = (minutes, lifetime) => cache({ idle: minutes * MINUTE, lifetime }).isCold;
    assert.deepEqual([after(59), after(61), after(11, 10 * MINUTE)], [false, true, true]);
  });

  it('counts from when pi last warmed it', () => {
    const warmed = { kind: 'cache_warm', timestamp: new Date(9 * MINUTE).toISOString() };
    const branch = [{ message: { role: 'assistant', timestamp: 0, usage: {} } }, warmed];
    const { idle, lifetime } = cacheFacts(branch, { id: 'm', promptCache: { short: 300 } }, 10 * MINUTE);
    assert.deepEqual([idle, lifetime], [MINUTE, 5 * MINUTE]);
  });
});
