// What fold keeps of long lists of things to fix, and of tables.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { annotate } from '../src/fold/annotate.ts';
import { fold, labelledLogs, missingFrom, passes, times, word } from './support/logs.ts';

const assertKeeps = (output, lines) => assert.deepEqual(missingFrom(output, lines), []);
const notesIn = (output) => output.flatMap((line) => /^⋯ \d+ lines?, with (.*)/.exec(line)?.[1] ?? []);
const diagnostic = (i) => `src/${word(i)}.ts(${i},1): error TS2304: Cannot find name '${word(i)}'.`;

for (const { name, text, needed } of labelledLogs('lists')) {
  test(`keeps every item of ${name} in the bytes that a failed command gets`, () => {
    const lines = text.trimEnd().split('\n');
    const wanted = needed.map((line) => lines[line - 1]);
    assertKeeps(fold(lines, 300, 9400), wanted);
  });
}

test('a hundred failures are each named once, and each kind keeps its detail', () => {
  const name = (i) => `test_saves_${word(i)}`;
  const cause = (i) => (i === 77 ? "E       KeyError: 'rate'" : 'E       assert 403 == 200');
  const report = (i) => [`________ ${name(i)} ________`, '', cause(i), '', `shop_test.py:${i + 1}: AssertionError`];
  const closing = times(100, (i) => `FAILED shop_test.py::${name(i)}`);
  const running = times(100, (i) => [`shop_test.py::${name(i)} FAILED`, `shop_test.py::test_reads_${word(i)} PASSED`]);
  const output = fold([...running, ...times(100, report), ...closing, '100 failed, 100 passed'], 300, 6500);
  assertKeeps(output, [...closing, cause(0), report(77)[0], cause(77)]);
  assert.deepEqual(notesIn(output), []);
});

test('failures that are reported twice over count once toward the limit', () => {
  const title = (i) => `  ● cart › saves ${word(i)}`;
  const reports = (heading) => [heading, ...times(90, (i) => [title(i), '    Expected: 1', '    Received: 2'])];
  assertKeeps(fold([...reports('FAIL a.js'), ...reports('Summary'), 'Tests: 90 failed']), times(90, title));
});

test('past the limit, the marker says how many like those shown it hides', () => {
  assert.deepEqual(fold([...times(240, diagnostic), 'Found 240 errors.']), [
    ...times(3, diagnostic),
    '⋯ 237 lines, with 237 more errors like those shown',
    'Found 240 errors.',
  ]);
});

test('a list that the bytes cut short has every item shown or counted', () => {
  const output = fold([...times(100, diagnostic), 'Found 100 errors.'], 300, 3000);
  const counted = notesIn(output).reduce((sum, note) => sum + Number.parseInt(note, 10), 0);
  assert.equal(output.filter((line) => line.startsWith('src/')).length + counted, 100);
  assert.ok(counted > 0 && Buffer.byteLength(`${output.join('\n')}\n`) <= 3000);
});

test('a count over lines that were not held says that it is a minimum', () => {
  assert.match(notesIn(fold(times(20_000, diagnostic))).join(), /^at least \d+ more errors like those shown$/);
});

test("a build's warnings are listed unless something failed", () => {
  const warning = (i) => `src/${word(i)}.c:4:7: warning: unused variable 'n' [-Wunused-variable]`;
  const build = times(60, (i) => [`cc -c src/${word(i)}.c`, warning(i), '    4 |   int n;', '      |       ^']);
  assertKeeps(fold(build), times(60, warning));
  assert.ok(missingFrom(fold([...build, "src/a.c:1:1: error: expected ';'"]), times(60, warning)).length > 50);
});

const header = 'File         | % Stmts | % Lines | Uncovered';
const row = (i) => `${word(i).padEnd(12)} | ${i % 50 === 7 ? '     40 |      40 | 3-9' : '    100 |     100 |'}`;

test('a table in a green run comes out whole', () => {
  const table = [header, ...times(90, row)];
  assertKeeps(fold([...passes(200), '200 passing', ...table]), table);
});

test('a table that does not fit keeps its header and every row that stands out', () => {
  const table = [header, ...times(900, row)];
  const wanted = [header, ...table.filter((line) => line.endsWith('3-9'))];
  assertKeeps(fold([...passes(1000), ...table, '1000 passing']), wanted);
  assertKeeps(fold(table, 300, 9400), wanted);
  assert.match(notesIn(fold(table, 300, 600)).join(), /\d+ more unusual lines/);
});

test('lines that differ only in their kind have different templates', () => {
  const pairs = [
    ['a_1 PASSED 5', 'pass'],
    ['a_1 PASSED x_5', 'plain'],
    ['FAILED 2 errors', 'total'],
    ['FAILED x_2 errors', 'title'],
  ];
  const lines = annotate(pairs.map(([text], i) => ({ number: i + 1, text, cut: 0 })));
  assert.deepEqual(
    lines.map(({ kind }) => kind),
    pairs.map(([, kind]) => kind),
  );
  assert.equal(new Set(lines.map(({ template }) => template)).size, 4);
});
