// The table of prices, and the policy that weighs them.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { pricesAt, ratesOf } from '../src/ledger/prices.ts';
import { focusOf } from '../src/shrink/focus.ts';
import { read } from './support/calls.ts';
import { memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

async function kindOf(path, text, situation = {}, environment = {}) {
  const { ask, world } = memoryHost({ [path]: text }, environment);
  world.situation = situation;
  return (await ask(read(path))).kind;
}

const SHORT_LINES = Array.from({ length: 12 }, (_, i) => `def f${i}():\n${'    x = 1\n'.repeat(30)}`).join('');
const prose = (sections) =>
  `## A part\n${'A line of prose that goes on for a while, as such lines do.\n'.repeat(40)}`.repeat(sections);

it('knows a model by its id, wherever it is hosted, and has a default', () => {
  const ids = [
    'claude-sonnet-5-6[1m]',
    'us.anthropic.claude-haiku-5-5-v1:0',
    'claude-opus-4-20250514',
    'claude-opus-4.5',
    'other',
    undefined,
  ];
  assert.deepEqual(
    ids.map((id) => ratesOf(id).input),
    [2, 0.1, 15, 5, 4, 4],
  );
});

it('prices a token by the cache lifetime, and a turn by the context', () => {
  assert.deepEqual(pricesAt({}), { token: 13e-6, turn: 0.018 });
  assert.deepEqual(pricesAt({ model: 'claude-sonnet-5-6', cacheLifetime: '1h', contextTokens: 200_000 }), {
    token: 8e-6,
    turn: 0.0225,
  });
});

it('passes 372 short lines, unless CB_MIN_LINES is set to something that makes sense', async () => {
  const kinds = [{}, { CB_MIN_LINES: '350' }, { CB_MIN_LINES: 'many' }].map((env) =>
    kindOf('/a.py', SHORT_LINES, {}, env),
  );
  assert.deepEqual(await Promise.all(kinds), ['pass', 'replace', 'pass']);
});

it('serves 7,000 tokens in a usual context with any model, but not where a turn is dear', async () => {
  const { ask, rows } = memoryHost({ '/a.ts': program(23) });
  await ask(read('/a.ts'));
  assert.ok(Math.abs(rows[0].baseline - 7000) < 300, `${rows[0].baseline}`);
  for (const model of ['claude-sonnet-5-6', 'claude-haiku-5-5', 'claude-opus-4-1'])
    assert.equal(await kindOf('/a.ts', program(23), { model }), 'replace');
  assert.equal(await kindOf('/a.ts', program(23), { contextTokens: 400_000 }), 'pass');
  assert.equal(await kindOf('/a.ts', program(400), { contextTokens: 900_000 }), 'replace');
});

it('expects a plan to be read whole, other prose often, and a changelog seldom', async () => {
  const kinds = (sections) =>
    Promise.all(
      ['/docs/plans/a.md', '/SPEC.md', '/guide.md', '/CHANGELOG.md'].map((path) => kindOf(path, prose(sections))),
    );
  assert.deepEqual(await kinds(9), ['pass', 'pass', 'pass', 'replace']);
  assert.deepEqual(await kinds(40), ['pass', 'pass', 'replace', 'replace']);
});

it('expects a file under review to be read whole', async () => {
  const kinds = ['Review a.ts for bugs.', 'Review b.ts.', 'Fix review.ts and a.ts.'].map((prompt) =>
    kindOf('/a.ts', program(), { prompt }),
  );
  assert.deepEqual(await Promise.all(kinds), ['pass', 'replace', 'replace']);
});

it('backs off once most skeletons have been followed by the whole file', async () => {
  const play = async (rereads, environment) => {
    const { ask } = memoryHost(Object.fromEntries([...'012345678'].map((i) => [`/${i}.ts`, program()])), environment);
    for (const [i, mark] of [...rereads].entries())
      for (const _ of mark === 'w' ? [1, 2, 3] : [1]) await ask(read(`/${i}.ts`));
    return (await ask(read('/8.ts'))).kind;
  };
  assert.deepEqual(
    [await play('ww'), await play('www'), await play('...www'), await play('www', { CB_MIN_LINES: '350' })],
    ['replace', 'pass', 'replace', 'replace'],
  );
});

it('takes the baseline from CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS', async () => {
  const { ask, rows } = memoryHost({ '/a.ts': program(200) }, { CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS: '40000' });
  await ask(read('/a.ts'));
  assert.equal(rows[0].baseline, 40_000);
});

it('books one turn for reads side by side, and subtracts it', async () => {
  const { ask, world, stats } = memoryHost({ '/a.ts': program() });
  await ask(read('/a.ts'));
  for (const contextTokens of [65_000, 65_000, 130_000]) {
    world.situation = { contextTokens };
    await ask(read('/a.ts', { offset: 3, limit: 1 }));
  }
  const { followUpTurns, savedTokens, netTokens, dollars, hosts } = await stats();
  assert.deepEqual([followUpTurns, netTokens], [2, Math.round(savedTokens - (0.018 + 0.031) / 13e-6)]);
  assert.ok(Math.abs(dollars - (savedTokens * 13e-6 - 0.049)) < 1e-6);
  assert.deepEqual(Object.keys(hosts), ['claude-code']);
});

it('takes from a prompt only what is written as code or quoted', () => {
  const prompt =
    'In lib/a.js the close call, close() or `open`, and socket.sendFrame say "payload too big". It isn\'t, and that\'s odd.';
  assert.deepEqual(focusOf({ prompt, searched: ['parse'] }), {
    names: ['parse', 'close', 'open', 'socket.sendFrame', 'sendFrame'],
    strings: ['payload too big'],
  });
});

it('takes the message and the frames of a pasted error', () => {
  const prompt = 'We look at this daily:\n\nRangeError: Invalid length of output\n    at encode (lib/index.mjs)';
  assert.deepEqual(focusOf({ prompt }), { names: ['RangeError', 'encode'], strings: ['Invalid length of output'] });
});

it('takes a capital in mid-sentence for a name, but not one that starts a sentence or a path', () => {
  assert.deepEqual(focusOf({ prompt: 'Add a limit to Parser in Sources/a. Then test it.' }).names, ['Parser']);
});

it('shows the body that the prompt names', async () => {
  const { ask, world } = memoryHost({ '/a.ts': program() });
  world.situation = { prompt: 'Why does step7() weigh twice?' };
  assert.deepEqual([...new Set((await ask(read('/a.ts'))).text.match(/BODY \d+/g))], ['BODY 7']);
});
