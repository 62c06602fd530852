// What must agree across the project's files.
import assert from 'node:assert/strict';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { it } from 'node:test';
import { isFresh } from '../esbuild.config.mjs';
import { COMMANDS } from '../src/cli/commands.ts';
import { hookCommand } from '../src/hosts/claude/hook-entry.ts';
import { SETTINGS } from '../src/session/settings.ts';
import { cb, node } from './support/cli.ts';
import { manualSettings } from './support/install.ts';
import { put, ROOT, scratch } from './support/scratch.ts';

const textOf = (path) => readFileSync(join(ROOT, path), 'utf8');
const jsonOf = (path) => JSON.parse(textOf(path));

it('has a bundle that is built from this source, and under 520 KB', () => {
  assert.ok(isFresh(), 'run npm run bundle');
  assert.ok(Buffer.byteLength(textOf('dist/cb.mjs')) < 520_000);
});

it('has one version and one name', () => {
  const [listed] = jsonOf('.claude-plugin/marketplace.json').plugins;
  const { name, version } = jsonOf('package.json');
  for (const manifest of [jsonOf('.claude-plugin/plugin.json'), jsonOf('.github/plugin/plugin.json'), listed]) {
    assert.deepEqual([manifest.name, manifest.version], [name, version]);
  }
});

it('fails its check if dist/ changes while the released version stays', () => {
  const root = scratch({
    'release.mjs': textOf('release.mjs'),
    'release.json': {},
    'package.json': { version: '1.0.0' },
    'dist/a/b.mjs': '1',
  });
  const statusAfter = (files, ...args) => node([join(put(root, files), 'release.mjs'), ...args]).status;
  assert.deepEqual([statusAfter({}), statusAfter({}, '--check')], [0, 0]);
  assert.deepEqual([statusAfter({ 'dist/a/b.mjs': '2' }, '--check'), statusAfter({})], [1, 1]);
  assert.equal(statusAfter({ 'package.json': { version: '1.0.1' } }, '--check'), 0);
});

it('has at most 20 files in dist/, and one plain file as its fallback', () => {
  const files = (folder) => readdirSync(join(ROOT, folder), { recursive: true }).filter((name) => name.includes('.'));
  assert.ok(files('dist').length <= 20);
  assert.deepEqual(files('dist/fallback'), [join('hook', 'main.mjs')]);
});

it('makes an install download nothing', () => {
  assert.equal(jsonOf('package.json').dependencies, undefined);
  assert.ok(!existsSync(join(ROOT, 'package-lock.json')));
});

it("gives the plugin's own entry as the manual one", () => {
  const [entry] = jsonOf('hooks/hooks.json').hooks.PreToolUse;
  const at = (root) => ({ ...entry, hooks: [{ ...entry.hooks[0], command: hookCommand(root) }] });
  assert.deepEqual(entry, at('"$CLAUDE_PLUGIN_ROOT"'));
  assert.deepEqual(manualSettings('/x').hooks.PreToolUse, [at("'/x'")]);
});

it('ships nothing that could open a connection', () => {
  const files = readdirSync(join(ROOT, 'dist'), { recursive: true }).filter((name) => name.endsWith('.mjs'));
  const imported = new Set();
  for (const text of [...files.map((name) => textOf(join('dist', name))), textOf('hooks/session-start.mjs')]) {
    const imports = /(?:getBuiltinModule\(|\bimport\(|\brequire\(|^import [^"']*)\s*["']([^"']+)/gm;
    // The bundle's parts are strings, whose quotes are escaped.
    for (const [, name] of text.replaceAll('\\"', '"').matchAll(imports)) if (name[0] !== '.') imported.add(name);
    assert.doesNotMatch(text, /\bfetch\(|WebSocket|XMLHttpRequest|EventSource/);
  }
  assert.deepEqual(
    [...imported].sort(),
    ['child_process', 'events', 'fs', 'os', 'path', 'timers/promises', 'url', 'v8', 'vm'].map((name) => `node:${name}`),
  );
});

it('has the module ask for every setting', () => {
  for (const { variable } of Object.values(SETTINGS)) {
    assert.ok(textOf('dist/module.mjs').includes(`$.env.get("${variable}")`), variable);
  }
});

it('shows a real skeleton in the README', () => {
  const [, path, shown] = /cb\.mjs skeleton (\S+).*?command prints:\s+```text\n(.*?)```/s.exec(textOf('README.md'));
  assert.ok(cb(['skeleton', join(ROOT, path)]).stdout.includes(shown));
});

it('documents every command, flag and setting', () => {
  const page = textOf('docs/commands.md');
  const commands = Object.entries(COMMANDS).flatMap(([name, { flags = {} }]) => [
    `cb ${name}`,
    ...Object.keys(flags).map((flag) => `--${flag}`),
  ]);
  for (const word of [...commands, ...Object.values(SETTINGS).map(({ variable }) => variable)])
    assert.ok(page.includes(word), word);
});
