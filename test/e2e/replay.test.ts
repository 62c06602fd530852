// `cb replay` on transcripts that the real Claude Code wrote.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { TARIFFS } from '../../src/ledger/prices.ts';
import { read } from '../support/calls.ts';
import { session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { cb } from '../support/cli.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';
import { typing } from '../support/typing.ts';

const replayed = (HOME) => JSON.parse(cb(['replay', '--json'], { env: { HOME } }).stdout);

describe("`dollars` is the host's own total_cost_usd", () => {
  const usage = (scale, more = {}) => ({
    input_tokens: 11 * scale,
    cache_read_input_tokens: 503 * scale,
    cache_creation_input_tokens: (127 + 61) * scale,
    cache_creation: { ephemeral_5m_input_tokens: 127 * scale, ephemeral_1h_input_tokens: 61 * scale },
    output_tokens: 29 * scale,
    ...more,
  });
  const turns = [
    usage(10),
    usage(20, { speed: 'fast' }),
    usage(30, { inference_geo: 'us', server_tool_use: { web_search_requests: 2 } }),
    { input_tokens: 100_000, output_tokens: 1 },
    usage(150),
  ];
  // Otherwise the host puts its default model in the place of a retired one.
  const env = { CLAUDE_CODE_DISABLE_LEGACY_MODEL_REMAP: '1' };
  const others = ['claude-sonnet-4-20250514', 'us.anthropic.claude-haiku-4-5-20251001-v1:0', 'some-other-model'];
  for (const model of [...TARIFFS.flatMap(([names]) => names.map((name) => `claude-${name}`)), ...others]) {
    it(`for ${model}`, async () => {
      const home = scratch();
      const billed = await typing({ home, env, args: ['--model', model] }, async (type) => {
        for (const used of turns.slice(1)) await type('Go on.', used);
        return (await type('Go on.', turns[0])).dollars;
      });
      const { dollars, brokenRows } = replayed(home);
      assert.ok(billed > 0 && Math.abs(dollars / billed - 1) < 1e-9, `${dollars} is not ${billed}`);
      assert.equal(brokenRows, 0);
    });
  }
});

describe('a session', () => {
  const cwd = scratch({ 'a.ts': program(), 'b.ts': program(), 'c.ts': program(), 'd.ts': program() });
  const [a, c, d] = ['a.ts', 'c.ts', 'd.ts'].map((name) => join(cwd, name));
  const cat = { tool: 'Bash', input: { command: 'cat b.ts' } };
  const steps = [
    read(a),
    cat,
    read(c, { offset: 1, limit: 400 }),
    read(c, { offset: 401 }),
    read(c),
    { subagent: [read(d)] },
  ];
  const run = async (version, args) => replayed((await session({ version, cwd, steps, args })).home);

  it('without the plugin would get the skeletons that it does get with it', async () => {
    const [without, withIt] = [await run(WITH_MODULE, []), await run(WITH_MODULE, ['--plugin-dir', ROOT])];
    assert.deepEqual([without.skeletons, without.served], [3, 0]);
    assert.deepEqual([withIt.skeletons, withIt.served], [0, 3]);
  });

  it("shows the command hook's skeletons as served", async () => {
    assert.equal((await run(WITHOUT_MODULES, ['--plugin-dir', ROOT])).served, 2);
  });
});
