// When the module trims, whom it asks, and what it hands the host, against a fake `$`.
import assert from 'node:assert/strict';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bash, read, write } from './support/calls.ts';
import { fakeClaude, HOME, readOutcome } from './support/module.ts';
import { program, put, scratch } from './support/scratch.ts';

const THRESHOLD = 'CLAUDE_AUTOCOMPACT_PCT_OVERRIDE';
const THOUGHT = {
  role: 'assistant',
  text: '',
  toolUses: [],
  blocks: [{ type: 'thinking', thinking: 'Hm.', signature: 's' }],
};

/** A warm conversation of 150,000 tokens, most of them in two old results. */
async function longWork(variables = { CB_TRIM: '1' }) {
  const host = await fakeClaude({ 'a.ts': program(9) }, variables);
  const a = join(host.cwd, 'a.ts');
  await host.slash('trim ask');
  await host.prompt('Start.');
  await host.call(read(a), () => readOutcome(a));
  await host.call(bash('make'), () => ({ text: program(500) }));
  await host.call(bash('ls'));
  host.rows.push({ role: 'assistant', text: 'Done.', toolUses: [] });
  host.usage = {
    context: { tokens: 150_000, window: 1_000_000 },
    promptCache: { ttl: '5m', expiresAt: Date.now() + 300_000 },
  };
  await host.fire('turn.complete', {});
  return Object.assign(host, { a });
}

const resultsOf = ({ rows }) => rows.flatMap(({ toolResults = [] }) => toolResults.map(({ text }) => text.slice(0, 8)));

describe('a trim', () => {
  it('puts in stubs, drops thinking, keeps what was attached, and leaves every other row as it is', async () => {
    const host = await longWork();
    host.rows[3].blocks = [{ type: 'text', text: '<system-reminder>THE RULE</system-reminder>' }];
    for (const at of [2, -1]) host.rows.splice(at, 0, THOUGHT);
    host.rows[6].toolResults[0].isError = true;
    const before = [...host.rows];
    assert.equal(await host.prompt(), true);
    assert.deepEqual(resultsOf(host), ['[trimmed', '[trimmed', 'Done.']);
    assert.deepEqual(before.map((row) => Number(host.rows.includes(row))).join(''), '11000001101');
    assert.equal(host.rows[3].text, '<system-reminder>THE RULE</system-reminder>');
    assert.equal(readFileSync(/saved in (.+)\]/.exec(host.rows[5].toolResults[0].text)[1], 'utf8'), program(500));
    assert.deepEqual(
      [3, 5].map((at) => host.rows[at].toolResults[0].isError),
      [false, true],
    );
    assert.match(host.logged.join(), /^trimmed about 130,000 tokens from 2 old calls/);
    assert.match(await host.call(write(host.a, '')), /held, once.*trimmed/);
  });

  it('leaves a turn whole if it has an image, or a prompt that directly follows its result', async () => {
    const [withImage, withPrompt] = [await longWork(), await longWork()];
    withImage.rows[3].blocks = [{ type: 'image' }];
    withPrompt.rows.splice(4, 0, { role: 'user', text: 'Stop.', toolUses: [] });
    for (const host of [withImage, withPrompt]) {
      await host.prompt();
      assert.deepEqual(resultsOf(host), ['1\t/** We', '[trimmed', 'Done.']);
    }
  });

  const OBSTACLES = {
    'CB_TRIM=0': (host) => Object.assign(host.env, { CB_TRIM: '0' }),
    CB_DISABLE: (host) => Object.assign(host.env, { CB_DISABLE: '1' }),
    '/cb off': (host) => host.slash('off'),
    'a short, warm conversation': (host) => Object.assign(host.usage.context, { tokens: 99_000 }),
    "a compaction of the host's that is due": (host) =>
      Object.assign(host.breakdown, { autoCompactThreshold: 150_000 }),
    'a reply with a block that we could take for thinking': (host) =>
      host.rows.push({ ...THOUGHT, blocks: [{ type: 'server_tool_use' }] }),
    'thinking that shares a row': (host) => host.rows.push({ ...THOUGHT, text: 'Words.' }),
    'a text that cannot be saved': (host) =>
      Object.assign(host.$.fs, { write: () => Promise.reject(new Error('ENOSPC')) }),
  };
  for (const [name, arrange] of Object.entries(OBSTACLES)) {
    it(`is not started with ${name}`, async () => {
      const host = await longWork();
      await arrange(host);
      await host.submit('Go on.');
      assert.equal(host.env[THRESHOLD], undefined);
    });
  }

  it('is not started in a running turn', async () =>
    assert.equal(await (await longWork()).prompt('Also this.', { turnId: '1' }), false));

  it('is not started past a PreCompact hook or with auto-compact off, and the doctor says why', async () => {
    const hooks = { PreCompact: [{ hooks: [{ command: 'backup' }] }] };
    put(HOME, {
      '.claude/plugins/installed_plugins.json': {
        plugins: { 'notes@x': [{ installPath: scratch({ 'hooks/hooks.json': { hooks } }) }] },
      },
    });
    const cases = [
      [{ settings: { hooks } }, /your PreCompact hook would not run/],
      [{ settings: { enabledPlugins: { 'notes@x': true } } }, /PreCompact hook of the plugin notes@x/],
      [
        { breakdown: { categories: [], autoCompactThreshold: 1e6, isAutoCompactEnabled: false } },
        /auto-compact is off/,
      ],
    ];
    for (const [facts, reason] of cases) {
      const host = Object.assign(await longWork(), facts);
      assert.equal(await host.prompt(), false);
      assert.match(await host.slash('doctor'), reason);
    }
  });
});

describe('a short conversation', () => {
  async function trimsAfter(arrange) {
    const host = await longWork();
    host.usage.context.tokens = 60_000;
    await arrange(host);
    return host.prompt();
  }

  it('is trimmed once its cache has lapsed, or its model has changed', async () => {
    const changes = [
      () => {},
      (host) => Object.assign(host.usage.promptCache, { expiresAt: 1 }),
      (host) => Object.assign(host, { model: 'claude-sonnet-5-6' }),
    ];
    const verdicts = [];
    for (const change of changes) verdicts.push(await trimsAfter(change));
    assert.deepEqual(verdicts, [false, true, true]);
  });

  it('is trimmed at a resume that the transcript shows to be late', async () => {
    const verdicts = [];
    for (const [minutes, lifetime] of [
      [4, '5m'],
      [6, '5m'],
      [59, '1h'],
      [61, '1h'],
      [59, 'unknown'],
    ]) {
      const resume = (host) => {
        const message = { model: host.model, usage: { cache_creation: { [`ephemeral_${lifetime}_input_tokens`]: 9 } } };
        writeFileSync(
          host.transcriptPath,
          JSON.stringify({ type: 'assistant', timestamp: new Date(Date.now() - minutes * 60_000), message }),
        );
        host.usage.promptCache = undefined;
        host.$.session.id = async () => `resumed ${minutes} ${lifetime}`;
      };
      verdicts.push(await trimsAfter(resume));
    }
    assert.deepEqual(verdicts, [false, true, false, true, false]);
  });
});

describe("the host's threshold", () => {
  it("is the user's again after the trim, ahead of a command, and at a turn's end", async () => {
    const ends = [
      (host) => host.compact(),
      (host) => host.call(bash('env'), () => ({ text: assert.equal(host.env[THRESHOLD], '95') ?? '' })),
      (host) => host.fire('turn.complete', {}),
    ];
    for (const end of ends) {
      const host = await longWork({ CB_TRIM: '1', [THRESHOLD]: '95' });
      await host.submit('Go on.');
      assert.equal(host.env[THRESHOLD], '13.50');
      await end(host);
      assert.deepEqual([host.env[THRESHOLD], await host.compact()], ['95', { isByModel: true }]);
    }
  });

  it('is given back at the reply if the host did not compact, and is not tried again', async () => {
    const host = await longWork();
    await host.submit('Go on.');
    await host.fire('session.append', { door: 'response', message: { content: [] } });
    assert.deepEqual(
      [host.env[THRESHOLD], host.env.CLAUDE_CODE_AUTO_COMPACT_WINDOW, await host.prompt()],
      [undefined, undefined, false],
    );
    assert.match(await host.slash('trim'), /did not start the compaction/);
  });

  it('is not touched for a prompt that a hook drops, nor for the command that follows it', async () => {
    const host = await longWork();
    await host.fire('prompt.submit', { text: 'Go on.', origin: { kind: 'composer' } }, async () => ({ drop: 'No.' }));
    await host.fire('session.append', { door: 'command', message: { content: [] } });
    assert.equal(host.env[THRESHOLD], undefined);
  });

  it('starts no model on a subagent or ahead of time, and leaves /compact to the host', async () => {
    const host = await longWork();
    await host.submit('Go on.');
    for (const event of [{ agentId: 'sub' }, { trigger: 'precompute' }]) assert.ok((await host.compact(event)).skip);
    assert.deepEqual(
      [await host.compact({ trigger: 'manual' }), host.env[THRESHOLD]],
      [{ isByModel: true }, undefined],
    );
  });
});

describe('the question', () => {
  it('has two lines: the tokens and the dollars, and what is lost', async () => {
    const host = Object.assign(await longWork({}), { answers: ['Trim'] });
    assert.equal(await host.prompt(), true);
    assert.match(host.questions.join(), /^[^\n]*130,000 tokens[^\n]*\$0\.\d\d\.\n[^\n]*\/rewind[^\n]*\?$/);
    assert.match(await host.slash('trim'), /asks first/);
  });

  it('has Always and Never remembered for later sessions, until /cb trim or CB_TRIM says otherwise', async () => {
    for (const [answer, trims] of [
      ['Always', true],
      ['Never', false],
    ]) {
      const [first, later, overruled] = [
        await longWork({}),
        await longWork({}),
        await longWork({ CB_TRIM: `${Number(!trims)}` }),
      ];
      first.answers = [answer];
      assert.deepEqual([await first.prompt(), await later.prompt(), await overruled.prompt()], [trims, trims, !trims]);
      assert.deepEqual(later.questions, []);
    }
    const host = await longWork({});
    assert.match(await host.slash('trim ALWAYS'), /^Trim: without asking/);
    assert.match(await host.slash('trim sometimes'), /^Usage/);
    assert.equal(await host.prompt(), true);
  });

  it('comes back only after ten prompts, once put off or dismissed', async () => {
    for (const answers of [['Not now'], []]) {
      const host = Object.assign(await longWork({}), { answers });
      for (let i = 0; i <= 10; i++) assert.equal(await host.prompt(), false);
      assert.equal(host.questions.length, 1);
      await host.prompt();
      assert.equal(host.questions.length, 2);
    }
  });

  it('is not put where nobody may be there to answer', async () => {
    const host = Object.assign(await longWork({}), { answers: ['Trim'] });
    assert.deepEqual([await host.prompt('Go on.', { origin: { kind: 'sdk' } }), host.questions], [false, []]);
  });
});
