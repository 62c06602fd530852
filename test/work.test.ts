// An odd file costs no more than a small multiple of an ordinary one. Work is counted, never timed.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { PIECES } from './support/mutations.ts';
import { workOf } from './support/work.ts';

const { DEFAULT_BUDGET, FIXTURES, outlined } = await import('./support/skeletons.ts');
const { skeletonOf } = await import('../src/skeleton/skeleton.ts');
const { Source } = await import('../src/text/source.ts');

const LENGTH = 12_000;
const MOST_TIMES_ORDINARY = 25;

const filled = (unit, length = LENGTH) => unit.repeat(Math.ceil(length / unit.length));

function workOn(name, text) {
  return workOf(() => {
    const source = new Source(text);
    skeletonOf('any', source, outlined(name, source), DEFAULT_BUDGET);
  });
}

const ordinary = workOn('a.ts', filled(FIXTURES.find(({ name }) => name === 'basket.ts').text));

function assertBounded(name, text) {
  const ratio = workOn(name, text) / ordinary;
  assert.ok(ratio <= MOST_TIMES_ORDINARY, `${name} ${JSON.stringify(text.slice(0, 40))}: ${ratio.toFixed(0)} times`);
}

it('counts the work of an ordinary file in proportion to its length', () => {
  const { text } = FIXTURES.find(({ name }) => name === 'basket.ts');
  const ratio = workOn('a.ts', filled(text, 8 * LENGTH)) / ordinary;
  assert.ok(ratio > 4 && ratio < 10, `${ratio}`);
});

it('bounds the work on heads with no name, openers with no closer, and heads that seem to hold each other', () => {
  assertBounded('a.zig', filled('fn \n'));
  assertBounded('a.java', filled('public <\n'));
  assertBounded('a.tsx', filled('<ul title="it\'s {\n'));
  assertBounded('a.lua', filled('f(', 2000) + filled('--\n'));
  assertBounded('a.rs', filled('macro_rules a b c\n'));
  assertBounded('a.js', `if (a) {\n${filled('} else {\n')}}`);
  assertBounded('a.pl', filled('s{\\\n'));
});

it('bounds the work on runs of unfinished lines and of marks, in every language', () => {
  const run = fc.record({
    line: fc.nat(),
    words: fc.integer({ min: 0, max: 5 }),
    piece: fc.constantFrom('', '', ...PIECES),
    joint: fc.constantFrom('\n', '\n  ', ' '),
  });
  fc.assert(
    fc.property(fc.constantFrom(...FIXTURES), fc.array(run, { minLength: 1, maxLength: 2 }), ({ name, text }, runs) => {
      const lines = text.match(/\S.*/g);
      const units = runs.map(({ line, words, piece, joint }) => {
        const head = lines[line % lines.length].match(/\w+ *|\W/g).slice(0, words);
        return head.join('') + piece + joint;
      });
      assertBounded(name, units.map((unit) => filled(unit, LENGTH / units.length)).join(''));
    }),
    { seed: 20_261_229, numRuns: 150 },
  );
});
