// Pages and components, whose scripts and styles are outlined in their own languages.
import assert from 'node:assert/strict';
import { it } from 'node:test';
import { outlineOf } from '../src/outline/languages/registry.ts';
import { Source } from '../src/text/source.ts';
import { checked, FIXTURES, outlined } from './support/skeletons.ts';

const times = (count, make) => Array.from({ length: count }, (_, i) => make(i)).join('\n');
const placesOf = (entries) => entries.map(({ name, line, end }) => `${name} ${line}-${end}`);
const functionsOf = (name, text) =>
  placesOf(outlined(name, new Source(text)).definitions.filter(({ kind }) => kind === 'function'));

it('loads on demand the same languages that the tests load ahead', async () => {
  for (const { name, text } of FIXTURES.filter(({ name }) => /\.(?:vue|svelte|astro|html)$/.test(name))) {
    const source = new Source(text);
    const { definitions, members } = await outlineOf(name, source);
    assert.ok(
      definitions.some(({ kind }) => kind === 'function'),
      name,
    );
    assert.deepEqual(placesOf(definitions), placesOf(outlined(name, source).definitions));
    assert.deepEqual(placesOf(members), placesOf(outlined(name, source).members));
  }
});

it("keeps a page's line numbers through several scripts", () => {
  const text =
    '<script>function a() {}</script>\n<p>\n<SCRIPT\n  type=module>\nfunction b() {\n}\n</SCRIPT >\n<script>\nfunction c() {}';
  assert.deepEqual(functionsOf('a.html', text), ['a 1-1', 'b 5-6', 'c 9-9']);
});

it('reads no script whose type is data', () => {
  assert.deepEqual(functionsOf('a.html', '<script type="application/json">\nfunction a() {}\n</script>\n'), []);
});

it('takes <Link> and <Script> in a component for components', () => {
  const text = '<Script>\nfunction a() {}\n</Script>\n<Link>\n  text\n</Link>\n';
  assert.deepEqual(placesOf(outlined('a.svelte', new Source(text)).members), ['Script 1-3', 'Link 4-6']);
});

it("shows a document's headings when its script's functions do not fit", () => {
  const script = times(300, (i) => `function f${i}() {}`);
  const { text, omitted } = checked(
    'a.html',
    `<script>\n${script}\n</script>\n${times(30, (i) => `<h3>Part ${i}</h3>`)}\n`,
  );
  assert.equal(text.match(/<h3>/g).length, 30);
  assert.ok(omitted > 0);
});

it('splits a long template at its larger parts, however much the script has to show', () => {
  const parts = times(8, (i) => `    <Panel name="p${i}">\n${times(30, () => '      <p>text</p>')}\n    </Panel>`);
  const script = times(200, (i) => `const value${i} = ref(${i});`);
  const { text } = checked(
    'a.vue',
    `<script setup>\n${script}\n</script>\n<template>\n  <div>\n${parts}\n  </div>\n</template>\n`,
  );
  assert.equal(text.match(/<Panel/g).length, 8);
});

it('does not call a page partial for being all markup', () => {
  const text = `<div>\n${times(40, () => `  <ul>\n${times(8, () => '    <li>text')}\n  </ul>`)}\n</div>\n`;
  for (const name of ['a.html', 'a.svelte', 'a.astro']) assert.equal(checked(name, text).partial, false, name);
});
