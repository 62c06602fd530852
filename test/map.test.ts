// `cb skeleton DIR`.
import assert from 'node:assert/strict';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import fc from 'fast-check';
import { mapOf } from '../src/skeleton/map.ts';
import { cb } from './support/cli.ts';
import { RESERVED_NAME } from './support/platform.ts';
import { program, scratch } from './support/scratch.ts';

const mapped = (folder, env) => JSON.parse(cb(['skeleton', '--json', folder], { env }).stdout);
const pathsIn = (folder) => mapped(folder).files.map(({ path }) => path);
const sources = (...paths) => Object.fromEntries(paths.map((path) => [path, 'def f():\n  pass\n']));

it('lists each source file with its length and top-level names', () => {
  const folder = scratch({
    'src/cart.ts': 'const MAX = 3;\nclass Cart {\n  add() {}\n}\nfunction total() {}\n',
    'src/Shop.cs': 'namespace Shop {\n  class Till {\n    void Open() {}\n  }\n}\n',
    'bin/run': '#!/bin/sh\nls\n',
    'sum.unknown': 'function add(x)\n  x\nend\n',
    'notes.txt': 'def f():\n',
    'notes.unknown': 'Some words.\n',
    'logo.png': '\0\0',
  });
  const { status, stdout, stderr } = cb(['skeleton', folder]);
  assert.deepEqual([status, stderr], [0, '']);
  assert.deepEqual(stdout.trimEnd().split('\n'), [
    'bin/run (2 lines)',
    'src/Shop.cs (5 lines): Shop, Till',
    'src/cart.ts (5 lines): Cart, total, MAX',
    'sum.unknown (3 lines): add',
  ]);
  const cart = { path: 'src/cart.ts', language: 'typescript', lines: 5, names: ['Cart', 'total', 'MAX'], omitted: 0 };
  assert.deepEqual(mapped(folder).files[2], cart);
});

it('reports a source file that it cannot read, and a folder with none', () => {
  const { status, stdout, stderr } = cb(['skeleton', '.'], { cwd: scratch({ ...sources('a.py'), 'b.py': '\0' }) });
  assert.deepEqual([status, stdout], [0, 'a.py (2 lines): f\n']);
  assert.match(stderr, /^cb: skipped b\.py: is binary/);
  const empty = cb(['skeleton', scratch({ 'a.txt': 'words' })]);
  assert.deepEqual([empty.status, /no source file/.test(empty.stderr)], [1, true]);
});

describe('.gitignore', () => {
  it('holds where it stands and below, and a deeper one overrules it', () => {
    const folder = scratch({
      '.gitignore': '\uFEFFbuild/\r\n*.gen.py\r\n/top.py\r\n',
      'app/.gitignore': 'local.py\n!keep.gen.py\n!build/\n',
      ...sources('top.py', 'local.py', 'a.gen.py', 'build/a.py'),
      ...sources('app/top.py', 'app/local.py', 'app/keep.gen.py', 'app/build/a.py', 'app/build/b.gen.py'),
    });
    assert.deepEqual(pathsIn(folder), ['app/build/a.py', 'app/keep.gen.py', 'app/top.py', 'local.py']);
  });

  it('takes a folder named ... for any other', { skip: RESERVED_NAME }, () => {
    const folder = scratch({ '.gitignore': '*.gen.py\n', ...sources('.../a.py', '.../b.gen.py') });
    assert.deepEqual(pathsIn(folder), ['.../a.py']);
  });

  it('holds from above within a repository only, and never hides the folder that was named', () => {
    const files = { '.gitignore': '*.gen.py\nout*\n', ...sources('out[1]/a.py', 'out[1]/b.gen.py', 'out[1]/c.py') };
    const repository = scratch({ ...files, '.git/info/exclude': 'c.py\n' });
    assert.deepEqual(pathsIn(join(repository, 'out[1]')), ['a.py']);
    assert.deepEqual(pathsIn(join(scratch(files), 'out[1]')), ['a.py', 'b.gen.py', 'c.py']);
  });
});

describe('the budget', () => {
  it('is shared between folders, and the map counts the files and names that did not fit', () => {
    const many = Array.from({ length: 60 }, (_, i) => `a-big/f${i}.py`);
    const folder = scratch({ ...sources(...many), 'z/deep/er/main.ts': program(200) });
    const { text, files, leftOut } = mapped(folder, { CB_MAX_SKEL_LINES: '20', CB_MAX_SKEL_BYTES: '2000' });
    assert.match(text, /^z\/deep\/er\/main\.ts \(4,400 lines\): step0, step1, .* ⋯ \+\d+ names$/m);
    assert.match(text, /\na-big\/ ⋯ 43 files not listed$/);
    assert.deepEqual([files.length, leftOut], [18, [{ folder: 'a-big', files: 43 }]]);
  });

  it('always holds, and every file and name is shown or counted', async () => {
    const path = fc.array(fc.constantFrom('a', 'é', 'long-name', '\n'), { minLength: 1, maxLength: 5 });
    const paths = fc.uniqueArray(
      path.map((parts) => `${parts.join('/')}.py`),
      { maxLength: 80, size: 'max' },
    );
    const budget = fc.record({
      maxLines: fc.integer({ min: 1, max: 90 }),
      maxBytes: fc.integer({ min: 40, max: 6000 }),
    });
    const namesOf = (path) => Array.from({ length: path.length % 14 }, (_, i) => `né\t${i}`);
    const describeFile = async (path) => ({ path, language: 'python', lines: 9, names: namesOf(path) });
    await fc.assert(
      fc.asyncProperty(paths, budget, async (paths, budget) => {
        const { text, files, leftOut } = await mapOf(paths, describeFile, budget);
        assert.ok(text.split('\n').length <= budget.maxLines && Buffer.byteLength(text) <= budget.maxBytes);
        assert.equal(files.length + leftOut.reduce((sum, { files }) => sum + files, 0), paths.length);
        for (const { path, names, omitted } of files) assert.equal(names.length + omitted, namesOf(path).length);
      }),
      { seed: 20_260_131, numRuns: 300 },
    );
  });
});
