// Where the model meets `cb fold`: in the Read of a log, and after a failed command whose output was cut.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { it } from 'node:test';
import { bash, read } from '../support/calls.ts';
import { session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { copyOf } from '../support/install.ts';
import { scratch } from '../support/scratch.ts';

const FAILURE = ['not ok 601 - adds tax', '  expected: 12', '  actual: 10'];
const passes = (first) => Array.from({ length: 600 }, (_, i) => `\x1b[32mok\x1b[0m ${first + i} - keeps order`);
const LOG = [...passes(1), ...FAILURE.map((line) => `\x1b[31m${line}\x1b[0m`), ...passes(602), '# fail 1', ''].join(
  '\n',
);

for (const version of [WITH_MODULE, WITHOUT_MODULES]) {
  it(`answers the Read of a big log with its fold, once (${version})`, async () => {
    const cwd = scratch({ 'test.log': LOG });
    const steps = [read(join(cwd, 'test.log')), read(join(cwd, 'test.log'))];
    const [first, second] = (await session({ version, cwd, steps, args: ['--plugin-dir', copyOf()] })).results;
    assert.ok(first.text.includes(FAILURE.map((line, i) => ` ${601 + i}│${line}`).join('\n')), first.text);
    assert.match(first.text, /1204│# fail 1/);
    assert.deepEqual(first.text.match(/.*keeps order/g), ['   1│ok 1 - keeps order']);
    assert.match(second.text, /300 - keeps order/);
  });
}

it('says how to fold a failed command that was cut, and that way shows the failure', async () => {
  const cwd = scratch({ 'out.txt': LOG, 'run.sh': 'cat out.txt; exit 3' });
  const options = { version: WITH_MODULE, cwd, args: ['--plugin-dir', copyOf(), '--allowedTools', 'Bash'] };
  const steps = [bash('sh run.sh'), bash('sh -c "echo short; exit 3"'), bash('cat out.txt')];
  const [cut, short, green] = (await session({ ...options, steps })).results.map(({ text, beside }) => text + beside);
  assert.doesNotMatch(cut, /adds tax/);
  assert.doesNotMatch(short + green, /fold/);
  const [rerun] = /node .* fold -- sh run\.sh/.exec(cut) ?? assert.fail(cut.slice(-600));
  const [folded] = (await session({ ...options, steps: [bash(rerun)] })).results;
  assert.match(folded.text, /^Exit code 3/);
  assert.ok(folded.text.includes(FAILURE.join('\n')), folded.text);
});
