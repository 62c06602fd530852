// What OpenCode, pi and Copilot CLI all do, in their real CLIs. A host takes seconds to start, so tests share sessions.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { before, describe, it } from 'node:test';
import { pricesAt } from '../../src/ledger/prices.ts';
import { AGENTS, bash, COPILOT, OPENCODE, session } from '../support/agents.ts';
import { cb } from '../support/cli.ts';
import { otherPlugin } from '../support/other-plugins.ts';
import { program, ROOT, scratch } from '../support/scratch.ts';

const HELD = /was held, once/;
/** Under every host's cap, and past every host's. */
const [MEDIUM, HUGE] = [program(20), program(150)];
const env = { CB_MIN_LINES: '350' };
const testLog = (count) =>
  `${Array.from({ length: count }, (_, i) => `test parser::case_${i} ... ok`).join('\n')}\n\ntest result: ok. ${count} passed; 0 failed\n`;

function isSkeleton(result) {
  assert.match(result, /This is the skeleton of .*│export function step3\(/s);
  assert.doesNotMatch(result, /BODY/);
}

function isWhole(result) {
  assert.doesNotMatch(result, /skeleton/);
  assert.match(result, /BODY 0\.0.*BODY 19\.17/s);
}

/** Runs the steps, and returns what each gave under its name. A function is given the results so far, also by name. */
async function named(agent, steps, options) {
  const byName = (results) => {
    const left = [...results];
    const take = (step) => (Array.isArray(step) ? left.splice(0, step.length) : left.shift());
    return Object.fromEntries(Object.entries(steps).map(([name, step]) => [name, take(step)]));
  };
  const listed = Object.values(steps).map((step) => (typeof step === 'function' ? (got) => step(byName(got)) : step));
  const { results, home } = await session(agent, { env, ...options, steps: listed });
  return { ...byName(results), home };
}

for (const agent of AGENTS) {
  const { read, range, overwrite } = agent;
  // OpenCode stops reading when a command exits, and so may miss the end of a long output (its issue 36795).
  const pause = agent === OPENCODE ? 'sleep 1' : '';

  describe(agent.id, () => {
    const cwd = scratch({
      ...Object.fromEntries(['a.ts', 'b.ts', 'src/c.ts', 'd.ts', 'e.ts', 'f.ts'].map((name) => [name, MEDIUM])),
      'côté windows.ts': `\uFEFF${MEDIUM.replaceAll('\n', '\r\n')}`,
      'huge.ts': HUGE,
      'printed.ts': HUGE,
      'short.sh': `cat <<E\n${testLog(400)}E\n`,
      'long.sh': `cat <<E\n${testLog(4000)}E\n${pause}\nexit $1\n`,
      'pad.txt': 'A line that pads the conversation.\n'.repeat(300),
    });
    const textIn = (name) => readFileSync(join(cwd, name), 'utf8');
    let got = {};

    before(async () => {
      const steps = {
        reads: [read('a.ts'), read('côté windows.ts'), read('huge.ts'), read('d.ts'), read('e.ts'), read('f.ts')],
        unchanged: [read(join(cwd, 'a.ts')), range('b.ts', 3, 4), read('missing.ts')],
        compound: bash('echo before; cd src && cat c.ts; echo after; exit 3'),
        printed: bash(`cat printed.ts; ${pause}`),
        logs: [bash('sh short.sh'), bash('sh long.sh 0'), bash('sh long.sh 1')],
        saved: ({ logs }) => range(/All of it is in (.*)\]/.exec(logs[1])[1], 1001, 1001),
        overwrites: [overwrite('d.ts'), bash('echo other > d.ts')],
        count: bash('wc -l d.ts'),
        repeat: overwrite('d.ts'),
        destroyed: bash('cp pad.txt f.ts; exit 1'),
        copy: ({ destroyed }) => range(/earlier text is in (.*)\]/.exec(destroyed)[1], 3, 3),
      };
      const home = scratch({ '.pi/agent/settings.json': { compaction: { keepRecentTokens: 100 } } });
      got = await named(agent, steps, { cwd, home });
    });

    it('serves a skeleton once, and books it under its own name', () => {
      got.reads.forEach(isSkeleton);
      assert.match(got.reads[0], agent === COPILOT ? /Call view with view_range/ : /Call read with offset and limit/);
      assert.doesNotMatch(got.reads[2], /too large|Use offset=/);
      const [second, ranged, missing] = got.unchanged;
      isWhole(second);
      assert.match(ranged, /BODY 0\.0.*BODY 0\.1/s);
      assert.match(missing, /not found|ENOENT|does not exist/);
      const stats = JSON.parse(cb(['stats', '--json'], { env: { XDG_CACHE_HOME: join(got.home, '.cache') } }).stdout);
      assert.deepEqual(Object.keys(stats.hosts), [agent.id]);
    });

    it("prices a turn by the size of the session's own context, which is far below the usual one", () => {
      const rows = readFileSync(join(got.home, '.cache/context-broker/ledger.jsonl'), 'utf8').trim().split('\n');
      const { prices } = rows.map(JSON.parse).find(({ path }) => path.endsWith('c.ts'));
      assert.ok(prices.turn < pricesAt({}).turn, `${prices.turn}`);
    });

    it('gives a file that a command prints its skeleton', () => {
      [got.compound, got.printed].forEach(isSkeleton);
      assert.match(got.compound, /^before\n.*\nafter\n/s);
      if (agent !== OPENCODE) assert.match(got.compound, /code 3>?$/);
    });

    it("folds only a log that is past the host's cap, and names the host's own copy", () => {
      const [short, long, failure] = got.logs;
      assert.equal(short.match(/case_/g).length, 400);
      assert.match(long, /4000 passed.*folded this output of 4,002 lines/s);
      assert.match(got.saved, /case_1000 /);
      assert.match(failure, /4000 passed/);
    });

    it('holds both overwrites of one turn, and lets the repeat through', () => {
      for (const result of got.overwrites) assert.match(result, HELD);
      assert.match(got.count, /^440 /);
      assert.equal(textIn('d.ts'), 'new\n');
    });

    it('says what a command has destroyed, and its read tool opens the copy unasked', () => {
      assert.match(got.destroyed, /360 lines of .*f\.ts that you had not seen are now gone/);
      assert.match(got.copy, /BODY 0\.0/);
    });

    it('remembers when it is resumed, and forgets what a compaction takes away', async () => {
      const steps = {
        resumed: read('côté windows.ts'),
        held: overwrite('src/c.ts'),
        padding: read('pad.txt'),
        full: { ...read('pad.txt'), contextTokens: 199_000 },
        pause: bash('sleep 1'),
        blind: overwrite('a.ts'),
        again: read('e.ts'),
      };
      const later = await named(agent, steps, { cwd, home: got.home, args: ['--continue'] });
      isWhole(later.resumed);
      for (const result of [later.held, later.blind]) assert.match(result, HELD);
      isSkeleton(later.again);
    });

    it('uses only the text that it was shown beside another plugin, in either order', async () => {
      const steps = {
        shown: [read('b.ts'), bash('cat b.ts')],
        cut: [read('huge.ts'), bash('cat printed.ts'), bash('sh long.sh 0')],
      };
      for (const plugins of [
        [otherPlugin(), ROOT],
        [ROOT, otherPlugin()],
      ]) {
        const { shown, cut } = await named(agent, steps, { cwd, plugins });
        assert.doesNotMatch([...shown, ...cut].join(), /Weighs/);
        assert.doesNotMatch(cut.join(), /skeleton|folded/);
        assert.equal(/skeleton/.test(shown.join()), plugins[0] === ROOT);
      }
    });
  });
}
