// The shell, through the module: printed files, runs, and commands that overwrite.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bash, kindOf, read } from '../support/calls.ts';
import { session, WITH_MODULE } from '../support/claude.ts';
import { cb } from '../support/cli.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';

const RUNNER = `for (let i = 1; i <= process.argv[2]; i++) console.log('ok ' + i + ' - keeps the order');
console.log('# pass ' + process.argv[2]); process.exitCode = Number(process.argv[3] ?? 0);`;

const project = (files = {}) =>
  scratch({ 'a.ts': program(), 'lib/b c.ts': program(29), 'huge.ts': program(60), 'run.js': RUNNER, ...files });
const run = (cwd, steps, { args = [], ...more } = {}) =>
  session({
    version: WITH_MODULE,
    cwd,
    steps,
    args: ['--plugin-dir', ROOT, '--allowedTools', 'Bash', ...args],
    ...more,
  });
const bare = (cwd, steps) => session({ version: WITH_MODULE, cwd, steps, args: ['--allowedTools', 'Bash'] });
const statsOf = (HOME) => JSON.parse(cb(['stats', '--json'], { env: { HOME } }).stdout);
const plain = ({ results }) => results.map(({ text, isError }) => ({ text, isError }));

describe('a printed file', () => {
  it('gets its skeleton in place, once, and a whole print after that is booked as a loss', async () => {
    const cwd = project();
    const steps = [bash('echo one; cd lib && cat -n "b c.ts"; echo two >&2'), bash('cat ../a.ts'), bash('cat ../a.ts')];
    const { results, home } = await run(cwd, steps);
    assert.deepEqual(results.map(kindOf), ['skeleton', 'skeleton', 'whole']);
    const skeleton = cb(['skeleton', join(cwd, 'lib/b c.ts')]).stdout;
    assert.match(results[0].text, /^one\nThis is the skeleton/);
    assert.ok(results[0].text.includes(skeleton) && results[0].text.endsWith('\ntwo'));
    const { reads, whole } = statsOf(home);
    assert.deepEqual({ reads, whole }, { reads: 2, whole: 1 });
  });

  it("takes the place of the host's preview, for several files and for very long ones", async () => {
    const cwd = project({ 'vast.ts': program(300) });
    const { results } = await run(cwd, [bash('nl a.ts huge.ts; echo end'), bash('cat vast.ts')]);
    assert.match(results[0].text, /^This is the skeleton of \S+a\.ts.*\nThis is the skeleton of \S+huge\.ts.*\nend$/s);
    assert.deepEqual(results.map(kindOf), ['skeleton', 'skeleton']);
  });

  it('is left alone in a pipe, a redirect or a range, as is any output that the host shows whole', async () => {
    const cwd = project();
    const steps = [
      'cat a.ts > copy.ts; cmp a.ts copy.ts',
      'sed -n 3,40p a.ts',
      'cat a.ts; exit 3',
      'cat a.ts | cat',
      'node run.js 600',
      "grep -Hn 'function step7(' huge.ts",
      'find . -name a.ts | xargs grep -Hn "BODY 1"',
    ].map(bash);
    assert.deepEqual(plain(await run(cwd, steps)), plain(await bare(cwd, steps)));
  });
});

describe('a command that overwrites', () => {
  it('is held once where that can be told, and the lines that a range printed count as seen', async () => {
    const home = scratch({ 'p/a.ts': program(), 'p/sub/keep': '' });
    const steps = [
      ...['cat a.ts', 'sed -n 1,635p a.ts', 'sed -n 636,644p a.ts', 'pushd sub; echo x > a.ts; popd'].map(bash),
      [bash('(cd sub && ls); echo x > ~/p/a.ts'), bash('echo y > a.ts')],
      bash('echo z > a.ts'),
    ];
    const { results } = await run(join(home, 'p'), steps, { home });
    assert.deepEqual(results.slice(3).map(kindOf), ['done', 'held', 'held', 'done']);
    assert.match(results[4].text, /not read: 645-660\./);
    assert.equal(readFileSync(join(home, 'p/a.ts'), 'utf8'), 'z\n');
  });

  it('names a private copy where it cannot, which Read opens unasked', async () => {
    const cwd = project();
    const copyIn = (results) => /earlier text is in (.+)\]$/.exec(results[2].text)[1];
    const steps = [
      read(join(cwd, 'a.ts')),
      bash("sed -i 's/BODY 3.1/CHANGED/' a.ts"),
      bash('cp run.js a.ts; exit 3'),
      (results) => read(copyIn(results), { offset: 1 }),
    ];
    const { results } = await run(cwd, steps);
    assert.doesNotMatch(results[1].text, /gone/);
    assert.deepEqual(
      [results[2].isError, kindOf(results[3]), statSync(copyIn(results)).mode & 0o077],
      [true, 'whole', 0],
    );
    assert.equal(readFileSync(copyIn(results), 'utf8'), program().replaceAll('BODY 3.1', 'CHANGED'));
  });
});

describe('a run', () => {
  it('is folded past the cap, with its start, its verdict and a path that Read opens unasked', async () => {
    const pathIn = ({ text }) => /All of it is in (.+)\]$/.exec(text)[1];
    const steps = [
      bash('grep -q step a.ts && node run.js 2000'),
      bash('node run.js 20000'),
      ([, second]) => read(pathIn(second), { offset: 20_000, limit: 2 }),
    ];
    const { results, home } = await run(project(), steps);
    for (const { text } of results.slice(0, 2))
      assert.match(text, /^ok 1 .{0,500}# pass 20+\n\n\[context-broker folded/s);
    assert.match(results[2].text, /ok 20000 .*\n.*# pass/);
    assert.equal(statsOf(home).causes.fold.results, 2);
  });

  it("shows a long failure's true ending, in no more room than the host takes", async () => {
    const [cwd, steps] = [project(), [bash('node run.js 3000 1')]];
    const [ours, theirs] = [(await run(cwd, steps)).results, (await bare(cwd, steps)).results];
    assert.deepEqual(
      [ours[0].isError, /# pass 3000$/.test(ours[0].text), /# pass/.test(theirs[0].text)],
      [true, true, false],
    );
    assert.ok(ours[0].text.length <= theirs[0].text.length + 20, `${ours[0].text.length}`);
    const own = await run(cwd, steps.slice(0, 1), { env: { BASH_MAX_OUTPUT_LENGTH: '20000' } });
    assert.doesNotMatch(own.results[0].text, /# pass/);
  });
});

it('has a switch for prints and one for runs, and is off with CB_DISABLE', async () => {
  const steps = [bash('cat a.ts'), bash('node run.js 2000'), bash('node run.js 3000 1')];
  const changed = async (env) =>
    (await run(project(), steps, { env })).results
      .map(({ text }) => Number(/skeleton|context-broker folded|# pass 3000/.test(text)))
      .join('');
  assert.equal(await changed({ CB_SHELL_READS: '0' }), '011');
  assert.equal(await changed({ CB_SHELL_RUNS: '0' }), '100');
  assert.equal(await changed({ CB_DISABLE: '1' }), '000');
});
