// The pure trim: what stays, what becomes a stub, when it pays, and how it is booked.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { claudeProfile } from '../src/hosts/claude/profile.ts';
import { targetOf } from '../src/hosts/claude/requests.ts';
import { STUB } from '../src/session/conversation.ts';
import { quote } from '../src/trim/price.ts';
import { trim } from '../src/trim/trim.ts';
import { read } from './support/calls.ts';
import { COLD, memoryHost } from './support/host.ts';
import { program } from './support/scratch.ts';

const WARM = { ...COLD, isCold: false };
const SITUATION = {
  contextTokens: 150_000,
  standingTokens: 20_000,
  cache: COLD,
  now: Date.UTC(2026, 0, 31),
  folder: '/saved',
  isInstructions: claudeProfile({}).isInstructions,
};
const LONG = program(5);

let serial = 0;
const call = (tool, input, result = 'Done.') => ({
  id: `${++serial}`,
  input,
  result,
  ...targetOf(tool, input, String),
});
const turnOf = (...calls) => ({ calls, thinkingTokens: 0 });
/** The trim of these calls, in a conversation whose thinking alone makes one pay. */
const trimOf = (...calls) => trim([turnOf(...calls), { calls: [], thinkingTokens: 30_000 }, turnOf()], SITUATION);

describe('a stub', () => {
  it('is one line with the size and the path of the exact text', () => {
    const { stubs, texts } = trimOf(
      call('Read', { file_path: '/a.ts' }, LONG),
      call('Bash', { command: 'ls' }, 'é'.repeat(900)),
    );
    assert.deepEqual(
      texts.map(({ text }) => text),
      [LONG, 'é'.repeat(900)],
    );
    assert.deepEqual(
      [...stubs.values()],
      [
        { result: `[trimmed 110 lines, saved in ${texts[0].path}]`, input: undefined },
        { result: `[trimmed 900 characters, saved in ${texts[1].path}]`, input: undefined },
      ],
    );
  });

  it("takes the place of each long input, and leaves the call's target and shape", () => {
    const heredoc = `cat > a.ts <<'EOF'\n${LONG}EOF`;
    const { stubs, texts } = trimOf(
      call('Write', { file_path: '/a.ts', content: LONG }),
      call('MultiEdit', { file_path: '/a.ts', edits: [{ old_string: 'a', new_string: LONG, replace_all: true }] }),
      call('Bash', { command: heredoc, timeout: 5 }),
    );
    const inputs = JSON.stringify(
      [...stubs.values()].map(({ input }) => input),
      (_, value) => value?.replace?.(STUB, 'STUB') ?? value,
    );
    assert.deepEqual(JSON.parse(inputs), [
      { file_path: '/a.ts', content: 'STUB' },
      { file_path: '/a.ts', edits: [{ old_string: 'a', new_string: 'STUB', replace_all: true }] },
      { command: "cat > a.ts <<'EOF' STUB", timeout: 5 },
    ]);
    assert.deepEqual(
      texts.map(({ text }) => text),
      [LONG, LONG, heredoc],
    );
  });

  it('is not made of a short text, of words for the model to keep, or of instructions', () => {
    const kept = [
      call('Bash', { command: 'ls' }, 'x'.repeat(120)),
      ...['Agent', 'Skill', 'AskUserQuestion', 'ExitPlanMode', 'TodoWrite'].map((tool) =>
        call(tool, { prompt: LONG }, LONG),
      ),
      ...['/x/CLAUDE.md', '/x/.claude/rules/a.md', '/home/.claude/plans/a.md'].map((file_path) =>
        call('Read', { file_path }, LONG),
      ),
      call('Bash', { command: 'cd x && cat "docs/AGENTS.md"' }, LONG),
      { ...call('Write', { content: LONG }), result: undefined },
    ];
    assert.deepEqual(trimOf(...kept).withdrawn, []);
  });

  it('is not made in the last two turns', () => {
    const turns = [1, 2, 3, 4].map(() => turnOf(call('Bash', { command: 'make' }, program(99))));
    assert.deepEqual(
      [...trim(turns, SITUATION).stubs.keys()],
      turns.slice(0, 2).map(({ calls }) => calls[0].id),
    );
  });

  it('is left alone by a later trim, even one with a shorter path', () => {
    const first = call('Bash', { command: `${'x '.repeat(60)}\n${LONG}` }, LONG);
    const turns = [turnOf(first), { calls: [], thinkingTokens: 30_000 }, turnOf()];
    Object.assign(first, trim(turns, { ...SITUATION, folder: '/long'.repeat(60) }).stubs.get(first.id));
    assert.equal(trim(turns, SITUATION).stubs.size, 0);
  });
});

describe('the price', () => {
  const pays = (removed, contextTokens, cache) =>
    quote(removed, removed, { contextTokens, standingTokens: 20_000 }, cache) !== undefined;

  it('needs 20,000 tokens to remove, and with a warm cache a context of 100,000', () => {
    assert.deepEqual([pays(19_999, 45_000, COLD), pays(20_000, 45_000, COLD)], [false, true]);
    assert.deepEqual([pays(70_000, 99_999, WARM), pays(70_000, 100_000, WARM)], [false, true]);
  });

  it('weighs thirty turns of reads against the rewrite, the 15% that comes back, and its two turns', () => {
    // With r removed of 200,000: 0.85 r × 0.2 × 30 > (180,000 − r) × 4.8 + 0.15 r × 5 + 2 × ((200,000 − r) × 0.2 + 250 × 20).
    assert.deepEqual([pays(99_890, 200_000, WARM), pays(99_900, 200_000, WARM)], [false, true]);
    assert.equal(pays(99_900, 200_000, { ...WARM, write: 8 }), false);
  });

  it('counts the write that a cold trim spares, and no rewrite', () => {
    const { prices, rewrite } = quote(50_000, 0, { contextTokens: 90_000, standingTokens: 0 }, COLD);
    assert.deepEqual([(prices.token * 1e6).toFixed(1), rewrite], ['10.8', 0]);
  });

  it('claims no more than the context holds', () => {
    const turns = [turnOf(call('Bash', { command: 'make' }, program(999))), turnOf(), turnOf()];
    assert.equal(trim(turns, { ...SITUATION, contextTokens: 50_000 }).removedTokens, 50_000);
  });
});

describe('the ledger', () => {
  it('has a warm trim net of the rewrite', async () => {
    const { rows, stats } = memoryHost({});
    const { booking, removedTokens } = trim([{ calls: [], thinkingTokens: 100_000 }], { ...SITUATION, cache: WARM });
    rows.push({ v: 2, at: 1, host: 'pi', path: '', project: '', ...booking });
    // 100,000 tokens at 30 reads are $0.60, and the 30,000 that are written again cost $0.144 more than a read.
    const expected = { results: 1, savedTokens: 100_000, followUpTurns: 0, netTokens: 76_000, dollars: 0.456 };
    assert.deepEqual([removedTokens, (await stats()).causes.trim], [100_000, expected]);
  });

  it('charges each look at a saved text, and one turn for looks side by side', async () => {
    const { ask, turn, shell, trimAll, stats, world } = memoryHost({ '/a.ts': program(9) });
    await ask(read('/a.ts'));
    const [{ path }] = (await trimAll()).texts;
    const balances = [(await stats()).causes.trim];
    for (const look of [
      () => turn([read(path), read(path, { offset: 1, limit: 99 })]),
      () => shell(`grep -n step ${path}`, 'one two'),
    ]) {
      world.now += 60_000;
      await look();
      balances.push((await stats()).causes.trim);
    }
    assert.deepEqual(
      balances.map(({ followUpTurns }) => followUpTurns),
      [0, 1, 2],
    );
    assert.ok(balances[0].savedTokens - balances[1].savedTokens > 3000);
    assert.equal(balances[1].savedTokens - balances[2].savedTokens, 2);
  });
});
