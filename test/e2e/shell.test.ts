// The shell, through the module: printed files, searches and runs.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { bash, edit, kindOf, read } from '../support/calls.ts';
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

  it('is left alone in a pipe, a redirect or a range, and keeps its error flag', async () => {
    const cwd = project();
    const steps = [
      'cat a.ts | wc -l',
      'cat a.ts > copy.ts; cmp a.ts copy.ts',
      'sed -n 3,40p a.ts',
      'cat a.ts; exit 3',
      'cat a.ts | cat',
    ].map(bash);
    assert.deepEqual(plain(await run(cwd, steps)), plain(await bare(cwd, steps)));
  });

  it('counts as seen where a range printed it, be that long or short', async () => {
    const cwd = project();
    const steps = ['cat a.ts', 'sed -n 1,400p a.ts', 'sed -n 401,635p a.ts', 'sed -n 636,644p a.ts', 'echo > a.ts'].map(
      bash,
    );
    assert.match((await run(cwd, steps)).results[4].text, /not read: 645-660\./);
  });

  it('gets its skeleton from the length that CB_MIN_LINES sets', async () => {
    const { results } = await run(project({ 'short.ts': program(8) }), [bash('cat short.ts')], {
      env: { CB_MIN_LINES: '100' },
    });
    assert.deepEqual(results.map(kindOf), ['skeleton']);
  });

  it('has a redirect over it held once', async () => {
    const cwd = project();
    const steps = [
      bash('cat a.ts'),
      bash("cat > a.ts <<'EOF'\nshort\nEOF"),
      bash('wc -l < a.ts'),
      bash('echo short > a.ts'),
    ];
    const { results } = await run(cwd, steps);
    assert.deepEqual([...results.map(kindOf), results[2].text], ['skeleton', 'held', 'done', 'done', '660']);
    assert.equal(readFileSync(join(cwd, 'a.ts'), 'utf8'), 'short\n');
  });
});

describe('a search', () => {
  const search = (file) => bash(`grep -n 'function step7(' ${file}; git --version`);
  const hasBody = ({ text }) => text.includes('BODY 7.17');

  it('gets its definition, which can be edited at once', async () => {
    const cwd = project();
    const { results, home } = await run(cwd, [
      search('a.ts'),
      edit(join(cwd, 'a.ts'), "'BODY 7.3'", 'CHANGED'),
      search('a.ts'),
    ]);
    assert.deepEqual(results.map(hasBody), [true, false, false]);
    assert.match(readFileSync(join(cwd, 'a.ts'), 'utf8'), /CHANGED/);
    const { results: count, followUpTurns } = statsOf(home).causes.definitions;
    assert.deepEqual([count, followUpTurns], [1, -1]);
  });

  it('gets it through the Grep tool, and in a subagent', async () => {
    const grep = (pattern, more) => ({
      tool: 'Grep',
      input: { pattern, output_mode: 'content', glob: 'a.ts', ...more },
    });
    const steps = [grep('function step7\\(', { '-A': 1 }), grep('function step7\\('), { subagent: [search('a.ts')] }];
    const { results } = await run(project(), steps, { args: ['--tools', 'Grep,Read,Bash,Agent'] });
    assert.deepEqual(results.map(hasBody), [false, true, false, true]);
  });

  it('gets nothing from a file that a Read would not open unasked', async () => {
    const verdict = (decision) =>
      JSON.stringify({ hookSpecificOutput: { hookEventName: 'PreToolUse', permissionDecision: decision } });
    const command = `input=$(cat); case $input in *asked.ts*) echo '${verdict('ask')}';; *blocked.ts*) exit 2;; esac`;
    const other = scratch({
      '.claude-plugin/plugin.json': { name: 'guard' },
      'hooks/hooks.json': {
        modules: ['./guard.mjs'],
        hooks: { PreToolUse: [{ matcher: 'Read', hooks: [{ type: 'command', command }] }] },
      },
      'hooks/guard.mjs':
        "export function register(on) { on('tool.run', { tool: 'Read', file_path: /module\\.ts/ }, () => ({ deny: 'no' })); }",
    });
    const names = ['asked.ts', 'blocked.ts', 'module.ts', 'ruled.ts', 'src/instructed.ts'];
    const settings = { permissions: { ask: ['Read(ruled.ts)'] } };
    const cwd = project({
      ...Object.fromEntries(names.map((name) => [name, program()])),
      '.claude/settings.json': settings,
      'src/CLAUDE.md': 'x',
    });
    const outside = join(scratch({ 'a.ts': program() }), 'a.ts');
    const steps = [...names, outside, 'a.ts'].map((name) => bash(`n=${name}; grep -Hn 'function step7(' "$n"`));
    const { results } = await run(cwd, [...steps, read(join(cwd, 'src/instructed.ts'), { limit: 1 }), steps[4]], {
      args: ['--plugin-dir', other],
    });
    assert.deepEqual(results.map(hasBody), [false, false, false, false, false, false, true, false, true]);
    for (const { text } of results.slice(0, 3)) assert.match(text, /^\S+:156:export function step7/);
  });
});

describe('a run', () => {
  for (const lines of [600, 20_000]) {
    it(`is folded, and all ${lines} lines are in a private file that Read opens unasked`, async () => {
      const pathIn = ({ text }) => /All of it is in (.+)\]$/.exec(text)[1];
      const steps = [bash(`node run.js ${lines}`), ([first]) => read(pathIn(first), { offset: lines, limit: 2 })];
      const { results, home } = await run(project(), steps);
      assert.ok(results[0].text.length < 1000 && results[0].text.includes(`# pass ${lines}`), results[0].text);
      assert.match(results[1].text, new RegExp(`ok ${lines} .*\n.*# pass`));
      assert.equal(statSync(pathIn(results[0])).mode & 0o077, 0);
      assert.equal(statsOf(home).causes.fold.results, 1);
    });
  }

  it("shows a long failure's true ending, in no more room than the host takes", async () => {
    const [cwd, steps] = [project(), [bash('node run.js 3000 1'), bash('seq 6300')]];
    const [ours, theirs] = [(await run(cwd, steps)).results, (await bare(cwd, steps)).results];
    assert.deepEqual(
      [ours[0].isError, /# pass 3000$/.test(ours[0].text), /# pass/.test(theirs[0].text)],
      [true, true, false],
    );
    for (const i of [0, 1]) assert.ok(ours[i].text.length <= theirs[i].text.length + 20, `${ours[i].text.length}`);
    const own = await run(cwd, steps.slice(0, 1), { env: { BASH_MAX_OUTPUT_LENGTH: '20000' } });
    assert.doesNotMatch(own.results[0].text, /# pass/);
  });
});

it('has a switch for each of the three, and is off with CB_DISABLE and /cb off', async () => {
  const steps = [
    bash('cat a.ts'),
    bash("grep -n 'function step7(' huge.ts"),
    bash('node run.js 600'),
    bash('node run.js 3000 1'),
  ];
  const changed = async (env, typed = []) =>
    (await run(project(), [...typed, ...steps], { env })).results
      .map(({ text }) => Number(/skeleton|context-broker (added|folded)|# pass 3000/.test(text)))
      .join('');
  assert.equal(await changed({ CB_SHELL_READS: '0' }), '0111');
  assert.equal(await changed({ CB_SHELL_SEARCHES: '0' }), '1011');
  assert.equal(await changed({ CB_SHELL_RUNS: '0' }), '1100');
  assert.equal(await changed({ CB_DISABLE: '1' }), '0000');
  assert.equal(await changed({}, ['/cb off']), '0000');
});
