// What OpenCode, pi and Copilot CLI all do, in their real CLIs.
import assert from 'node:assert/strict';
import { readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { AGENTS, bash, COPILOT, PI, session } from '../support/agents.ts';
import { cb } from '../support/cli.ts';
import { otherPlugin } from '../support/other-plugins.ts';
import { program, put, ROOT, scratch } from '../support/scratch.ts';

const SKELETON = /This is the skeleton of .*│export function step3\(/s;
const HELD = /was held, once/;
/** Under every host's cap, and past every host's. */
const [MEDIUM, HUGE] = [program(20), program(150)];
const env = { CB_MIN_LINES: '350' };
const testLog = (count) =>
  `${Array.from({ length: count }, (_, i) => `test parser::case_${i} ... ok`).join('\n')}\n\ntest result: ok. ${count} passed; 0 failed\n`;
const savedPathIn = (result) => /All of it is in (.*)\]/.exec(result)[1];

function isSkeleton(result) {
  assert.match(result, SKELETON);
  assert.doesNotMatch(result, /BODY/);
}

function isWhole(result) {
  assert.doesNotMatch(result, /skeleton/);
  assert.match(result, /BODY 0\.0.*BODY 19\.17/s);
}

for (const agent of AGENTS) {
  const { read, range } = agent;

  describe(agent.id, () => {
    it('serves a skeleton once, and books it under its own name', async () => {
      const cwd = scratch({
        'a.ts': MEDIUM,
        'b.ts': MEDIUM,
        'small.ts': program(2),
        'côté windows.ts': `\uFEFF${MEDIUM.replaceAll('\n', '\r\n')}`,
        'huge.ts': HUGE,
        'docs/SKILL.md': Array.from(
          { length: 20 },
          (_, i) => `## Rule ${i}\n\n${'Obey this line of the rule.\n'.repeat(20)}`,
        ).join('\n'),
      });
      const steps = [
        ...[read('a.ts'), read(join(cwd, 'a.ts')), range('b.ts', 3, 4), read('small.ts')],
        ...[read('côté windows.ts'), read('huge.ts'), read('docs/SKILL.md'), read('missing.ts')],
      ];
      const { results, home } = await session(agent, { cwd, steps, env });
      const [first, second, ranged, small, windows, huge, instructions, missing] = results;
      for (const result of [first, windows, huge]) isSkeleton(result);
      assert.match(first, agent === COPILOT ? /Call view with view_range/ : /Call read with offset and limit/);
      assert.doesNotMatch(huge, /too large|Use offset=/);
      isWhole(second);
      assert.match(ranged, /BODY 0\.0.*BODY 0\.1/s);
      assert.match(small, /BODY 1\.17/);
      assert.equal(instructions.match(/Obey/g).length, 400);
      assert.match(missing, /not found|ENOENT|does not exist/);

      const ledger = readFileSync(join(home, '.cache/context-broker/ledger.jsonl'), 'utf8');
      const rows = ledger.trim().split('\n').map(JSON.parse);
      assert.deepEqual(
        rows.map(({ kind, host }) => `${host} ${kind}`),
        ['skeleton', 'whole', 'skeleton', 'skeleton'].map((kind) => `${agent.id} ${kind}`),
      );
      const capShare = agent === COPILOT ? 0 : (50 * 1024) / MEDIUM.length;
      assert.ok(Math.abs(rows[3].baseline / rows[0].baseline - capShare) < 0.2, ledger);
      const stats = JSON.parse(cb(['stats', '--json'], { env: { XDG_CACHE_HOME: join(home, '.cache') } }).stdout);
      assert.deepEqual(Object.keys(stats.hosts), [agent.id]);
    });

    it("weighs a skeleton against the price of a turn in the session's own context", async () => {
      const cwd = scratch({ 'a.ts': program(21), 'b.ts': program(21) });
      // Copilot writes its log of the session a moment late.
      const at = (contextTokens, call) => [
        { ...bash('sleep 1'), contextTokens },
        { ...call, contextTokens },
      ];
      const steps = [...at(1000, read('a.ts')), ...at(150_000, read('b.ts'))];
      const { results } = await session(agent, { cwd, steps, model: 'claude-sonnet-4-5' });
      isSkeleton(results[1]);
      isWhole(results[3]);
    });

    it('brokers the shell', async () => {
      const cwd = scratch({
        'src/a.ts': MEDIUM,
        'b.ts': MEDIUM,
        'huge.ts': HUGE,
        'run.sh': `cat <<E\n${testLog(400)}E\n`,
      });
      put(cwd, { 'long.sh': `cat <<E\n${testLog(4000)}E\nexit $1\n` });
      const steps = [
        ...[bash('echo before; cd src && cat a.ts; echo after; exit 3'), bash('cat huge.ts'), bash('cat b.ts | cat')],
        ...[bash('echo gone > huge.ts'), bash('wc -l huge.ts'), bash('echo gone > huge.ts')],
        ...[bash('sh run.sh'), bash('sh long.sh 0'), (results) => range(savedPathIn(results[7]), 1001, 1001)],
        ...[bash('sh long.sh 1'), bash('sh run.sh; exit 1')],
      ];
      const { results } = await session(agent, { cwd, steps, env });
      const [compound, huge, piped, held, count, , fold, longFold, saved, longFailure, failure] = results;
      isSkeleton(compound);
      assert.match(compound, /^before\n.*\nafter\n/s);
      if (agent === PI || agent === COPILOT) assert.match(compound, /code 3>?$/);
      isSkeleton(huge);
      isWhole(piped);
      assert.match(held, HELD);
      assert.match(count, /^3300 /);
      assert.equal(readFileSync(join(cwd, 'huge.ts'), 'utf8'), 'gone\n');
      assert.match(fold, /400 passed.*folded this log of 402 lines/s);
      assert.match(longFold, /4000 passed.*folded this log of 4,002 lines/s);
      assert.match(saved, /case_1000 /);
      const path = savedPathIn(longFold);
      assert.equal(readFileSync(path, 'utf8'), testLog(4000));
      assert.deepEqual([statSync(path).mode & 0o777, statSync(dirname(path)).mode & 0o777], [0o600, 0o700]);
      assert.match(longFailure, /4000 passed/);
      assert.equal(failure.match(/case_/g).length, 400);
    });

    it('adds the definition that a search names, if it can tell that a read is allowed', async () => {
      const cwd = scratch({ 'src/a.ts': MEDIUM });
      const steps = [agent.search('function step3\\('), bash('grep -rn "function step5(" src')];
      const { results } = await session(agent, { cwd, steps });
      for (const [i, step] of [3, 5].entries()) {
        assert.match(results[i], new RegExp(`a\\.ts.*function step${step}`, 's'));
        assert.equal(results[i].match(new RegExp(`BODY ${step}\\.`, 'g'))?.length, agent === COPILOT ? undefined : 18);
      }
    });

    it("keeps another plugin's mask and its refusal", async () => {
      const cwd = scratch({ 'a.ts': MEDIUM, 'huge.ts': HUGE, 'secret.ts': MEDIUM.replaceAll('step', 'hidden') });
      const steps = [
        read('a.ts'),
        bash('cat a.ts'),
        bash('cat huge.ts'),
        read('secret.ts'),
        agent.search('function hidden3\\('),
      ];
      const { results, conversation } = await session(agent, { cwd, steps, env, plugins: [otherPlugin(), ROOT] });
      assert.doesNotMatch(conversation, /Weighs|skeleton/);
      isWhole(results[0]);
      assert.match(results[3], /Refused\./);
      assert.doesNotMatch(results[4], /BODY/);
    });

    it('remembers across a resumed session, and not into a new one', async () => {
      const cwd = scratch({ 'a.ts': MEDIUM });
      const steps = [read('a.ts')];
      const { home } = await session(agent, { cwd, steps, env });
      const marked = (results) => agent.edit('a.ts', 'step19', /⋯.*/.exec(results[0].split('\n\n')[1])[0]);
      isWhole((await session(agent, { cwd, steps, env, home, args: ['--continue'] })).results[0]);
      const { results } = await session(agent, { cwd, steps: [...steps, marked], env, home });
      isSkeleton(results[0]);
      assert.match(results[1], /would put the skeleton's marker/);
    });

    it('serves a skeleton again after a compaction', async () => {
      const cwd = scratch({ 'a.ts': MEDIUM, 'b.txt': 'A line that pads the conversation.\n'.repeat(300) });
      const home = scratch({ '.pi/agent/settings.json': { compaction: { keepRecentTokens: 100 } } });
      const steps = [
        read('a.ts'),
        read('b.txt'),
        { ...read('b.txt'), contextTokens: 199_000 },
        bash('sleep 1'),
        read('a.ts'),
      ];
      const { results } = await session(agent, { cwd, steps, env, home });
      isSkeleton(results[0]);
      isSkeleton(results[4]);
    });

    it('leaves every tool working when it cannot keep its state', async () => {
      const cwd = scratch({ 'a.ts': MEDIUM });
      const home = scratch({ '.cache/context-broker': 'a file in the place of our folder' });
      const steps = [read('a.ts'), bash('cat a.ts'), agent.edit('a.ts', 'step19', 'last'), bash('echo done > b.ts')];
      const { results } = await session(agent, { cwd, steps, env, home });
      results.slice(0, 2).forEach(isWhole);
      assert.match(readFileSync(join(cwd, 'a.ts'), 'utf8'), /function last/);
      assert.equal(readFileSync(join(cwd, 'b.ts'), 'utf8'), 'done\n');
    });
  });
}
