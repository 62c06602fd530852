// The main job, in each of the ways that a Read can be served.
import assert from 'node:assert/strict';
import { readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { edit, kindOf, read } from '../support/calls.ts';
import { MODULE_GATED_OFF, session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { cb } from '../support/cli.ts';
import { copyOf } from '../support/install.ts';
import { program, scratch } from '../support/scratch.ts';

const WAYS = [
  { name: 'the module', version: WITH_MODULE, isHook: false },
  { name: 'the bundle, with the module gated off', version: MODULE_GATED_OFF, isHook: true },
  { name: 'the bundle, with no modules', version: WITHOUT_MODULES, isHook: true },
  { name: 'the fallback, with the bundle deleted', version: WITHOUT_MODULES, isHook: true, damage: rmSync },
  {
    name: 'the fallback, with the bundle corrupt',
    version: WITHOUT_MODULES,
    isHook: true,
    damage: (path) => writeFileSync(path, readFileSync(path).subarray(0, 40_000)),
  },
];

const project = () => scratch({ 'big.ts': program(), 'other.ts': program(), 'small.ts': program(12) });

for (const { name, version, isHook, damage } of WAYS) {
  describe(`${name} (${version})`, () => {
    const root = copyOf();
    damage?.(join(root, 'dist', 'cb.mjs'));
    const args = ['--plugin-dir', root];

    it('gives the skeleton once, and then a range and an Edit work', async () => {
      const cwd = project();
      const big = join(cwd, 'big.ts');
      const skeleton = cb(['skeleton', big]).stdout.trimEnd();
      const steps = [read(big), read(big, { offset: 68, limit: 5 }), edit(big, "'BODY 3.1'", 'CHANGED')];
      const { results, home } = await session({ version, cwd, args, steps });
      assert.deepEqual(results.map(kindOf), ['skeleton', 'done', 'done']);
      assert.ok(results[0].text.includes(skeleton));
      assert.equal(results[0].isError, isHook);
      assert.match(results[1].text, /70\t {2}total \+= weigh\(input, 'BODY 3\.1'\);/);
      assert.equal(readFileSync(big, 'utf8'), program().replace("'BODY 3.1'", 'CHANGED'));
      const { reads, ranged } = JSON.parse(cb(['stats', '--json'], { env: { HOME: home } }).stdout);
      assert.deepEqual({ reads, ranged }, { reads: 1, ranged: 1 });
    });

    it('leaves small, ranged and missing files as they are without the plugin', async () => {
      const cwd = project();
      const steps = [read(join(cwd, 'small.ts')), read(join(cwd, 'big.ts'), { limit: 9 }), read(join(cwd, 'gone.ts'))];
      const seen = async (args) =>
        (await session({ version, cwd, args, steps })).results.map(({ text, isError }) => ({ text, isError }));
      const without = await seen([]);
      assert.deepEqual(
        without.map(({ isError }) => isError),
        [false, false, true],
      );
      assert.deepEqual(await seen(args), without);
    });

    for (const from of ['the shell', 'the settings']) {
      it(`takes its variables from ${from}`, async () => {
        const cwd = project();
        const steps = ['big.ts', 'other.ts', 'small.ts'].map((file) => read(join(cwd, file)));
        const kinds = async (env) => {
          const given = from === 'the shell' ? { env } : { home: scratch({ '.claude/settings.json': { env } }) };
          return (await session({ version, cwd, args, steps, ...given })).results.map(kindOf);
        };
        assert.deepEqual(await kinds({ CB_DISABLE: '1' }), ['whole', 'whole', 'done']);
        assert.deepEqual(await kinds({ CB_MIN_LINES: '100', CB_PASS: '*.md, oth*.ts' }), [
          'skeleton',
          'whole',
          'skeleton',
        ]);
      });
    }
  });
}

describe('the handover', () => {
  it('empties an inherited CB_IN_PROCESS where the module cannot serve', async () => {
    const cwd = project();
    const options = { cwd, args: ['--plugin-dir', copyOf()], steps: [read(join(cwd, 'big.ts'))] };
    const { results } = await session({ ...options, version: MODULE_GATED_OFF, env: { CB_IN_PROCESS: '1' } });
    assert.deepEqual(results.map(kindOf), ['skeleton']);
  });

  it('with no Node, has the module serve and the command hook pass in silence', async () => {
    const cwd = project();
    const options = {
      cwd,
      args: ['--plugin-dir', copyOf()],
      steps: [read(join(cwd, 'big.ts'))],
      env: { PATH: scratch() },
    };
    assert.deepEqual((await session({ ...options, version: WITH_MODULE })).results.map(kindOf), ['skeleton']);
    const { results } = await session({ ...options, version: WITHOUT_MODULES });
    assert.deepEqual(results.map(kindOf), ['whole']);
    assert.doesNotMatch(results[0].text + results[0].beside, /hook|node/i);
  });
});
