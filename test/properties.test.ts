// Whatever the input, a skeleton is true, within its budget, and comes with no exception.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import fc from 'fast-check';
import { skeletonOf } from '../src/skeleton/skeleton.ts';
import { Source } from '../src/text/source.ts';
import { without } from '../src/text/spans.ts';
import { mutated, PIECES } from './support/mutations.ts';
import { assertTrue, checked, FIXTURES, outlined } from './support/skeletons.ts';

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

it('leaves a gap of 10 lines unmarked only when its marker does not fit', () => {
  const bodies = fc.array(fc.integer({ min: 0, max: 30 }), { minLength: 1, maxLength: 60, size: 'max' });
  let unmarked = 0;
  fc.assert(
    fc.property(bodies, budget, (lengths, budget) => {
      const text = lengths.map((length, i) => `def f${i}():\n    "Doc."\n${'    work()\n'.repeat(length)}`).join('');
      const skeleton = checked('a.py', text, budget);
      if (skeleton.shown === 0) return;
      const { count } = new Source(text);
      for (const { first, last } of without({ first: 1, last: count }, skeleton.spans)) {
        const marker = `⋯ ${last - first + 1} lines (${first}-${last})`;
        if (last - first < 9 || skeleton.text.includes(marker)) continue;
        unmarked++;
        const hidden = text
          .split('\n')
          .slice(first - 1, last)
          .join()
          .match(/def/g)?.length;
        const row = `${' '.repeat(String(count).length)}│ ${marker}${hidden ? `, ${hidden} definitions` : ''}`;
        const marked = `${skeleton.text}\n${row}\n`;
        assert.ok(marked.split('\n').length - 1 > budget.maxLines || Buffer.byteLength(marked) > budget.maxBytes);
        assert.doesNotMatch(skeleton.text, /Doc|work/);
      }
    }),
    { ...options, numRuns: 500 },
  );
  assert.ok(unmarked > 0);
});

it('holds with any focus', () => {
  fc.assert(
    fc.property(fixture, fc.array(fc.nat(), { maxLength: 8 }), budget, ({ name, text }, rolls, budget) => {
      const words = text.match(/\w+/g);
      const picked = rolls.map((roll) => words[roll % words.length]);
      const source = new Source(text);
      const focus = { names: picked, strings: picked };
      assertTrue(skeletonOf('any', source, outlined(name, source), budget, focus), text, budget);
    }),
    { ...options, numRuns: 500 },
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
