// How the bundle is joined from its parts, on small programs that esbuild really splits.
import assert from 'node:assert/strict';
import { basename, join } from 'node:path';
import { it } from 'node:test';
import { buildSync } from 'esbuild';
import { assertLinkable, joinParts, PART_DEFINES } from '../esbuild.parts.mjs';
import { node } from './support/cli.ts';
import { scratch } from './support/scratch.ts';

function printedBy(files) {
  const folder = scratch(files);
  const options = {
    bundle: true,
    splitting: true,
    minify: true,
    format: 'esm',
    chunkNames: '[hash]',
    define: PART_DEFINES,
  } as const;
  const { outputFiles, metafile } = buildSync({
    ...options,
    absWorkingDir: folder,
    entryPoints: ['main.js'],
    outdir: 'out',
    write: false,
    metafile: true,
  });
  const importsOf = (path) =>
    metafile.outputs[`out/${basename(path)}`].imports.map((each) => basename(each.path, '.js'));
  const chunks = new Map(
    outputFiles.map(({ path, text }) => [basename(path, '.js'), { text, imports: importsOf(path) }]),
  );
  return node([join(scratch({ 'joined.mjs': joinParts('main', chunks) }), 'joined.mjs')]).stdout;
}

const main = "for (const { say } of [await import('./a.js'), await import('./b.js')]) console.log(say());";

it('runs a shared part once, keeps its state, and gives each part the URL', () => {
  const user = "import { next } from './shared.js'; export const say = () => next() + import.meta.url.slice(-11);";
  const shared = 'let count = 0; export const next = () => ++count;';
  assert.equal(
    printedBy({ 'main.js': main, 'a.js': user, 'b.js': user, 'shared.js': shared }),
    '1/joined.mjs\n2/joined.mjs\n',
  );
});

it('leaves text that looks like a link as it is, or fails the build', () => {
  const saying = (text) => ({
    'main.js': main,
    'a.js': `export const say = () => ${JSON.stringify(text)};`,
    'b.js': 'export const say = () => 2;',
  });
  const harmless = 'import{a}from"./X.js";import.meta.url;export{a};';
  assert.equal(printedBy(saying(harmless)), `${harmless}\n2\n`);
  assert.throws(() => printedBy(saying('import("./X.js")')), /imports of \w+ were misread/);
});

it('fails the build on a part that only a module could run', () => {
  const files = {
    'main.js': main,
    'a.js': 'export const say = await Promise.resolve(() => 1);',
    'b.js': 'export const say = () => 2;',
  };
  assert.throws(() => printedBy(files), SyntaxError);
});

it('fails the build on an exported variable, and on an import of nothing', () => {
  assert.throws(() => assertLinkable('a.js', "import './b.js';"), /side effects/);
  for (const source of ['export let a = 1;', 'export var { a } = b;', 'let a = 1;\nexport { a as b };'])
    assert.throws(() => assertLinkable('a.js', source), /a\.js exports the variable/);
  assert.doesNotThrow(() =>
    assertLinkable('a.js', "let a = 1;\nexport const b = () => a++;\nexport { a } from './c.js';"),
  );
});
