// A skeleton says when it would mislead: its outline explains little, or it hides a merge conflict.
import assert from 'node:assert/strict';
import { describe, it } from 'node:test';
import { skeletonOfFile } from '../src/skeleton/of-file.ts';
import { Source } from '../src/text/source.ts';
import { cb } from './support/cli.ts';
import { program, scratch } from './support/scratch.ts';
import { checked, DEFAULT_BUDGET, FIXTURES } from './support/skeletons.ts';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('');
const unknownBlocks = (lines) =>
  `enum Role {\n  ADMIN\n}\n${times(30, (i) => `widget Thing${i} {\n${'  size 1\n'.repeat(lines)}}\n\n`)}`;

describe('an outline is partial', () => {
  const cases = {
    'for short blocks of an unknown language': ['a.unknown', unknownBlocks(3)],
    'for long ones, which are listed only as landmarks': ['a.unknown', unknownBlocks(30)],
    'for definitions of one line': ['a.unknown', times(60, (i) => `half${i} :: Int -> Int\n`)],
    'for Python in a .js file': ['a.js', times(30, (i) => `def step${i}(x):\n    y = x\n    return y\n\n`)],
    'for MATLAB in a .m file': ['a.m', times(30, (i) => `function y = step${i}(x)\n  y = x\nend\n`)],
    'for Ruby in a .c file': ['a.c', `class Cart\n${times(30, (i) => `  def step${i}\n    work\n  end\n`)}end\n`],
    'for TypeScript in a .py file': ['a.py', program()],
    'for TypeScript in a .yaml file': ['a.yaml', `name: a\n${times(9, (i) => `function f${i}() {\n}\n`)}`],
    'for TypeScript in a .json file': ['a.json', program()],
  };
  for (const [title, [name, text]] of Object.entries(cases)) it(title, () => assert.ok(checked(name, text).partial));
});

describe('an outline is not partial', () => {
  it('for any fixture', () => {
    assert.deepEqual(
      FIXTURES.filter(({ name, text }) => checked(name, text).partial).map(({ name }) => name),
      [],
    );
  });

  const records = Array.from({ length: 200 }, (_, id) => ({ id, colour: 'red' }));
  const cases = {
    'for a shell script': ['a.sh', `#!/bin/sh\n${times(40, (i) => `make all${i}\nif true; then\n  ls\nfi\n`)}`],
    'for commands with no #! line': ['a.sh', times(60, (i) => `cp -r a${i} b\nmkdir "$OUT"\n`)],
    'for a Python script': ['a.py', times(40, (i) => `print(${i})\nfor x in y:\n    plot(x)\n`)],
    'for rows of SQL': ['a.sql', times(60, (i) => `INSERT INTO t\nVALUES (${i});\n`)],
    'for like records in JSON': ['a.json', JSON.stringify(records, null, 2)],
    'for like records in YAML': ['a.yaml', times(60, (i) => `- id: ${i}\n  colour: red\n`)],
    'for functions inside short ones': ['a.py', `def outer():\n${times(30, (i) => `    def f${i}(): pass\n`)}`],
    'for code in a string of YAML': ['a.yaml', `run: |\n${times(30, (i) => `  function f${i}() {}\n`)}`],
    'for plain text': ['a.txt', 'Some words here\n'.repeat(60)],
    'because its definitions did not fit': ['a.ts', program(400)],
  };
  for (const [title, [name, text]] of Object.entries(cases)) it(title, () => assert.ok(!checked(name, text).partial));
});

describe('merge conflicts', () => {
  const conflict = '<<<<<<< HEAD\n  a();\n||||||| base\n  b();\n=======\n  c();\n>>>>>>> topic\n';
  const withConflicts = (count, functions = 30) =>
    `${program(functions)}function last() {\n${conflict.repeat(count)}}\n`;
  const markersIn = ({ text }) => text.match(/│[<|=>]{7}/g)?.length ?? 0;

  it('show every marker, even when names do not fit, and with CRLF', () => {
    for (const text of [withConflicts(3), withConflicts(3, 400), withConflicts(3).replaceAll('\n', '\r\n')]) {
      const skeleton = checked('a.ts', text);
      assert.deepEqual([markersIn(skeleton), skeleton.partial], [12, false]);
    }
  });

  it('show what is left of one that is half resolved', () => {
    assert.equal(markersIn(checked('a.py', 'def f():\n  a()\n=======\n  b()\n>>>>>>> topic\n')), 2);
  });

  it('make the skeleton partial when their markers do not fit, in a log too', async () => {
    const skeleton = checked('a.ts', withConflicts(40));
    assert.deepEqual([skeleton.omitted, skeleton.partial], [0, true]);
    assert.ok((await skeletonOfFile('a.log', new Source(conflict.repeat(900)), DEFAULT_BUDGET)).partial);
  });

  it('are not seen in an underline or a banner', () => {
    const skeleton = checked('a.md', 'Install\n=======\n\nText.\n\n>>>>>>> Notes <<<<<<<\n');
    assert.deepEqual([markersIn(skeleton), skeleton.partial], [0, false]);
  });
});

it('has cb skeleton say so on stderr, and in its JSON', () => {
  const cwd = scratch({ 'a.unknown': unknownBlocks(3), 'b.ts': program() });
  const { status, stderr } = cb(['skeleton', 'a.unknown', 'b.ts'], { cwd });
  assert.equal(status, 0);
  assert.match(stderr, /^cb: a\.unknown: the outline is partial.*\n$/);
  const rows = cb(['skeleton', '--json', 'a.unknown', 'b.ts'], { cwd }).stdout.trimEnd().split('\n');
  assert.deepEqual(
    rows.map((row) => JSON.parse(row).partial),
    [true, false],
  );
});
