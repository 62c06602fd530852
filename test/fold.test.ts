// What fold keeps of a log, and what it leaves out.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { skeletonOfFile } from '../src/skeleton/of-file.ts';
import { Source } from '../src/text/source.ts';
import { fold, labelledLogs, passes, times, word } from './support/logs.ts';
import { DEFAULT_BUDGET } from './support/skeletons.ts';

const requests = (count) => times(count, (i) => `12:00:${10 + (i % 40)} GET /items/${i} status=200 bytes=${i % 400}`);

function assertKeeps(output, lines) {
  assert.deepEqual(
    lines.filter((line) => !output.includes(line)),
    [],
    `lost from:\n${output.join('\n')}`,
  );
}

test('a short log comes out unchanged', () => {
  const log = ['', ...passes(30), '  ', 'Error: no route  ', ...times(20, () => 'again'), ''];
  assert.deepEqual(fold(log), log);
});

test('a green run is its summary, whatever its tests are named', () => {
  const decoys = ['  ✓ handles errors', '  ✓ reports FAILED jobs', 'not ok 7 - rounds up # TODO', 'test_panic ... ok'];
  const summary = 'Tests: 404 passed, 0 failed';
  assert.deepEqual(fold([...passes(200), ...decoys, ...passes(200), summary]), [...passes(1), '⋯ 403 lines', summary]);
});

test('errors that passing tests print take a few lines of a green run', () => {
  const noisy = times(40, (i) => [...passes(5), `Error: ${word(i)} is away`, `    at stub (test/a.js:${i}:1)`]);
  assert.ok(fold([...noisy, ...passes(5), '205 passing']).length <= 11);
});

test('a green last step does not hide the failure of an earlier one', () => {
  const failure = ['src/a.c:3:9: error: too few arguments', '    3 |   add(1);'];
  assertKeeps(fold([...failure, ...passes(200), '200 passing']), failure);
});

test('a failure keeps its values, its frame and the summary, and no passing test', () => {
  const failure = ['  ● cart › adds tax', '    Expected: 12', '    Received: 10', '      at total (src/cart.js:4:9)'];
  const summary = 'Tests: 1 failed, 401 passed';
  const output = fold([...passes(200), '  ✓ handles errors', ...failure, ...passes(200), summary]);
  assert.deepEqual(output, [...passes(1), '⋯ 200 lines', ...failure, '⋯ 200 lines', summary]);
});

test('the summary is kept when the failures are told after it', () => {
  const summary = ['  200 passing (9ms)', '  1 failing'];
  const trace = times(90, (i) => `      at step${i} (node_modules/a/b.js:${i}:1)`);
  assertKeeps(fold([...passes(200), ...summary, '  1) adds tax:', '    Error: no rate', ...trace], 10), summary);
});

test('a name with no mark is noise among other names', () => {
  const names = times(150, (i) => `  keeps ${word(i)} in order`);
  const output = fold([...names, '  wraps a TypeError', '  handles an error', ...names, '302 examples, 0 failures']);
  assert.deepEqual(output, [names[0], '⋯ 301 lines', '302 examples, 0 failures']);
});

const FLOODS = {
  'compiler errors': [
    (i) => [`src/${word(i)}.ts(${i},1): error TS2304: Cannot find name '${word(i)}'.`],
    ['src/b.ts(9,1): error TS2554: Expected 1 arguments.'],
  ],
  'tests with one cause': [
    (i) => [`FAIL saves ${word(i)}`, '  Error: no database'],
    ['FAIL saves totals', '  Error: the total is off'],
  ],
  'names and causes on one line': [
    (i) => [`FAIL saves ${word(i)}: the database is away`],
    ['FAIL saves totals: one row too many'],
  ],
  'blocks that differ only deep down': [
    (i) => [`not ok ${i} - saves ${word(i)}`, '  error: |-', '    no database'],
    ['not ok 999 - saves totals', '  error: |-', '    the total is off'],
  ],
};
for (const [name, [alike, odd]] of Object.entries(FLOODS)) {
  test(`200 of one kind and one of another give both: ${name}`, () => {
    const output = fold([...times(120, alike), ...odd, ...times(80, (i) => alike(i + 120))]);
    assertKeeps(output, [...alike(0), ...odd]);
    assert.ok(output.length < 30);
  });
}

test('every failure has its headline before any has detail', () => {
  const headline = (i) => `Error: ${word(i)} is broken`;
  const log = times(30, (i) => [headline(i), ...times(20, (depth) => `    at f${depth} (src/a.js:${i}:1)`)]);
  const output = fold(log, 61);
  assertKeeps(output, times(30, headline));
  assert.ok(output.length <= 61);
});

test("the project's frames come before a library's", () => {
  const library = times(30, (i) => `    at step${i} (node_modules/queue/index.js:${i}:1)`);
  const own = '    at save (src/store.js:8:3)';
  const output = fold(
    [...passes(100), 'TypeError: no id', ...library, own, ...library, ...passes(100), '1 failing'],
    8,
  );
  assertKeeps(output, ['TypeError: no id', own, '1 failing']);
});

test("a complaint keeps its file's name, many lines above", () => {
  const file = (i) => [`src/${word(i)}.js`, ...times(20, (n) => `  ${n + 1}:1  warning  Missing semicolon  semi`)];
  const error = "  40:2  error  'x' is not defined  no-undef";
  assertKeeps(fold([...times(6, file), error, ...times(6, (i) => file(i + 6))]), [`src/${word(5)}.js`, error]);
});

test('a rare block is kept though it has no word of trouble', () => {
  const block = ['ledger is off by 3 cents', '  account 7, day 12'];
  assertKeeps(fold([...requests(300), ...block, ...requests(300)]), block);
});

test('a failed request brings the lines with its id', () => {
  const request = (i) => `12:00:00 INFO took order ord-${1000 + i} of ${i % 7} items`;
  assertKeeps(fold([...times(300, request), '12:00:01 ERROR ord-1100 was declined', ...requests(50)]), [request(100)]);
});

for (const margin of [
  '2030-01-01T10:00:00.1234567Z ',
  'ci\tTest\t2030-01-01T10:00:00Z ',
  '#8 1.25 ',
  'api-1  | ',
  '[api] ',
]) {
  test(`a margin of ${JSON.stringify(margin)} changes nothing`, () => {
    const log = [...passes(99), 'not ok 4 - adds', '  got: 3', '  ✓ wraps Error: x', ...passes(99), '# fail 1'];
    const output = fold(log.map((line) => margin + line));
    assert.deepEqual(
      output.map((line) => line.replace(margin, '')),
      fold(log),
    );
  });
}

test('failures are found far from both ends of a long log', () => {
  const trace = ['Traceback (most recent call last):', '  File "app/db.py", line 3, in get', "KeyError: 'id'"];
  const status = '12:00:10 GET /items/7 status=503 bytes=9';
  const retries = times(3000, (i) => [`ERROR retry ${i} timed out`, ...requests(3)]);
  const output = fold([...requests(12_000), ...retries, ...trace, ...requests(2000), status, ...requests(2000)]);
  assertKeeps(output, [...trace, status, 'ERROR retry 0 timed out']);
});

test("a log's skeleton is numbered by line feeds, with its lines as a terminal left them", async () => {
  const start = `one\r\n\x1b[31mtwo\x1b[0m\n1%\r50%\rdone\r\nError: ${'x'.repeat(5000)}`;
  assert.equal(
    (await skeletonOfFile('BUILD.LOG', new Source(start), DEFAULT_BUDGET)).text,
    `1│one\n2│two\n3│done\n4│Error: ⋯ +5001 chars`,
  );
});

for (const { name, text, needed } of labelledLogs()) {
  test(`keeps the needed lines of ${name} in a fifth of its bytes`, () => {
    const lines = text.split('\n');
    const output = fold([text]);
    assertKeeps(output, fold(needed.map((line) => lines[line - 1])));
    assert.ok(output.join('\n').length < text.length / 5);
  });
}
