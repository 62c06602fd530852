// `/cb`, through the module.
import assert from 'node:assert/strict';
import { execSync } from 'node:child_process';
import { join } from 'node:path';
import { it } from 'node:test';
import { kindOf, read } from '../support/calls.ts';
import { session, WITH_MODULE } from '../support/claude.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';

const cwd = scratch({ 'a.ts': program(), 'b.ts': program(), 'My File.ts': program(), 'vast.ts': program(400) });
const [a, b] = [join(cwd, 'a.ts'), join(cwd, 'b.ts')];
const run = (steps, more = {}) => session({ version: WITH_MODULE, cwd, args: ['--plugin-dir', ROOT], steps, ...more });

it('takes no model turn', async () => {
  const { printed, requests } = await run(['/cb', '/cb stats', '/cb nonsense']);
  assert.match(
    printed[0],
    /On in this session.*over 350 lines.*cost less.*folded.*trimmed.*\nCLI: node .*dist\/cb\.mjs/s,
  );
  assert.match(printed[1], /0 skeletons/);
  assert.match(printed[2], /Usage: \/cb \[stats\|doctor/);
  assert.deepEqual(requests, []);
});

it('turns off and on, counts, and keeps its answers from the model', async () => {
  const { results, printed, requests } = await run(['/cb off', read(a), '/cb on', read(b), '/cb stats', read(a)]);
  assert.deepEqual(results.slice(0, 2).map(kindOf), ['whole', 'skeleton']);
  assert.match(kindOf(results[2]), /whole|unchanged/);
  assert.match(printed[0], /Off for this session/);
  assert.match(printed[2], /1 skeleton · [\d,]+ tokens saved/);
  assert.doesNotMatch(JSON.stringify(requests), /Off for this session|tokens saved/);
});

it('describes only the rules that are on', async () => {
  const { printed } = await run(['/cb'], { env: { CB_MIN_LINES: '500', CB_SHELL_READS: '0' } });
  assert.match(printed[0], /over 500 lines gets its skeleton\.\n.*folded/s);
  assert.doesNotMatch(printed[0], /prints/);
});

it('gives a replay command that runs as printed', async () => {
  const { printed, home } = await run([read(a), '/cb replay']);
  const env = { PATH: process.env.PATH, HOME: home };
  assert.equal(JSON.parse(execSync(`${printed[0].split('\n').at(-1)} --json`, { env })).transcripts, 1);
});

it('checks the session, the settings and the ledger', async () => {
  const { printed } = await run([read(a), '/cb doctor', '/cb off', '/cb doctor']);
  assert.match(
    printed[0],
    /✓ Claude Code +2\.1\.358.*✓ Session .*1 skeleton, 0 then.*✓ Prices .*1,000 tokens of context.*✓ Trim +asks first.*✓ Ledger.*\? Command hook/s,
  );
  assert.match(printed[2], /✗ Session .*\n +Fix: \/cb on/);
  const broken = await run(['/cb doctor'], { env: { XDG_CACHE_HOME: a, CB_NOTES: 'no' } });
  assert.match(broken.printed[0], /✗ Settings +CB_NOTES="no".*✗ Ledger.*2 problems/s);
});

it("foretells a Read from the size of the session's context", async () => {
  const steps = [read(b, { limit: 1 }), '/cb doctor a.ts', read(a)];
  const { printed, results } = await run(steps, { contextTokens: 600_000 });
  assert.match(printed[0], /now passes: its skeleton saves .* no more than/);
  assert.equal(kindOf(results[1]), 'whole');
});

it('takes a file as people type it, and names what is in the way', async () => {
  const cases = {
    'My File.ts': /gets its skeleton/,
    '@"My File.ts"': /gets its skeleton/,
    'vast.ts': /gets its skeleton.*Read would refuse it/,
    '~/.claude': /it is a folder/,
    'none.ts': /none\.ts: no such file/,
    'b.ts': /denied by Claude Code's permissions/,
  };
  const home = scratch({ '.claude/settings.json': { permissions: { deny: ['Read(b.ts)'] } } });
  const { printed } = await run(
    Object.keys(cases).map((file) => `/cb doctor ${file}`),
    { home },
  );
  for (const [index, expected] of Object.values(cases).entries()) assert.match(printed[index], expected);
});
