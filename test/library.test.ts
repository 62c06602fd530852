// The library, as a user gets it: from a packed tarball that is installed in another project.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { pathToFileURL } from 'node:url';
import { cb } from './support/cli.ts';
import { npm } from './support/npm.ts';
import { program, put, ROOT, scratch } from './support/scratch.ts';

const project = scratch({ 'package.json': { type: 'module' }, 'entry.js': "export * from 'context-broker';" });
const [{ filename, files }] = Object.values(JSON.parse(npm(['pack', '--json', ROOT], project)));
npm(['install', '--offline', '--no-audit', `./${filename}`], project);
const installed = join(project, 'node_modules', 'context-broker');
const library = await import(pathToFileURL(join(project, 'entry.js')).href);
const { skeleton, fold } = library;

const LOG = `${Array.from({ length: 900 }, (_, i) => `test case_${i} ... ${i === 450 ? 'FAILED' : 'ok'}`).join('\n')}\n`;

describe('the package', () => {
  it('exports two functions, and imports nothing but its own files', () => {
    assert.deepEqual(Object.keys(library), ['fold', 'skeleton']);
    const pending = [pathToFileURL(join(installed, 'dist/index.mjs'))];
    for (const url of pending) {
      const text = readFileSync(url, 'utf8');
      assert.doesNotMatch(text, /["']node:|\bprocess\.\w|\bimport\(/);
      for (const [, path] of text.matchAll(/from\s*"(\.[^"]+\.mjs)"/g)) pending.push(new URL(path, url));
    }
    assert.ok(pending.length > 1);
  });

  it("holds every host's entry", () => {
    const entries = ['dist/opencode.mjs', 'dist/pi.mjs', 'dist/copilot.mjs', 'hooks/copilot.json'];
    for (const entry of [...entries, '.github/plugin/plugin.json'])
      assert.ok(
        files.some(({ path }) => path === entry),
        entry,
      );
  });

  it('has type declarations, which the example in the docs passes and a wrong call fails', () => {
    const [, example] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/library.md'), 'utf8'));
    put(project, {
      'tsconfig.json': { compilerOptions: { module: 'nodenext', strict: true, noEmit: true, types: [] } },
      'right.ts': example,
      'wrong.ts': "import { fold } from 'context-broker';\nfold('', { lines: 1 });\n",
    });
    const tsc = join(ROOT, 'node_modules/typescript/bin/tsc');
    const { stdout } = spawnSync(process.execPath, [tsc], { cwd: project, encoding: 'utf8' });
    assert.match(stdout.replaceAll(EOL, '\n'), /^wrong\.ts\(2,.*'lines'.*\n$/);
  });
});

describe('skeleton', () => {
  it('gives what cb skeleton --json does', async () => {
    const texts = {
      'a.ts': program(),
      'windows.ts': `\uFEFF${program().replaceAll('\n', '\r\n')}`,
      'page.vue': `<template><p/></template>\n<script lang="ts">\n${program(3)}</script>\n`,
      'run.log': LOG,
      'empty.py': '',
    };
    const cwd = scratch(texts);
    for (const [options, env] of [
      [],
      [
        { maxLines: 20, maxBytes: 900 },
        { CB_MAX_SKEL_LINES: '20', CB_MAX_SKEL_BYTES: '900' },
      ],
    ]) {
      const printed = cb(['skeleton', '--json', ...Object.keys(texts)], { cwd, env }).stdout;
      const given = await Promise.all(Object.entries(texts).map(([path, text]) => skeleton(path, text, options)));
      assert.deepEqual(given, printed.trim().split('\n').map(JSON.parse));
    }
  });

  it('names what is wrong with its arguments', async () => {
    await assert.rejects(skeleton('a.ts', Buffer.from('x')), /TypeError: text must be a string/);
    await assert.rejects(skeleton('a.ts', '', { maxLines: 0 }), /RangeError: maxLines must be a whole number/);
    await assert.rejects(skeleton('a.ts', 'x'.repeat(2 ** 26 + 1)), /RangeError: text is over 67,108,864/);
  });
});

describe('fold', () => {
  it('gives what cb fold does', () => {
    for (const input of [LOG, `\uFEFF${LOG}`, 'short\n', '', program(60)]) {
      assert.equal(fold(input), cb(['fold'], { input }).stdout);
      assert.equal(fold(input, { maxLines: 12 }), cb(['fold'], { input, env: { CB_FOLD_CAP: '12' } }).stdout);
    }
  });

  it('keeps the failure within a limit on bytes', () => {
    const folded = fold(LOG, { maxBytes: 300 });
    assert.match(folded, /case_450 \.\.\. FAILED/);
    assert.ok(Buffer.byteLength(folded) <= 300);
    assert.throws(() => fold(LOG, { maxBytes: Number.NaN }), RangeError);
  });
});
