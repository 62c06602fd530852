// What holds for the fold of any log.
import assert from 'node:assert/strict';
import { test } from 'node:test';
import fc from 'fast-check';
import { foldOutput } from '../src/fold/fold.ts';
import { isFailure, lineKindOf, reportsFailure } from '../src/fold/line-kind.ts';
import { bodyOf } from '../src/fold/prefix.ts';
import { LONGEST_HELD, Terminal } from '../src/fold/terminal.ts';
import { skeletonOfFile } from '../src/skeleton/of-file.ts';
import { Source } from '../src/text/source.ts';
import { fold, missingFrom, times, word } from './support/logs.ts';
import { assertTrue } from './support/skeletons.ts';

const RUNS = { seed: 20, numRuns: 150 };
const FRAGMENTS = [
  ...['', '  ', '\t', 'FAIL ', 'not ok 3 ', '✓ ', '✗ ', 'Error: ', 'warning: ', 'a.py:3:1: ', '1) ', 'E   ', 'F401 '],
  ...['at f (src/a.js:1:2)', 'at g (node_modules/b.js:3:4)', 'expected 4', '2 failed', '9 passed', '----------'],
  ...['status=503', 'level=50', 'panic: ', 'command not found', '<failure ', 'Caused by', '12:00:00 ', 'é😀', 'word '],
  'long '.repeat(70),
];
const line = fc.array(fc.constantFrom(...FRAGMENTS), { maxLength: 3 }).map((parts) => parts.join(''));
const log = fc.array(line, { maxLength: 250, size: 'max' });
const textOf = (lines) => lines.map((text) => `${text}\n`).join('');

function shown(pieces) {
  const lines = [];
  const terminal = new Terminal(({ text, cut, end }) => lines.push([text, cut, end]));
  for (const piece of pieces) terminal.write(piece);
  terminal.end();
  return lines;
}

/** A line is printed whole, or as its start, a count of what is cut, and perhaps its end. */
function assertShows(printed, whole) {
  const [, start, cut = 0, end = ''] = /^(.*?)(?: ⋯ \+(\d+) chars(?: ⋯ (.*))?)?$/.exec(printed);
  assert.equal(start + whole.slice(start.length, start.length + Number(cut)) + end, whole);
  return { start, end };
}

function inPieces(text, size) {
  return Array.from({ length: Math.ceil(text.length / size) }, (_, i) => text.slice(i * size, (i + 1) * size));
}

test("the output is the log's own lines in order, with each omission counted, within the caps", async () => {
  const property = fc.asyncProperty(
    log,
    fc.integer({ min: 1, max: 300 }),
    fc.integer({ min: 20, max: 9000 }),
    async (lines, cap, bytes) => {
      const output = foldOutput(textOf(lines), { maxLines: cap, maxBytes: bytes, maxContentLines: cap });
      const printed = output.split('\n').slice(0, -1);
      let at = 0;
      for (const text of printed) {
        const marker = /^⋯ ([1-9]\d*) lines?(?:, with \d+ more [a-z\d, ]+)?$/.exec(text);
        if (marker) at += Number(marker[1]);
        else assertShows(text, lines[at++]);
      }
      assert.equal(at, lines.length);
      assert.ok(printed.length <= cap && Buffer.byteLength(output) <= bytes);
    },
  );
  await fc.assert(property, RUNS);
});

test("a log's skeleton is true and within its budget", async () => {
  const budgets = fc.record({
    maxLines: fc.integer({ min: 1, max: 200 }),
    maxBytes: fc.integer({ min: 1, max: 6000 }),
  });
  const property = fc.asyncProperty(log.map(textOf), budgets, async (text, budget) => {
    assertTrue(await skeletonOfFile('run.log', new Source(text), budget), text, budget);
  });
  await fc.assert(property, RUNS);
});

test('the quick test for a failure agrees with the full reading', () => {
  const agrees = (text) => reportsFailure(text) === isFailure(lineKindOf(bodyOf(text).trim()));
  fc.assert(fc.property(line, agrees), { ...RUNS, numRuns: 3000 });
});

test('where a stream is cut into pieces makes no difference', () => {
  const parts = fc.constantFrom(
    'text',
    ' ',
    '\n',
    '\r',
    '\r\n',
    '\x1b[1;31m',
    '\x1b]8;;a\x07',
    '\x1b(B',
    'x'.repeat(40_000),
    'word '.repeat(8000),
  );
  const property = fc.property(fc.array(parts, { maxLength: 20 }), fc.integer({ min: 1, max: 9 }), (chosen, power) => {
    const text = chosen.join('');
    assert.deepEqual(shown(inPieces(text, text.length > 1000 ? 3 ** power + 100 : power)), shown([text]));
  });
  fc.assert(property, RUNS);
});

test('a huge line is its first words and a count, or its last redraw', () => {
  const [[start, cut]] = shown(inPieces('word '.repeat(60_000), 9000));
  assert.deepEqual([start, cut], ['word '.repeat(LONGEST_HELD / 5).trim(), 300_001 - LONGEST_HELD]);
  assert.deepEqual(shown(inPieces(`${'\x1b[K42%\r'.repeat(50_000)}done\r\n`, 9001)), [['done', 0, undefined]]);
  assert.deepEqual(shown([`a${'😀'.repeat(LONGEST_HELD)}`])[0][0], `a${'😀'.repeat(LONGEST_HELD / 2 - 1)}`);
});

test('a line that is cut neither ends nor resumes inside a word', () => {
  const secret = fc.integer({ min: 1, max: 600 }).map((length) => `key-${'a/B+9_.'.repeat(length)}=`);
  const secrets = fc.array(secret, { minLength: 1, maxLength: 40, size: 'max' });
  const property = fc.property(
    secrets,
    fc.constantFrom(' ', '","'),
    fc.constantFrom('', '["'),
    (words, gap, opening) => {
      const whole = opening + words.join(gap);
      const { start, end } = assertShows(foldOutput(whole, { maxLines: 9, maxBytes: 3000 }).trimEnd(), whole);
      const pieces = `${start} ${end}`.match(/[^ ",[]+/g) ?? [];
      assert.ok(pieces.every((piece) => words.includes(piece)));
    },
  );
  fc.assert(property, RUNS);
});

test('any text keeps its start and its verdict, whatever stands between', () => {
  const floods = [
    (i) => `Error: ${word(i)} ${'is not in the store '.repeat(i % 200)}`,
    (i) => `src/${word(i)}.js:1:  return ${i};`,
    (i) => `diff --git a/${word(i)} b/${word(i)}`,
    (i) => JSON.stringify(times(i % 900, word)),
    (i) => `${'東京'.repeat(i % 900)} ${i}`,
    (i) => `  ✓ keeps ${word(i)}`,
  ];
  const verdicts = [
    ['Deployed to staging'],
    ['BUILD FAILED in 3s', '', 'See the report', ''],
    ['412 passed, 3 failed'],
  ];
  for (const flood of floods) {
    for (const [at, verdict] of verdicts.entries()) {
      const middle = times(500, (i) => flood(500 - i));
      const output = fold(['', '> shop@1.0.0 check', ...middle, ...verdict, ...(at === 2 ? middle : [])], 300, 8000);
      assert.deepEqual(missingFrom(output, ['> shop@1.0.0 check', verdict[0]]), [], flood(1));
    }
  }
  const oneLine = `Started ${'. '.repeat(50_000)}412 passed\n`;
  assert.match(foldOutput(oneLine, { maxLines: 300, maxBytes: 8000 }), /^Started \. .* chars ⋯ \. .*412 passed\n$/);
});
