// The bodies that a focus adds to a skeleton.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { spansNamed } from '../src/outline/lookup.ts';
import { skeletonOfFile } from '../src/skeleton/of-file.ts';
import { Source } from '../src/text/source.ts';
import { program } from './support/scratch.ts';
import { assertTrue, DEFAULT_BUDGET, outlined } from './support/skeletons.ts';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');

async function focused(text, focus, { path = 'a.ts', budget = DEFAULT_BUDGET } = {}) {
  const skeleton = await skeletonOfFile(path, new Source(text), budget, { names: [], strings: [], ...focus });
  return assertTrue(skeleton, text, budget).text;
}

/** How many lines are shown of each body, which says `BODY name.n` on every line. */
function bodiesIn(skeleton) {
  const counts = {};
  for (const [, name] of skeleton.matchAll(/BODY (\w+)\./g)) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}

const body = (name, lines) => times(lines, (i) => `    work('BODY ${name}.${i}');\n`);
const classWith = (name, lines = 3) => `class ${name} {\n  run() {\n${body(name, lines)}  }\n}\n`;

describe('a name', () => {
  it('brings its definition whole, with its docs and its closing line', async () => {
    const skeleton = await focused(program(), { names: ['step7'] });
    assert.deepEqual(bodiesIn(skeleton), { 7: 18 });
    assert.match(skeleton, /Weighs step 7\..*\n.*step7.*\n(?:.*BODY.*\n){18}175│\}\n/);
  });

  it('brings a doc comment that stands a blank line above, unless that heads the file or is a plain comment', () => {
    const text = (doc) => `/**\n * The header.\n */\n\nfunction one() {}\n\n${doc}\n\nfunction two() {}\n`;
    const firstLines = (doc, ending = '\n') => {
      const outline = outlined('a.js', new Source(text(doc).replaceAll('\n', ending)));
      return ['one', 'two'].map((name) => spansNamed(outline, name)[0].first);
    };
    assert.deepEqual(firstLines('/**\n * Does two.\n */'), [5, 7]);
    assert.deepEqual(firstLines('/**\n * Does two.\n */', '\r\n'), [5, 7]);
    assert.deepEqual(firstLines('/*\n * Helpers.\n */'), [5, 11]);
    assert.deepEqual(firstLines('/** Helpers. */'), [5, 9]);
  });

  it('brings the short function that defines it, and none that calls it or speaks of it', async () => {
    const outer = (name, line) => `function ${name}() {\n  ${line}\n${body(name, 5)}}\n`;
    const others =
      outer('caller', 'fill(1);') + outer('remark', '// function fill() {}') + outer('near', 'refill = () => 1;');
    for (const line of ['this.fill = function (a) {};', 'const fill = async (a) => a;', 'function fill(a) {}'])
      assert.deepEqual(bodiesIn(await focused(others + outer('Maker', line), { names: ['fill'] })), { Maker: 5 });
  });

  it('must be exact', async () => {
    const names = ['step', 'Step7', 'step77', 'weigh', 'Other.step7', '', '.'];
    assert.equal(await focused(program(), { names }), await focused(program(), {}));
  });

  it('adds nothing when many definitions have it, unless it is qualified', async () => {
    const [three, four] = ['ABC', 'ABCD'].map((names) => [...names].map((name) => classWith(name)).join(''));
    assert.deepEqual(bodiesIn(await focused(three, { names: ['run'] })), { A: 3, B: 3, C: 3 });
    assert.deepEqual(bodiesIn(await focused(four, { names: ['run'] })), {});
    assert.deepEqual(bodiesIn(await focused(four, { names: ['run', 'C.run'] })), { C: 3 });
  });

  it('brings a small class and a long method, but not a big class', async () => {
    const text = classWith('Small', 20) + classWith('Big', 100);
    assert.deepEqual(bodiesIn(await focused(text, { names: ['Small', 'Big'] })), { Small: 20 });
    assert.deepEqual(bodiesIn(await focused(text, { names: ['Big.run'] })), { Big: 100 });
  });
});

describe('a string', () => {
  it('brings the innermost function that holds it', async () => {
    const text = `function outer() {\n  function inner() {\n${body('inner', 5)}  }\n${body('outer', 130)}}\n${program()}`;
    assert.deepEqual(bodiesIn(await focused(text, { strings: ['BODY inner.2'] })), { inner: 5 });
  });

  it('adds nothing when it is in many functions, in none, or blank', async () => {
    const strings = ["weigh(input, 'BODY", ".17'", 'Weighs step 3.', 'absent', '', ' '];
    assert.equal(await focused(program(), { strings }), await focused(program(), {}));
    assert.deepEqual(bodiesIn(await focused(program(4), { strings: [".17'"] })), {});
  });

  it('adds nothing when it is on many lines, even of one function', async () => {
    const shown = async (lines) => bodiesIn(await focused(classWith('A', lines), { strings: ['BODY A'] }));
    assert.deepEqual([await shown(12), await shown(13)], [{ A: 12 }, {}]);
  });

  it('may span lines, whatever their endings', async () => {
    for (const ending of ['\n', '\r\n']) {
      const skeleton = await focused(program().replaceAll('\n', ending), { strings: ["BODY 4.0');\n  total"] });
      assert.deepEqual(bodiesIn(skeleton), { 4: 18 });
    }
  });
});

it('shows the short constants that a focused body uses ahead of the others', async () => {
  const constants = `${times(300, (i) => `const LIMIT_${i} = ${i};\n`)}const closeTimeout = 30 * 1000;\n`;
  const text = `${constants}function close() {\n  wait(closeTimeout, LIMIT_250);\n}\n${program(3)}`;
  assert.doesNotMatch(await focused(text, {}), /closeTimeout|LIMIT_250/);
  const skeleton = await focused(text, { names: ['close'] });
  assert.match(skeleton, /LIMIT_250 = 250.*closeTimeout = 30 \* 1000/s);
  assert.doesNotMatch(skeleton, /LIMIT_251/);
});

describe('the budget', () => {
  const within = (maxLines, names) => focused(program(), { names }, { budget: { ...DEFAULT_BUDGET, maxLines } });

  it('goes to a whole body, then to names and markers, then to docs', async () => {
    const [tooSmall, small, enough] = await Promise.all([20, 30, 79].map((lines) => within(lines, ['step7'])));
    assert.deepEqual([tooSmall, small, enough].map(bodiesIn), [{}, { 7: 18 }, { 7: 18 }]);
    assert.equal(enough.match(/function step/g).length, 30);
    assert.doesNotMatch(enough, /Weighs step 1\./);
  });

  it('shows a body and its class in a file with more definitions than fit', async () => {
    const methods = times(400, (i) => `  draw${i}() {\n${body(i, i === 17 ? 150 : 3)}  }\n`);
    const others = times(300, (i) => `function other${i}() {}\n`);
    const skeleton = await focused(`${others}class Shapes {\n${methods}}\n${others}`, { names: ['Shapes.draw17'] });
    assert.deepEqual(bodiesIn(skeleton), { 17: 150 });
    assert.match(skeleton, /other0.*class Shapes.*\d+ definitions/s);
  });

  it('keeps a third for the names when many bodies are asked for', async () => {
    const names = Array.from({ length: 12 }, (_, i) => `step${i}`);
    assert.equal(Object.keys(bodiesIn(await focused(program(400), { names }))).length, 6);
  });

  it('lets bodies take half of the share of the file that details stop at, and no more', async () => {
    const sentencesIn = (skeleton) => skeleton.match(/Weighs/g).length;
    const withBodies = async (names) => {
      const skeleton = await focused(program(60), { names }, { budget: { maxLines: 1000, maxBytes: 50_000 } });
      return { bodies: Object.keys(bodiesIn(skeleton)).length, bytes: Buffer.byteLength(skeleton), skeleton };
    };
    const steps = (count) => Array.from({ length: count }, (_, i) => `step${i}`);
    const [none, two, twelve] = await Promise.all([0, 2, 12].map((count) => withBodies(steps(count))));
    assert.deepEqual([two.bodies, twelve.bodies], [2, 12]);
    assert.ok(two.bytes < none.bytes + 100);
    assert.ok(sentencesIn(two.skeleton) < sentencesIn(none.skeleton));
    assert.ok(twelve.bytes > none.bytes + 1000);
  });
});
