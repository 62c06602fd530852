// What Claude Code does for its user around a Read still happens, and the guard on Write follows what the agent has seen.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { appendFileSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { stateName } from '../../src/session/places.ts';
import { bash, kindOf, kindsIn, read, write } from '../support/calls.ts';
import { session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { program, put, ROOT, scratch } from '../support/scratch.ts';

const plugin = ['--plugin-dir', ROOT];

function project(files = {}) {
  const cwd = scratch({ 'a.ts': program(), 'b.ts': program(), ...files });
  return { cwd, a: join(cwd, 'a.ts'), b: join(cwd, 'b.ts') };
}

/** Permissions do not stop root, so for root the folder is mounted again, read-only. */
function setReadOnly(folder, isReadOnly) {
  if (process.getuid() !== 0) execFileSync('chmod', ['-R', isReadOnly ? 'a-w' : 'u+w', folder]);
  else if (isReadOnly) execFileSync('mount', ['--bind', '-o', 'ro', folder, folder]);
  else execFileSync('umount', [folder]);
}

for (const version of [WITH_MODULE, WITHOUT_MODULES]) {
  describe(version, () => {
    const run = (options) => session({ version, args: plugin, ...options });
    const first = version === WITH_MODULE ? 'skeleton' : 'whole';

    it('sends nested instructions and path rules with the first Read', async () => {
      const rule = '---\npaths:\n  - "lib/**/*.ts"\n---\nTHE PATH RULE\n';
      const files = { 'src/CLAUDE.md': 'THE NESTED RULE', '.claude/rules/lib.md': rule };
      const { cwd, a } = project({ ...files, 'src/c.ts': program(), 'src/d.ts': program(), 'lib/e.ts': program() });
      // The command hook learns of the instructions from the transcript, which the host writes a moment later.
      const steps = [
        read(join(cwd, 'src/c.ts')),
        read(join(cwd, 'lib/e.ts')),
        read(a),
        bash('sleep 0.5'),
        read(join(cwd, 'src/d.ts')),
      ];
      const outcome = await run({ cwd, steps });
      assert.deepEqual(kindsIn(outcome), [first, first, 'skeleton', 'done', 'skeleton']);
      const [nested, scoped] = outcome.results.map(({ text, beside }) => text + beside);
      assert.match(nested, /THE NESTED RULE/);
      assert.match(scoped, /THE PATH RULE/);
    });

    it("refuses every Write over the user's edit, until the file is read again", async () => {
      const { cwd, a } = project();
      const afterEdit = () => appendFileSync(a, '// mine\n') ?? bash('grep -n "function step7(" a.ts');
      const { results } = await run({
        cwd,
        steps: [read(a), afterEdit, write(a, 'short'), write(a, 'short'), read(a), write(a, 'new')],
      });
      for (const { text, isError } of results.slice(2, 4)) assert.ok(isError && /modified since/.test(text), text);
      assert.match(results[4].text, /\/\/ mine/);
      assert.equal(readFileSync(a, 'utf8'), 'new');
    });

    it('gives no skeleton of a file that the prompt attached', async () => {
      const { cwd, a, b } = project();
      const steps = [bash('sleep 0.5'), read(a), read(b)];
      assert.deepEqual(kindsIn(await run({ cwd, steps, prompt: 'Look at @a.ts' })), ['done', 'whole', 'skeleton']);
    });

    it('holds a blind Write in a forked session', async () => {
      const { cwd, a, b } = project();
      const { home, sessionId } = await run({ cwd, steps: [read(a), read(b), read(b)] });
      const args = [...plugin, '--resume', sessionId, '--fork-session'];
      // After a resume the host itself refuses a Write until the file has had a Read that no plugin changed.
      const steps = [read(a, { limit: 1 }), write(a, 'short'), write(b, 'short')];
      assert.deepEqual(kindsIn(await run({ cwd, home, args, steps })), ['done', 'held', 'done']);
    });

    it('holds a blind Write in a fork subagent', async () => {
      const { cwd, a } = project();
      const steps = [read(a), bash('sleep 0.5'), { subagent: [write(a, 'short')], type: 'fork' }, bash('sleep 3')];
      const outcome = await run({ cwd, steps, env: { CLAUDE_CODE_FORK_SUBAGENT: '1' } });
      assert.ok(kindsIn(outcome).includes('held'));
      assert.equal(readFileSync(a, 'utf8'), program());
    });

    it('names a call that works for a file over 256 KB', async () => {
      const { cwd, a } = project({ 'a.ts': program(400) });
      const named = ([{ text }]) => {
        const [, offset, limit] = /offset: (\d+), limit: (\d+)/.exec(text).map(Number);
        return read(a, { offset, limit });
      };
      const { results } = await run({ cwd, steps: [read(a), named, write(a, 'short')] });
      assert.deepEqual(results.map(kindOf), ['skeleton', 'done', 'held']);
      assert.match(results[1].text, /BODY 0\.0/);
    });

    it("holds a Write when the cache folder can no longer be written, and doesn't lock the agent out", async () => {
      const { cwd, a } = project();
      const cache = scratch();
      const afterLocking = () => setReadOnly(cache, true) ?? write(a, 'short');
      const steps = [read(a), afterLocking, bash('sleep 0.5'), write(a, 'short')];
      const outcome = await run({ cwd, steps, env: { XDG_CACHE_HOME: cache } }).finally(() =>
        setReadOnly(cache, false),
      );
      assert.deepEqual(kindsIn(outcome), ['skeleton', 'held', 'done', 'done']);
    });

    it('keeps the guard of a session that the first release began', async () => {
      const { cwd, a } = project();
      const { home, sessionId } = await run({ cwd, steps: [read(a, { limit: 1 })], args: [] });
      const events = readFileSync(join(ROOT, 'fixtures/state/v1-outlined.jsonl'));
      put(home, { [`.cache/context-broker/state/${stateName(sessionId, a)}`]: events });
      const steps = [write(a, 'short'), read(a), write(a, 'short')];
      assert.deepEqual(kindsIn(await run({ cwd, home, args: [...plugin, '--resume', sessionId], steps })), [
        'held',
        'whole',
        'done',
      ]);
    });

    it("carries no skeleton past a hook in a subagent's front matter", async () => {
      const hook =
        'hooks:\n  PreToolUse:\n    - matcher: Read\n      hooks:\n        - type: command\n          command: exit 2\n';
      const home = scratch({
        '.claude/agents/guarded.md': `---\nname: guarded\ndescription: Reads.\n${hook}---\nRead.\n`,
      });
      const { cwd, a } = project();
      const outcome = await run({ cwd, home, steps: [{ subagent: [read(a)], type: 'guarded' }] });
      assert.equal(kindOf(outcome.results[1]), 'error');
      assert.doesNotMatch(JSON.stringify(outcome.requests), /step29/);
    });
  });
}

describe('the module', () => {
  const run = (options) => session({ version: WITH_MODULE, args: plugin, ...options });

  it("drops the host's notice of a first page along with the page, and keeps it otherwise", async () => {
    const { cwd, a } = project({ 'a.ts': program(200) });
    const [skeleton, page] = (await run({ cwd, steps: [read(a), read(a)] })).results;
    assert.equal(kindOf(skeleton), 'skeleton');
    assert.doesNotMatch(skeleton.text + skeleton.beside, /PARTIAL/);
    assert.match(page.text + page.beside, /PARTIAL/);
  });

  it('weighs the size of the context, and shows the body that the prompt names', async () => {
    const { cwd, a } = project();
    assert.deepEqual(kindsIn(await run({ cwd, contextTokens: 600_000, steps: [bash('true'), read(a)] })), [
      'done',
      'whole',
    ]);
    const { results } = await run({ cwd, prompt: 'What does step7() do?', steps: [read(a)] });
    assert.deepEqual([...new Set(results[0].text.match(/BODY \d+/g))], ['BODY 7']);
  });

  it('gives the two ends of a log that is too large to scan, and guards it', async () => {
    const { cwd } = project({ 'a.log': `first\n${'a line of the middle\n'.repeat(1e6)}last\n`, 'a.ts': program(9000) });
    const steps = [read(join(cwd, 'a.log')), read(join(cwd, 'a.ts')), write(join(cwd, 'a.log'), '')];
    const { results } = await run({ cwd, steps });
    assert.deepEqual(results.map(kindOf), ['skeleton', 'error', 'held']);
    assert.match(results[0].text, /too large to scan.*\nfirst\n.*\nlast$/s);
  });
});
