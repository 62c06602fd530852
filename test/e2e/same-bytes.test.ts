// The module, the bundle and the fallback give the same answer for every fixture.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { read } from '../support/calls.ts';
import { session, WITH_MODULE } from '../support/claude.ts';
import { BUNDLE, FALLBACK, hookInput, node, reasonIn } from '../support/cli.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';
import { FIXTURES } from '../support/skeletons.ts';

/** The module keeps what the host adds to a result. */
const HOST_NOTICE = /\n\n\[This file is not valid UTF-8.*$/;
const PLAIN_RULE = { CB_MIN_LINES: '350' };

it('gives the same bytes in all three ways', async () => {
  const files = {
    // Blank lines make each fixture long enough to be worth a skeleton.
    ...Object.fromEntries(FIXTURES.map(({ name, text }) => [name, text + '\n'.repeat(1500)])),
    'bom-crlf.ts': `\uFEFF${program().replaceAll('\n', '\r\n')}`,
    'latin1.ts': Buffer.from(program().replace('Weighs', 'Pèse'), 'latin1'),
    // Read refuses it, so the module's answer takes the place of an error.
    'refused.ts': program(2000).replaceAll('Weighs', 'Pèse'),
  };
  const cwd = scratch(files);
  const paths = Object.keys(files).map((name) => join(cwd, name));
  const steps = paths.map((path) => read(path));
  const { results } = await session({
    version: WITH_MODULE,
    cwd,
    args: ['--plugin-dir', ROOT],
    steps,
    env: PLAIN_RULE,
  });
  assert.deepEqual(
    results.filter(({ isError }) => isError),
    [],
  );
  assert.match(results[paths.indexOf(join(cwd, 'latin1.ts'))].text, HOST_NOTICE);
  for (const entry of [BUNDLE, FALLBACK]) {
    const env = { HOME: scratch(), ...PLAIN_RULE };
    const answers = paths.map((path) => reasonIn(node([entry, 'hook'], { input: hookInput(cwd, path), env }).stdout));
    assert.deepEqual(
      answers,
      results.map(({ text }) => text.replace(HOST_NOTICE, '')),
    );
  }
});
