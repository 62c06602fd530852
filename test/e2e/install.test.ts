// Each way of installing, as the README gives it.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync, statSync, symlinkSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, it } from 'node:test';
import { setTimeout as sleep } from 'node:timers/promises';
import { kindOf, read } from '../support/calls.ts';
import { claudeBinary, hostEnvironment, session, WITH_MODULE, WITHOUT_MODULES } from '../support/claude.ts';
import { cb, node } from '../support/cli.ts';
import { copyOf, manualSettings, repositoryCopy } from '../support/install.ts';
import { program, put, ROOT, scratch } from '../support/scratch.ts';

const cwd = scratch({ 'big.ts': program() });
const steps = [read(join(cwd, 'big.ts'))];

function claude(home, ...args) {
  return execFileSync(claudeBinary(WITH_MODULE), args, { cwd, env: hostEnvironment(home), encoding: 'utf8' });
}

describe('the plugin', () => {
  it('installs from a git URL with no package, adds nothing to the prompt, and satisfies the doctor', async () => {
    const url = 'https://git.example.com/context-broker.git';
    const home = scratch({ '.gitconfig': `[url "file://${repositoryCopy()}"]\n\tinsteadOf = ${url}\n` });
    const before = await session({ version: WITH_MODULE, cwd, home, steps });
    claude(home, 'plugin', 'marketplace', 'add', url);
    claude(home, 'plugin', 'install', 'context-broker@context-broker');
    const installed = readdirSync(join(home, '.claude', 'plugins'), { recursive: true });
    assert.ok(installed.some((path) => path.endsWith('dist/module.mjs')));
    assert.deepEqual(
      installed.filter((path) => path.includes('node_modules')),
      [],
    );

    const after = await session({ version: WITH_MODULE, cwd, home, steps });
    assert.deepEqual(
      [before, after].map(({ results }) => kindOf(results[0])),
      ['whole', 'skeleton'],
    );
    const [without, withPlugin] = [before, after].map(({ requests }) => JSON.stringify(requests[0]).length);
    assert.ok(withPlugin <= without, `${withPlugin} > ${without}`);

    const PATH = `${dirname(claudeBinary(WITH_MODULE))}:${process.env.PATH}`;
    const doctor = cb(['doctor'], { cwd, env: { HOME: home, PATH } });
    assert.equal(doctor.status, 0, doctor.stdout);
    assert.match(
      doctor.stdout,
      /2\.1\.358: the in-process module serves.*the plugin, enabled.*1 skeleton, last entry/s,
    );
  });

  it('is valid, also for the directory, and its module reaches no network, model or process', () => {
    const home = scratch();
    claude(home, 'plugin', 'validate', ROOT);
    const report = claude(home, 'plugin', 'validate', '--profile', 'directory', ROOT);
    // A long list runs on to further lines.
    const calls = report.match(/module\.mjs calls: .*/g).join();
    const nouns = new Set(calls.match(/(?<=\$\.)\w+/g));
    assert.deepEqual([...nouns].sort(), [
      'agent',
      'clock',
      'command',
      'env',
      'fs',
      'session',
      'settings',
      'tool',
      'ui',
    ]);
  });
});

describe("the README's manual hook", () => {
  for (const version of [WITH_MODULE, WITHOUT_MODULES]) {
    it(`works as printed on ${version}`, async () => {
      const home = scratch({ '.claude/settings.json': manualSettings(copyOf()) });
      const { results } = await session({ version, cwd, home, steps: [...steps, ...steps] });
      assert.deepEqual(results.map(kindOf), ['skeleton', 'whole']);
    });
  }
});

describe('SessionStart, in a checkout with its packages', () => {
  const root = copyOf([
    '.claude-plugin',
    'hooks',
    'dist',
    'src',
    'esbuild.config.mjs',
    'esbuild.parts.mjs',
    'package.json',
    'tsconfig.json',
  ]);
  symlinkSync(join(ROOT, 'node_modules'), join(root, 'node_modules'));
  const bundle = join(root, 'dist', 'cb.mjs');
  const start = () => session({ version: WITHOUT_MODULES, cwd, args: ['--plugin-dir', root], steps });

  async function eventually(holds) {
    for (let tries = 0; tries < 600 && !holds(); tries++) await sleep(100);
    assert.ok(holds());
  }

  it('leaves a fresh bundle alone', async () => {
    // A rebuild would put this file back.
    const witness = join(root, 'dist', 'fallback', 'hook', 'main.mjs');
    rmSync(witness);
    const { mtimeMs } = statSync(bundle);
    await start();
    await sleep(2000);
    assert.deepEqual([statSync(bundle).mtimeMs, existsSync(witness)], [mtimeMs, false]);
  });

  it('rebuilds a missing bundle', async () => {
    rmSync(bundle);
    await start();
    await eventually(() => existsSync(bundle));
    assert.equal(readFileSync(bundle, 'utf8'), readFileSync(join(ROOT, 'dist', 'cb.mjs'), 'utf8'));
  });

  it('rebuilds a stale bundle, and says nothing to the model', async () => {
    appendFileSync(join(root, 'src', 'cli', 'main.ts'), "console.log('rebuilt');\n");
    const { requests } = await start();
    await eventually(() => node([bundle, '--version']).stdout.includes('rebuilt'));
    assert.doesNotMatch(JSON.stringify(requests[0].messages), /SessionStart/);
  });
});

describe('npm install', () => {
  const repository = repositoryCopy();
  const npm = (cwd, ...args) => execFileSync('npm', args, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const sources = {
    'a packed tarball': () => join(repository, npm(repository, 'pack', '--silent').trim()),
    'a git URL': () => `git+file://${repository}`,
  };
  for (const [name, source] of Object.entries(sources)) {
    it(`of ${name} gives a working cb, and no other package`, () => {
      const app = put(scratch(), { 'package.json': {} });
      npm(app, 'install', '--allow-git=all', source());
      assert.deepEqual(
        readdirSync(join(app, 'node_modules')).filter((entry) => entry[0] !== '.'),
        ['context-broker'],
      );
      const run = (...args) =>
        spawnSync(join(app, 'node_modules/.bin/cb'), args, { cwd, env: hostEnvironment(app), encoding: 'utf8' });
      assert.match(run('skeleton', 'big.ts').stdout, /│export function step29/);
      assert.match(run('doctor').stdout, /✓ Bundle.*\n✓ Fallback/);
    });
  }
});
