// The state table and the guards on Write and Edit, through the real host.
import assert from 'node:assert/strict';
import { existsSync, readFileSync, utimesSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { edit, kindOf, kindsIn, read, write } from '../support/calls.ts';
import { session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { cb } from '../support/cli.ts';
import { manualSettings } from '../support/install.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';
import { inTerminal, NO_TERMINAL } from '../support/terminal.ts';

const plugin = ['--plugin-dir', ROOT];

function project() {
  const cwd = scratch({ 'a.ts': program(), 'b.ts': program(), 'c.ts': program() });
  return { cwd, a: join(cwd, 'a.ts'), b: join(cwd, 'b.ts'), c: join(cwd, 'c.ts') };
}

for (const version of [WITH_MODULE, WITHOUT_MODULES]) {
  describe(version, () => {
    const run = (options) => session({ version, args: plugin, ...options });

    it('gives the parent and a subagent a skeleton each, and then the whole file', async () => {
      const { cwd, a, b } = project();
      const steps = [read(a), { subagent: [read(a)] }, read(a), read(b, { offset: 1 }), read(b)];
      const outcome = await run({ cwd, steps });
      assert.deepEqual(kindsIn(outcome), ['skeleton', 'done', 'skeleton', 'whole', 'whole', 'whole']);
      assert.equal(kindOf(outcome.results[3]), 'whole');
    });

    it('remembers across --resume, and starts afresh after /clear', async () => {
      const { cwd, a, b } = project();
      const { home, sessionId } = await run({ cwd, steps: [read(a), read(b)] });
      const steps = [read(a), edit(b, "'BODY 0.0'", '0'), read(b, { limit: 1 }), write(b, 'short'), '/clear', read(a)];
      const { results } = await run({ cwd, home, args: [...plugin, '--resume', sessionId], steps });
      assert.deepEqual(results.map(kindOf), ['whole', 'done', 'done', 'held', 'skeleton']);
    });

    it('after a compaction gives skeletons again, and still holds a blind Write', async () => {
      const { cwd, a, b, c } = project();
      const steps = [
        read(a),
        read(b),
        read(c, { offset: 1 }),
        '/compact',
        read(a),
        read(b, { limit: 1 }),
        write(b, 'short'),
        read(c),
        read(a),
      ];
      const after = ['skeleton', 'done', 'held', 'skeleton', 'whole'];
      assert.deepEqual(kindsIn(await run({ cwd, steps })), ['skeleton', 'skeleton', 'whole', ...after]);
    });

    it('gives one skeleton to parallel Reads of a file, with the manual hook installed too', async () => {
      const { cwd, a, b, c } = project();
      const home = scratch({ '.claude/settings.json': manualSettings() });
      const steps = [
        read(a),
        read(a),
        read(a),
        [read(b), read(b), read(b), read(c)],
        [write(c, 'x'), write(c, 'y')],
        write(c, 'x'),
      ];
      const kinds = kindsIn(await run({ cwd, home, steps }));
      assert.deepEqual(kinds.slice(0, 3), ['skeleton', 'whole', 'whole']);
      assert.deepEqual(kinds.slice(3, 6).sort(), ['skeleton', 'whole', 'whole']);
      assert.deepEqual(kinds.slice(6), ['skeleton', 'held', 'held', 'done']);
      const { reads, whole } = JSON.parse(cb(['stats', '--json'], { env: { HOME: home } }).stdout);
      assert.deepEqual({ reads, whole }, { reads: 3, whole: 2 });
    });

    it('holds a blind Write once, and any change that carries a marker', async () => {
      const { cwd, a, b, c } = project();
      const marked = 'export function step0(input: string, total: number): void {\n  ⋯ 20 lines (3-22)\n';
      const steps = [
        ...[read(a), write(a, 'short'), write(a, 'short')],
        ...[read(b), write(b, marked), edit(b, "'BODY 0.0'", marked)],
        ...[read(c), read(c), write(c, 'short'), write(join(cwd, 'new.ts'), marked)],
      ];
      const outcome = await run({ cwd, steps });
      const expected = ['skeleton', 'held', 'done', 'skeleton', 'held', 'held', 'skeleton', 'whole', 'done', 'held'];
      assert.deepEqual(kindsIn(outcome), expected);
      assert.match(outcome.results[1].text, /would lose the 600 lines that its skeleton hid.*: 3-22, 25-44,.*Use Edit/);
      assert.deepEqual(
        [a, b, c].map((path) => readFileSync(path, 'utf8')),
        ['short', program(), 'short'],
      );
    });

    it('passes when it cannot store its state', async () => {
      const { cwd, a } = project();
      const env = { XDG_CACHE_HOME: scratch({ 'context-broker': 'a file in the way' }) };
      assert.deepEqual(kindsIn(await run({ cwd, env, steps: [read(a)] })), ['whole']);
    });

    it("prunes old sessions' state", async () => {
      const { cwd, a } = project();
      const names = ['old', 'recent'].map((name) => `.cache/context-broker/state/${name}-0.jsonl`);
      const home = scratch(Object.fromEntries(names.map((name) => [name, ''])));
      utimesSync(join(home, names[0]), 1, 1);
      await run({ cwd, home, steps: [read(a)] });
      assert.deepEqual(
        names.map((name) => existsSync(join(home, name))),
        [false, true],
      );
    });
  });
}

it('holds a Write after /rewind to between the skeleton and the whole file', { skip: NO_TERMINAL }, () => {
  const { cwd, a } = project();
  const replies = [read(a), ['OUTLINED'], read(a), ['ALL READ'], write(a, 'short'), ['TRIED']];
  return inTerminal({ cwd, args: plugin, replies }, async (terminal) => {
    for (const [prompt, reply] of [
      ['First', /OUTLINED/],
      ['Second', /ALL READ/],
      ['/rewind', /Rewind/],
    ]) {
      await terminal.enter(prompt);
      await terminal.shows(reply);
    }
    for (const [keys, screen] of [
      ['\x1b[A', /❯ Second\n.*No code changes/],
      ['\r', /Restore conversation/],
      ['\r', /─\n❯ Second\n─/],
      ['\r', /TRIED/],
    ]) {
      terminal.press(keys);
      await terminal.shows(screen);
    }
    assert.deepEqual(terminal.api.results.map(kindOf), ['skeleton', 'whole', 'held']);
  });
});
