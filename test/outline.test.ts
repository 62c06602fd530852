// What an outline says of each entry: its kind, and what holds it.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { outlineOf } from '../src/outline/languages/registry.ts';
import { functionAround } from '../src/outline/lookup.ts';
import { compareLevels } from '../src/outline/outline.ts';
import { Source } from '../src/text/source.ts';

const outlineOfLines = (path, lines) => outlineOf(path, new Source(lines.join('\n')));
const pathOf = (entry) => (entry.parent ? `${pathOf(entry.parent)} > ${entry.name}` : entry.name);
const steps = (count, indent) => Array.from({ length: count }, () => `${indent}step();`);

async function described(path, lines) {
  const { definitions, members, imports } = await outlineOfLines(path, lines);
  return [...definitions, ...members, ...imports]
    .sort((a, b) => a.line - b.line)
    .map((entry) => `${entry.kind} ${pathOf(entry)}`.trim());
}

const PROGRAM = [
  "import a from 'a';",
  'const LIMIT = 3;',
  'class Cart {',
  '  rows = [];',
  '  total() {',
  '    function round() {',
  '      return 1;',
  '    }',
  '    if (a) {',
  ...steps(130, '      '),
  '    }',
  '  }',
  '}',
  'const api = {',
  '  load() {},',
  '};',
];

it('gives each entry of a program its kind and its parent', async () => {
  assert.deepEqual(await described('a.ts', PROGRAM), [
    'import',
    'constant LIMIT',
    'container Cart',
    'field Cart > rows',
    'function Cart > total',
    'function Cart > total > round',
    'landmark Cart > total >',
    'container api',
    'function api > load',
  ]);
});

it('gives sections and keys their parents', async () => {
  assert.deepEqual(await described('a.md', ['# A', '### B', '## C', '# D']), [
    'section A',
    'section A > B',
    'section A > C',
    'section D',
  ]);
  assert.deepEqual(await described('a.yaml', ['a:', '  b:', '    c: 1']), ['key a', 'key a > b', 'key a > b > c']);
  assert.deepEqual(await described('a.toml', ['[a]', 'b = 1']), ['section a', 'key a > b']);
});

it('finds the innermost function around a line', async () => {
  const outline = await outlineOfLines('a.ts', PROGRAM);
  const names = [4, 5, 7, 20].map((line) => functionAround(outline, line)?.name);
  assert.deepEqual(names, [undefined, 'total', 'round', 'total']);
});

it('puts the long landmarks of a body ahead of the short ones', async () => {
  const branch = (lines) => ['  if (a) {', ...steps(lines, '    '), '  }'];
  const { members } = await outlineOfLines('a.ts', ['function f() {', ...branch(20), ...branch(110), '}']);
  assert.deepEqual(
    members.toSorted(compareLevels).map(({ line }) => line),
    [24, 2],
  );
});

it('finds the definitions that stand late among the rows of a long table', async () => {
  const rows = Array.from({ length: 130 }, (_, i) => `  'row${i}': ${i},`);
  const late = ["  'arrow': x => x,", "  'method'() {},", "  'Shape': class {},"];
  const { definitions, members } = await outlineOfLines('a.js', ['const table = {', ...rows, ...late, '};']);
  assert.deepEqual(definitions.map(({ name }) => name).sort(), ['Shape', 'arrow', 'method', 'table']);
  assert.equal(members.length, 6);
});
