// The CLI's habits, `cb skeleton` and `cb read`.
import assert from 'node:assert/strict';
import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'node:test';
import { COMMANDS } from '../src/cli/commands.ts';
import { BUNDLE, bareEnvironment, cb, node } from './support/cli.ts';
import { NO_SHELL, NO_SPECIAL_FILES } from './support/platform.ts';
import { program, ROOT, scratch } from './support/scratch.ts';
import { FIXTURE_FOLDER } from './support/skeletons.ts';

const cwd = scratch({
  'a.ts': program(),
  '-b.ts': program(1),
  '007': 'def f():\n  pass\n',
  'huge.ts': '',
  'blob.bin': '\0\0',
  'wide.ts': Buffer.from(program(), 'utf16le'),
  'folder/x': '',
});

function fails(args, status, message) {
  const result = cb(args, { cwd });
  assert.deepEqual([result.status, result.stdout], [status, ''], args.join(' '));
  assert.match(result.stderr, /^cb: .*\n$/);
  assert.match(result.stderr, message);
}

describe('habits', () => {
  it('has help for each command, and a version', () => {
    const overview = cb(['--help']).stdout;
    for (const name of Object.keys(COMMANDS)) {
      assert.match(overview, new RegExp(`^  ${name} `, 'm'));
      assert.match(cb([name, '--help']).stdout, new RegExp(`^Usage: cb ${name}`));
    }
    assert.equal(cb(['--version']).stdout.trim(), JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8')).version);
  });

  it('exits 2 for a wrong call', () => {
    fails(['nonsense'], 2, /unknown command nonsense/);
    fails(['skeleton', '--jsno', 'a.ts'], 2, /unknown flag --jsno/);
    fails(['skeleton', '--constructor', 'a.ts'], 2, /unknown flag/);
    fails(['skeleton'], 2, /usage: cb skeleton FILE/);
    fails(['read', 'a.ts', '0', '5'], 2, /START is a whole number/);
    fails(['read', 'a.ts', '5'], 2, /number of lines/);
    fails(['stats', '--since', 'lately'], 2, /--since takes/);
  });

  it('names the cause when a file cannot be read', () => {
    truncateSync(join(cwd, 'huge.ts'), 3 * 2 ** 30);
    const causes = {
      gone: /no such file/,
      folder: /directory/,
      'huge.ts': /64 MB/,
      'blob.bin': /binary/,
      'wide.ts': /UTF-16 with no byte order mark/,
    };
    for (const [name, cause] of Object.entries(causes)) fails(['skeleton', name], 1, cause);
    fails(['read', 'line\nbreak', 'x'], 1, /line\\u000abreak: no such file/);
  });

  it('does not wait on a named pipe', { skip: NO_SPECIAL_FILES }, () => {
    execFileSync('mkfifo', [join(cwd, 'pipe')]);
    fails(['skeleton', 'pipe'], 1, /not a regular file/);
  });

  it('says that a setting makes no sense, and goes on', () => {
    const { status, stdout, stderr } = cb(['skeleton', 'a.ts'], { cwd, env: { CB_MAX_SKEL_LINES: 'many' } });
    assert.deepEqual([status, stdout], [0, cb(['skeleton', 'a.ts'], { cwd }).stdout]);
    assert.match(stderr, /CB_MAX_SKEL_LINES="many".*using 220/);
  });

  it('is quiet when the pipe closes', { skip: NO_SHELL }, () => {
    const script = 'set -o pipefail; "$0" "$1" read long.ts 1 999999 | head -1';
    const options = { cwd: scratch({ 'long.ts': program(3000) }), env: bareEnvironment(), encoding: 'utf8' };
    const { status, stderr } = spawnSync('bash', ['-c', script, process.execPath, BUNDLE], options);
    assert.deepEqual([status, stderr], [0, '']);
  });
});

describe('cb skeleton', () => {
  it('prints a line of JSON a file, and goes on past one that it cannot read', () => {
    const { status, stdout } = cb(['skeleton', '--json', '007', 'gone', '--', '-b.ts'], { cwd });
    const rows = stdout
      .trimEnd()
      .split('\n')
      .map((line) => JSON.parse(line));
    assert.deepEqual(
      rows.map(({ path, language, lines }) => [path, language, lines]),
      [
        ['007', 'other', 2],
        ['-b.ts', 'typescript', 22],
      ],
    );
    assert.match(rows[1].text, /^ 2│export function step0/m);
    assert.equal(status, 1);
  });

  it('heads each of several files, with no colour in a pipe', () => {
    assert.match(cb(['skeleton', 'a.ts', '007'], { cwd }).stdout, /^==> a\.ts <==\n.*\n\n==> 007 <==\n1│def f/s);
  });

  it('names the cause when lines end in CR alone', () => {
    const { stderr } = cb(['skeleton', 'a.py'], { cwd: scratch({ 'a.py': '# a\rdef f():\r  pass\r' }) });
    assert.match(stderr, /^cb: a\.py: its lines end in CR alone/);
  });

  it('gives each of many files what it gives one, and V8 takes the tuning without a word', () => {
    const { status, stdout, stderr } = cb(['skeleton', '--json', ...Array(12).fill('a.ts')], { cwd });
    assert.deepEqual([status, stdout, stderr], [0, cb(['skeleton', '--json', 'a.ts'], { cwd }).stdout.repeat(12), '']);
  });

  it('tunes V8 before V8 has begun to optimize anything, since a later change can abort it', () => {
    const probe = `require('v8').setFlagsFromString = () => {
      require('fs').writeSync(1, 'tuned');
      process.exit();
    };`;
    const traced = ['--trace-opt', '--require', join(scratch({ 'probe.cjs': probe }), 'probe.cjs'), BUNDLE];
    const folder = scratch(Object.fromEntries(Array.from({ length: 1000 }, (_, i) => [`${i}.jsonl`, ''])));
    for (const words of [
      ['replay', folder],
      ['skeleton', ...Array(3000).fill('a.ts')],
    ])
      assert.equal(node([...traced, ...words], { cwd }).stdout, 'tuned');
  });

  it('ends on hostile input under a small heap', () => {
    const files = {
      'nested.ts': '{\n'.repeat(100_000),
      'nested.json': '{"a":\n'.repeat(100_000),
      'templates.js': '`${'.repeat(100_000),
      'unclosed.py': `x = """\n${'def f():\n  pass\n'.repeat(50_000)}`,
      'chain.scss': `@if $a {\n${'} @else if $b {\n'.repeat(100_000)}}\n`,
      'line.c': `int f(${'a, '.repeat(270_000)});\n`,
    };
    const options = { cwd: scratch(files), env: { NODE_OPTIONS: '--max-old-space-size=256' } };
    const { status, stdout } = cb(['skeleton', '--json', ...Object.keys(files)], options);
    assert.deepEqual([status, stdout.trimEnd().split('\n').length], [0, 6]);
  });
});

describe('cb read', () => {
  const read = (...args) => cb(['read', ...args], { cwd: FIXTURE_FOLDER });
  const numbersOf = (...args) =>
    read(...args)
      .stdout.match(/^ *\d+(?=│)/gm)
      .map(Number)
      .join();

  it('prints exact lines, up to the end of the file', () => {
    assert.equal(read('orders.py', '6', '2').stdout, " 6│TAX = 0.2\n 7│TEMPLATE = '''\n");
    assert.equal(numbersOf('orders.py', '36', '50'), '36,37');
    fails(['read', 'a.ts', '661', '1'], 1, /has 660 lines/);
  });

  it('prints a definition whole, with its docs and decorators, and all its overloads', () => {
    assert.equal(numbersOf('orders.py', 'label'), '19,20,21');
    assert.equal(numbersOf('basket.ts', 'total'), '29,30,31,32,33');
    assert.equal(numbersOf('Scanner.m', 'shared'), '32,33,34');
    assert.equal(numbersOf('coupon.rb', '<=>'), '26,27,28');
    assert.equal(numbersOf('release.sh', 'clean-up'), '23,24,25');
    assert.equal(numbersOf('shelf.lua', 'new'), '5,6,7,8,9,10');
    assert.equal(numbersOf('basket.ts', 'LIMIT'), '3');
    assert.match(numbersOf('basket.ts', 'Basket'), /^5,6,7,.*,24$/);
    assert.match(numbersOf('guide.md', 'Stock'), /^10,.*,2[23]$/);
  });

  it('goes on through rescue to the end of a Ruby method', () => {
    const text = 'def a\n  one\nrescue\n  two\nend\n';
    assert.equal(
      cb(['read', 'a.rb', 'a'], { cwd: scratch({ 'a.rb': `${text}def b\nend\n` }) }).stdout.replace(/\d│/g, ''),
      text,
    );
  });

  it('narrows a name by what holds it', () => {
    assert.match(numbersOf('stock.go', 'Shelf.Take'), /^23,.*,33$/);
    assert.match(numbersOf('ledger.rs', 'Entry::fmt'), /^16,.*,25$/);
    assert.equal(numbersOf('matrix.cpp', 'Matrix::Describe'), '25,26,27,28,29,30');
    assert.equal(numbersOf('Scanner.m', 'Scanner.shared'), '32,33,34');
    const cwd = scratch({ 'a.py': 'class A:\n  def run(self): pass\n\nclass B:\n  def run(self): pass\n' });
    assert.equal(cb(['read', 'a.py', 'B.run'], { cwd }).stdout, '5│  def run(self): pass\n');
    assert.match(cb(['read', 'a.py', 'run'], { cwd }).stdout, /^2│.*\n │ ⋯ 2 lines \(3-4\)\n5│.*\n$/);
  });

  it('lists the names near an unknown one', () => {
    fails(['read', join(FIXTURE_FOLDER, 'basket.ts'), 'totl'], 1, /near it: total/);
    fails(['read', join(FIXTURE_FOLDER, 'basket.ts'), 'Receipt.add'], 1, /near it: Basket\.add/);
  });
});
