// Which texts count as the log of a run, and so may be folded unasked.
import assert from 'node:assert/strict';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { isRunLog } from '../src/fold/classify.ts';
import { fold, missingFrom, passes, times, word } from './support/logs.ts';
import { ROOT } from './support/scratch.ts';

const isLog = (...parts) => isRunLog(`${parts.flat().join('\n')}\n`);
const green = [...passes(300), 'Tests: 300 passed, 300 total'];
const each = (make, ...end) => [...times(200, (i) => make(word(i), i)), ...end];

const RUNS = {
  'ticked tests': green,
  'tests in colour, with CRLF': green.map((line) => `\x1b[32m${line}\x1b[0m\r`),
  'tests that print': each((name) => [`  ✓ ${name}`, '  console.log', "    { id: 'a',", '      n: 1 }'], '200 passing'),
  'unmarked names': each((name) => `  keeps ${name} in order`, '200 examples, 0 failures'),
  TAP: each((name, i) => [`# Subtest: ${name}`, `ok ${i} - ${name}`, '  ---', "  type: 'test'", '  ...'], '# pass 200'),
  pytest: ['cachedir: .cache', 'rootdir: /app', 'configfile: a.toml', ...each((name) => `a.py::${name} PASSED [ 5%]`)],
  'a build': each((name, i) => `[${i}/200] Building C object src/${name}.c.o`),
  'a build with warnings': each((name) => [`cc -c ${name}.c`, `${name}.c:1:5: warning: unused`, '    1 | int n;']),
  'a build with levels': each((name) => ['[INFO] ', `[INFO] Building ${name} 1.0`], '[INFO] BUILD SUCCESS'),
  'an install': each((name) => [`Collecting ${name}`, `  Downloading ${name}-1.0.whl (9 kB)`]),
  'a linter': each((name) => `src/${name}.py:1:1: F401 'os' imported but unused`),
  'a service': each((name, i) => `2030-01-01T10:00:00Z INFO took order ${i} of ${name}`),
  'a service in JSON': each((name) => `{"level":30,"msg":"took ${name}"}`),
};
for (const [name, lines] of Object.entries(RUNS)) test(`is a log: ${name}`, () => assert.ok(isLog(lines)));

const OTHERS = {
  'a search hit': ['src/a.js:4:  if (failed) return;'],
  'a numbered line': ['    12\tconst a = 1;'],
  'a diff': ['@@ -1 +1 @@', '-a', '+b'],
  history: ['3ef74ed Fix the FAILED test'],
  'a listing': ['a.js', 'b.js', 'c.js'],
  'a long listing': ['-rw-r--r-- 1 dev dev 9 Jan  1 10:00 a'],
  'source code': ['function add(a, b) {', '  const sum = a + b;', '  return sum;', '}'],
  'indented source code': times(20, (i) => [`        total = add(total, ${i})`, '        pass']),
  JSON: ['{', '  "a": 1,', '  "b": 2,', '  "c": 3', '}'],
  YAML: times(8, (i) => `${word(i)}: ${i}`),
  'a table': times(4, (i) => `${word(i)}   1/1   Running   0`),
  'indented prose': times(13, (i) => `    The ${word(i)} is kept in order.`),
  prose: times(13, (i) => `The ${word(i)} is kept in order.`),
};
for (const [name, lines] of Object.entries(OTHERS)) {
  test(`is no log, alone or beside one: ${name}`, () => {
    const warned = [...green.slice(0, -1), 'warning: the cache is cold'];
    const texts = [times(200, () => lines), [lines, green], [green, lines], [green, lines, green], [warned, lines]];
    assert.deepEqual(
      texts.map((parts) => isLog(...parts)),
      [false, false, false, false, false],
    );
  });
}

test('the few lines that may stand around a run are kept by its fold', () => {
  const [before, after] = [
    ['v20.1.0', 'PORT=8080'],
    ['main', 'src/a.js', 'done'],
  ];
  assert.ok(isLog(before, green, after));
  assert.deepEqual(missingFrom(fold([...before, ...green, ...after]), [...before, ...after]), []);
});

test('a few lines between two runs are kept by their fold', () => {
  const between = ['Deploys go out on Mondays', 'unless the queue is long', 'or the build is red.'];
  assert.deepEqual(missingFrom(fold([...green, ...between, ...green]), between), []);
});

test('a huge text is judged by its start, its end and stretches between', () => {
  const [half, source] = [passes(10_000), times(5000, () => OTHERS['source code'])];
  assert.deepEqual([isLog(half, half), isLog(half, source, half), isLog(half, OTHERS.JSON)], [true, false, false]);
});

test("none of this project's sources, tests and pages is a log", () => {
  const paths = ['src', 'test', 'docs'].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(ROOT, folder, name)),
  );
  const logs = paths.filter((path) => /\.(?:ts|md)$/.test(path) && isRunLog(readFileSync(path, 'utf8')));
  assert.deepEqual(logs, []);
});
