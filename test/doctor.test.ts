import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { describe, it } from 'node:test';
import { BUNDLE, bareEnvironment, cb, node } from './support/cli.ts';
import { withCommand, withNode } from './support/commands.ts';
import { copyOf, manualSettings } from './support/install.ts';
import { NO_SHELL } from './support/platform.ts';
import { program, put, scratch } from './support/scratch.ts';

const plugin = { enabledPlugins: { 'context-broker@context-broker': true } };

const onlyNode = withNode(scratch());

/** The real CLI is in test/e2e/install.test.ts. Here only its version matters. */
function environment(settings, version = '2.1.358') {
  const HOME = withCommand(scratch({ '.claude/settings.json': settings }), 'claude', `echo "${version} (Claude Code)"`);
  return { HOME, PATH: [HOME, onlyNode].join(delimiter) };
}

const doctor = (env, ...args) => cb(['doctor', ...args], { env, cwd });
const cwd = scratch({ 'big.ts': program(), 'small.ts': program(2), 'CLAUDE.md': '# Rules\n'.repeat(500) });

describe('cb doctor', () => {
  it('says which way serves, and leaves no trace', () => {
    const cases = [
      [environment(plugin), /2\.1\.358: the in-process module serves/],
      [environment(plugin, '2.1.330'), /2\.1\.330: the command hook serves/],
      [environment(manualSettings()), /the command hook serves.*a manual hook/s],
    ];
    for (const [env, expected] of cases) {
      const { status, stdout } = doctor(env);
      assert.equal(status, 0, stdout);
      assert.match(stdout, expected);
      assert.ok(!existsSync(join(env.HOME, '.cache')));
    }
  });

  const rival = { hooks: { PreToolUse: [{ matcher: 'Read', hooks: [{ type: 'command', command: 'guard' }] }] } };
  const problems = {
    'neither the plugin nor a manual hook': () => environment({}),
    'the plugin is disabled': () => environment({ enabledPlugins: { 'context-broker@context-broker': false } }),
    'which has no dist folder': () => environment(manualSettings('/no/such/folder')),
    'disableAllHooks is set': () => environment({ ...plugin, disableAllHooks: true }),
    'another PreToolUse hook': () => environment({ ...plugin, ...rival }, '2.1.287'),
    'cannot be read as JSON': () => environment('{'),
    'CB_DISABLE is set': () => environment({ ...plugin, env: { CB_DISABLE: 1 } }),
    'CB_MIN_LINES="x"': () => ({ ...environment(plugin), CB_MIN_LINES: 'x' }),
    'the cache folder cannot be used': () => ({ ...environment(plugin), XDG_CACHE_HOME: join(cwd, 'big.ts') }),
    'not on the PATH': () => ({ ...environment(plugin), PATH: scratch() }),
  };
  for (const [text, env] of Object.entries(problems)) {
    it(`finds, with a fix: ${text}`, () => {
      const { status, stdout } = doctor(env());
      assert.equal(status, 1);
      assert.match(stdout, new RegExp(`✗ .*${text}.*\\n +Fix: .*\\n[^✗]*1 problem`));
    });
  }

  it('names the settings that differ from the defaults', () => {
    assert.match(doctor(environment(plugin)).stdout, /✓ Settings +the defaults\n/);
    const env = { CB_MIN_LINES: 350, CB_FOLD_CAP: 300, CB_PASS: '*.sql', CB_NOTES: 0 };
    assert.match(
      doctor(environment({ ...plugin, env })).stdout,
      /except CB_MIN_LINES=350 \(so prices are not weighed\) CB_PASS=\*\.sql CB_NOTES=0\n/,
    );
  });

  it('gives no tick to what it could not check', () => {
    const noClaude = (settings) => ({ ...environment(settings), PATH: onlyNode });
    const { status, stdout } = doctor(noClaude({ ...plugin, ...rival }));
    assert.equal(status, 0);
    assert.match(stdout, /\? Claude Code +no `claude` on the PATH.*\? Install +another PreToolUse hook/s);
    assert.match(stdout, /No problem found\. 2 things could not be checked\.\n$/);
    assert.match(
      doctor(noClaude({ hooks: { PreToolUse: [...manualSettings().hooks.PreToolUse, ...rival.hooks.PreToolUse] } }))
        .stdout,
      /✗ Install +another/,
    );
    assert.match(doctor(environment('{')).stdout, /\? Claude Code.*\? Settings/s);
  });

  it('finds a disk that takes no more bytes, and leaves nothing on it', { skip: NO_SHELL }, () => {
    const env = { ...environment(plugin), TMPDIR: scratch(), XDG_CACHE_HOME: scratch() };
    const command = ['-c', 'ulimit -f 0; exec "$@"', 'sh', process.execPath, BUNDLE, 'doctor'];
    const { status, stdout } = spawnSync('/bin/sh', command, { env: bareEnvironment(env), cwd, encoding: 'utf8' });
    assert.equal(status, 1);
    assert.match(stdout, /\? Bundle.*\? Fallback.*✗ Ledger +the cache folder cannot be used/s);
    assert.deepEqual(
      [env.TMPDIR, env.XDG_CACHE_HOME].flatMap((folder) => readdirSync(folder)),
      [],
    );
  });

  it('finds a broken fallback', () => {
    const root = copyOf();
    put(root, { 'dist/fallback/hook/main.mjs': 'broken(' });
    const { status, stdout } = node([join(root, 'dist/cb.mjs'), 'doctor'], { env: environment(plugin), cwd });
    assert.equal(status, 1);
    assert.match(stdout, /✓ Bundle.*\n✗ Fallback +did not answer/);
  });
});

it('cb doctor FILE names the rule that decides', () => {
  const says = (file, settings = {}) => doctor(environment(settings), file).stdout;
  assert.match(says('big.ts'), /gets its skeleton: it has 660 lines.*\n.*60 lines shown.*\n$/);
  assert.match(says('small.ts'), /passes: it has 350 lines or fewer \(CB_MIN_LINES\)/);
  assert.match(says('CLAUDE.md'), /passes: it instructs the agent/);
  assert.match(says('big.ts', { env: { CB_PASS: 'b*.ts' } }), /passes: it matches b\*\.ts in CB_PASS/);
  assert.match(says('big.ts', { permissions: { ask: ['Read(*.ts)'] } }), /command hook.*the rule Read\(\*\.ts\)/);
});
