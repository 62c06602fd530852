// The module, the bundle and the fallback give the same answer for every fixture.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { read } from '../support/calls.ts';
import { session, WITH_MODULE } from '../support/claude.ts';
import { BUNDLE, FALLBACK, hookInput, node, reasonIn } from '../support/cli.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';
import { FIXTURES } from '../support/skeletons.ts';

it('gives the same bytes in all three ways', async () => {
  const files = {
    // Blank lines make each fixture long enough to be worth a skeleton.
    ...Object.fromEntries(FIXTURES.map(({ name, text }) => [name, text + '\n'.repeat(1500)])),
    'bom-crlf.ts': `\uFEFF${program().replaceAll('\n', '\r\n')}`,
    'latin1.ts': Buffer.from(program().replace('Weighs', 'Pèse'), 'latin1'),
    // Past the most that the module can read in one call.
    'pieces.ts': program(6000).replaceAll('Weighs', 'Pèse'),
  };
  const cwd = scratch(files);
  const paths = Object.keys(files).map((name) => join(cwd, name));
  const steps = paths.map((path) => read(path));
  const { results } = await session({ version: WITH_MODULE, cwd, args: ['--plugin-dir', ROOT], steps });
  for (const entry of [BUNDLE, FALLBACK]) {
    const env = { HOME: scratch() };
    const answers = paths.map((path) => reasonIn(node([entry, 'hook'], { input: hookInput(cwd, path), env }).stdout));
    assert.deepEqual(
      answers,
      results.map(({ text }) => text),
    );
  }
});
