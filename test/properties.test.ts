// Whatever the input, a skeleton is true, within its budget, and comes with no exception.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { Source } from '../src/text/source.ts';
import { mutated, PIECES } from './support/mutations.ts';
import { checked, FIXTURES, outlined } from './support/skeletons.ts';

const options = { seed: 20_260_131, numRuns: 1500 };
const fixture = fc.constantFrom(...FIXTURES);
const budget = fc.record({ maxLines: fc.integer({ min: 1, max: 60 }), maxBytes: fc.integer({ min: 1, max: 3000 }) });

it('holds for fixtures that are repeated, cut and spliced', () => {
  const dice = fc.array(fc.nat(), { maxLength: 30 });
  fc.assert(
    fc.property(fixture, fc.integer({ min: 1, max: 6 }), dice, budget, ({ name, text }, copies, rolls, budget) => {
      checked(name, mutated(text.repeat(copies), rolls), budget);
    }),
    options,
  );
});

it('puts every entry on lines of its own statement', () => {
  const assertInOrder = (name, text) => {
    const source = new Source(text);
    const { definitions, members, imports } = outlined(name, source);
    for (const { start, line, signatureEnd, end } of [...definitions, ...members, ...imports]) {
      const lines = [1, start, line, signatureEnd, end, source.count];
      assert.deepEqual(
        lines,
        lines.toSorted((a, b) => a - b),
      );
    }
  };
  assertInOrder('a.js', 'a();\n = function b() {\n}\n');
  fc.assert(
    fc.property(fixture, fc.array(fc.nat(), { maxLength: 30 }), ({ name, text }, rolls) =>
      assertInOrder(name, mutated(text, rolls)),
    ),
    options,
  );
});

it('holds for any run of syntax, in every language', () => {
  const piece = fc.oneof(
    { arbitrary: fc.constantFrom(...PIECES), weight: 9 },
    { arbitrary: fc.string({ unit: 'binary' }), weight: 1 },
  );
  fc.assert(
    fc.property(fixture, fc.array(piece, { maxLength: 120, size: 'max' }), budget, ({ name }, pieces, budget) => {
      checked(name, pieces.join(''), budget);
    }),
    options,
  );
});

it('reckons the length of what Read prints, with any line endings', () => {
  const line = fc.constantFrom('', 'a', 'é😀', '\rb');
  const lines = fc.array(line, { maxLength: 120, size: 'max' });
  fc.assert(
    fc.property(lines, fc.constantFrom('\n', '\r\n'), fc.constantFrom('z', 'z\r', 'z\n'), (lines, ending, last) => {
      const printed = [...lines, 'z'].map((text, i) => `${i + 1}\t${text}\n`).join('');
      assert.equal(new Source([...lines, last].join(ending)).printedLength(), printed.length);
    }),
    { ...options, numRuns: 200 },
  );
});
