// What fold keeps of lines that look routine and are not: odd values, prints, labels, and rows that are the answer.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import { fold, missingFrom, passes, times, word } from './support/logs.ts';

const assertKeeps = (output, lines) => assert.deepEqual(missingFrom(output, lines), []);
const countIn = (output, noun) =>
  output.reduce((sum, line) => sum + Number(new RegExp(`^⋯ .* (\\d+) more ${noun}`).exec(line)?.[1] ?? 0), 0);

const ODD = {
  'a large number': [(i) => `INFO job ${i} took ${3 + ((i * 7) % 80)}ms`, 'INFO job 9 took 7400ms'],
  'a small number': [(i) => `INFO dump ${i} has ${900 + ((i * 977) % 9000)} rows`, 'INFO dump 9 has 0 rows'],
  'a negative number': [(i) => `INFO till ${i} holds ${(i * 7) % 90}.50`, 'INFO till 9 holds -2.50'],
  'a unit': [(i) => `INFO sent ${word(i)}.bin, ${i + 20}kB`, 'INFO sent za.bin, 30GB'],
  'a status': [(i) => `PUT /carts/${i} ${i % 3 ? 200 : 204} 8ms`, 'PUT /carts/9 409 8ms'],
  'a folder': [(i) => `DEBUG unlink /var/app/tmp/${word(i)}.bin`, 'DEBUG unlink /var/app/keys/za.bin'],
  'an extension': [(i) => `copying site/${word(i)}.html -> out/`, 'copying site/deploy.key -> out/'],
  'a word among names': [(i) => `INFO gave ${word(i)} the role reader`, 'INFO gave za the role owner'],
  'a slow test': [(i) => `  ✓ keeps ${word(i)} (${i % 30} ms)`, '  ✓ keeps za (6000 ms)'],
  'a skipped test': [(i) => `test cart::t${i} ... ok`, 'test cart::tax ... ignored'],
};
for (const [name, [usual, odd]] of Object.entries(ODD)) {
  test(`one odd line is all that is kept between the ends: ${name}`, () => {
    const log = times(300, (i) => (i === 140 ? odd : usual(i)));
    assert.deepEqual(fold(log), [log[0], '⋯ 139 lines', odd, '⋯ 158 lines', log[299]]);
  });
}

test('an odd value is found far from both ends of a long log, and in rows that do not fit', () => {
  const [usual, odd] = ODD['a status'];
  assertKeeps(fold(times(30_000, (i) => (i === 20_000 ? odd : usual(i)))), [odd]);
  const output = fold(times(3000, (i) => `${i},${word(i)},${i === 2000 ? 81_000 : i % 50}`));
  assertKeeps(output, [`2000,${word(2000)},81000`]);
  assert.equal(countIn(output, 'rows?') + output.filter((line) => !line.startsWith('⋯')).length, 3000);
});

test('what a few passing tests print is kept, and what all print is not', () => {
  const burst = times(70, (i) => `slot ${i}: ${i * i} used`);
  const scattered = times(9, (i) => `queue depth ${i}`);
  const run = [...passes(100), ...burst, ...scattered.flatMap((line) => [...passes(9), line]), '181 passing'];
  assertKeeps(fold(run), [...burst, ...scattered]);
  assertKeeps(fold([...run, '  ✗ adds tax', '1 failing']), burst);
  assert.ok(fold([...passes(200).flatMap((line, i) => [`opened db ${i}`, line]), '200 passing']).length < 6);
});

test('prints that do not fit are counted', () => {
  const output = fold([...passes(900), ...times(600, (i) => `slot ${i}: in use`), ...passes(9), '909 passing']);
  assert.equal(output.filter((line) => line.startsWith('slot')).length + countIn(output, 'printed lines'), 600);
});

test('the count of an earlier run is kept, with what follows it', () => {
  const between = ['== 200 passed in 2s ==', ...times(8, (i) => `Applied step ${i}: ${i * 3} rows`)];
  assertKeeps(fold([...passes(200), ...between, ...passes(150), '== 150 passed in 1s ==']), between);
});

test("a compiler's labels and notes are kept with their source, amid a long build", () => {
  const message = (i) => [
    `src/a.cc:${i + 1}:9: error: no match for 'operator+'`,
    `   ${i + 1} |   return left + ${word(i)};`,
    `      |          ^~~~ has type ${word(i)}`,
    `src/a.h:${i + 1}:1: note: 'add_${i}' is declared here`,
  ];
  const build = times(900, (i) => `[${i}/900] Building CXX object src/${word(i)}.o`);
  assertKeeps(fold([...build, ...times(25, message), 'ninja: build stopped']), times(25, message));
});

const ANSWERS = {
  measurements: [
    ...times(320, (i) => `test ${word(i)}_x ... bench: ${i} ns/iter (+/- 3)`),
    'test result: ok. 0 passed',
  ],
  'a list of tests': [...times(320, (i) => `a.py::test_${word(i)}`), 'a.py::gives_KeyError', '321 tests collected'],
  'a list of sentences': [...times(320, (i) => `  keeps ${word(i)} in order`), 'Total: 320 tests in 2 files'],
};
for (const [name, lines] of Object.entries(ANSWERS)) {
  test(`an output that is all answer is left whole: ${name}`, () => assert.deepEqual(fold(lines), lines));
}

test('rows that are as many as the tests that ran are routine', () => {
  assert.ok(fold([...times(200, (i) => `Cart#test_${word(i)} = 0.00 s = .`), '200 runs, 0 failures']).length < 6);
});

test('measurements amid the steps that made them are kept with their names', () => {
  const result = (i) => [`Case ${i}: ${word(i)}`, `  Time (mean ± σ):  ${i}.1 ms ±  0.2 ms`];
  const steps = times(4, (i) => `Compiling part_${i} v1.0.0`);
  assertKeeps(fold(times(70, (i) => [...steps, ...result(i)])), times(70, result));
});

test("a linter's warnings fill the cap, with every file named and the rest counted", () => {
  const file = (i) => `src/${word(i)}.css`;
  const report = (i) => [file(i), ...times(30, (n) => `  ${n + 1}:3  warning  Named colour  color-named`), ''];
  const output = fold([...times(14, report), 'Found 420 warnings and 0 errors.']);
  const shown = output.filter((line) => line.endsWith('color-named')).length;
  assertKeeps(output, times(14, file));
  assert.deepEqual([shown > 250, shown + countIn(output, 'warnings')], [true, 420]);
});
