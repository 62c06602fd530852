// What fold does with text that is no log.
import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { fold, missingFrom, times, word } from './support/logs.ts';

const assertKeeps = (output, lines) => assert.deepEqual(missingFrom(output, lines), []);
const path = (i) => `src/${word(i)}.js`;
const diffHeader = (i) => `diff --git a/${path(i)} b/${path(i)}`;
const diff = (files) =>
  times(files, (i) => [
    ...[diffHeader(i), `--- a/${path(i)}`, `+++ b/${path(i)}`, '@@ -1,3 +1,3 @@', ' function load(id) {'],
    ...[`-  throw new Error('no ${word(i)}');`, "+  log('FAILED');", ' }'],
  ]);
const records = (count) =>
  Array.from({ length: count }, (_, id) => ({ id, name: `job-${id}`, state: id === 700 ? 'crashed' : 'ok' }));
const pretty = (value) => JSON.stringify(value, null, 2).split('\n');
const hits = (files) => times(files, (i) => times(8, (n) => `${path(i)}:${n + 1}:  throw new Error('no ${n}');`));

const TEXTS = {
  'a diff': diff(60),
  "a diff's statistics": [...times(200, (i) => ` ${path(i)} | ${i + 1} +-`), ' 200 files changed, 9 insertions(+)'],
  'a status': ['On branch main', 'Changes not staged for commit:', ...times(350, (i) => `\tmodified:   ${path(i)}`)],
  'a listing': times(20, (i) => [`${word(i)}:`, ...times(20, word), '']),
  'a long listing': times(350, (i) => `-rw-r--r-- 1 dev dev ${i} Jan  1 10:00 error-${i}.log`),
  'search hits': hits(50),
  history: times(70, (i) => [`commit ${`${i}`.padStart(40, 'a')}`, 'Author: dev', '', `    Fix error ${i}`, '']),
  JSON: pretty(records(100)),
  'JSON on one line': [JSON.stringify(records(500))],
  'rows of data': times(400, (i) => `2030-01-01 10:00:00,${i},FAILED,${word(i)}`),
  'source code': readFileSync(new URL('../src/fold/signs.ts', import.meta.url), 'utf8').split(/\r?\n/),
};
for (const [name, lines] of Object.entries(TEXTS)) {
  test(`comes out whole while it fits the bytes: ${name}`, () => assert.deepEqual(fold(lines), lines));
}

test('a diff that does not fit names every file, and has its first ones whole', () => {
  const output = fold(diff(300));
  assertKeeps(output, times(300, diffHeader));
  assert.deepEqual(output.slice(0, 80), diff(10));
});

test('a diff with too many files to name says how many are left', () => {
  const output = fold(diff(300), 300, 3000);
  const left = output.reduce((sum, line) => sum + Number(/^⋯ .* with (\d+) more files?$/.exec(line)?.[1] ?? 0), 0);
  assert.equal(output.filter((line) => line.startsWith('diff')).length + left, 300);
});

test('a search that does not fit keeps a hit in every file', () => {
  assertKeeps(
    fold(hits(200)),
    times(200, (i) => hits(200)[i * 8]),
  );
});

test('a listing that does not fit keeps the name of every folder', () => {
  const folder = (i) => `src/${word(i)}:`;
  assertKeeps(fold(times(100, (i) => [folder(i), ...times(80, (n) => `${word(n)}.js`), ''])), times(100, folder));
});

test('JSON that does not fit keeps whole records: the first, the last and the unusual', () => {
  const output = fold(pretty(records(1000)));
  const shown = JSON.parse(output.filter((line) => !line.startsWith('⋯')).join(''));
  const left = output.reduce((sum, line) => sum + Number(/ (\d+) more records$/.exec(line)?.[1] ?? 0), 0);
  assert.deepEqual(shown.slice(0, 300), records(300));
  assert.deepEqual([shown.some(({ id }) => id === 700), shown.at(-1).id, shown.length + left], [true, 999, 1000]);
});

test('JSON on one line that does not fit is cut between records', () => {
  const line = JSON.stringify(records(3000));
  const [, start, cut, end] = /^(.*), ⋯ \+(\d+) chars ⋯ (.*)$/.exec(fold([line])[0]);
  assert.ok(JSON.parse(`${start}]`).length > 400);
  assert.equal(JSON.parse(`[${end}`).at(-1).id, 2999);
  assert.equal(start.length + 1 + Number(cut) + end.length, line.length);
});
