import assert from 'node:assert/strict';
import { it } from 'node:test';
import { hookCommand } from '../src/hosts/claude/hook-entry.ts';
import { obstacleIn } from '../src/hosts/claude/permissions.ts';

const paths = ['/home/me/app/src/secret/Keys.ts'];
const stops = (rule) => obstacleIn({ permissions: { ask: [rule] } }, paths) !== undefined;

it('passes for any rule that could match', () => {
  const rules = `Read Read() Read(*) Read(**) * Read(//home/me/**) Read(~/app/**) Read(/src/**) Read(./src/secret/**)
    Read(secret) Read(secret/) Read(*.ts) Read(**/keys.*) Read(K?ys.ts) Read([KL]eys.ts) Read(*.{ts,js})
    Read({lib,src/secret}/**) Read(../app/src/**) Read(file_path:*Keys*) Read(//**)`;
  for (const rule of rules.split(/\s+/)) assert.ok(stops(rule), rule);
  assert.match(obstacleIn({ permissions: { deny: ['Read(*.ts)'] } }, paths), /Read\(\*\.ts\)/);
});

it('is not turned off by a rule about other files or tools', () => {
  const rules =
    'Read(.env) Read(./.env.*) Read(~/.ssh/**) Read(**/*.pem) Read(secrets/**) Bash(cat:*) Edit Write(*.ts)';
  for (const rule of rules.split(' ')) assert.ok(!stops(rule), rule);
});

it('passes when a hook that is not ours watches Read', () => {
  const stopped = (matcher, command) =>
    obstacleIn({ hooks: { PreToolUse: [{ matcher, hooks: [{ command }] }] } }, paths);
  for (const matcher of [undefined, '', '*', '.*', 'Read', 'Edit|Read', '^Re', '('])
    assert.ok(stopped(matcher, 'guard'), matcher);
  for (const command of [undefined, 'guard; cb hook', `guard && ${hookCommand('/x')}`])
    assert.ok(stopped('Read', command), command);
  assert.equal(stopped('Bash|Edit', 'guard'), undefined);
  for (const command of [hookCommand("'/my plugins/cb'"), 'cb hook', 'node "/a b/dist/cb.mjs" hook']) {
    assert.equal(stopped('Read', command), undefined, command);
  }
});

it('gives way to a hook that runs after Read, which an answer would not reach', () => {
  const obstacleFor = (matcher) =>
    obstacleIn({ hooks: { PostToolUse: [{ matcher, hooks: [{ command: 'mask' }] }] } }, []);
  assert.deepEqual([obstacleFor('Read'), obstacleFor('Edit')], ['a PostToolUse hook watches Read', undefined]);
});
