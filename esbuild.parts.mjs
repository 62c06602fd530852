// Joins the chunks of a split build into one script, which compiles each when it is first imported.
// Node skips over a string some five times as fast as over code that it will not run, and a Read runs little of ours.
// esbuild's own CommonJS output would need no rewriting, but its getters made the hook a tenth slower. So the statements
// that link chunks are rewritten here, and the build fails wherever that could change what the code means.
import { compileFunction } from 'node:vm';

/** The statements that link chunks, as esbuild writes them. Imports open a chunk, and its exports close it. */
const IMPORT = /import\s*(?:\{([^}]*)\}\s*from\s*)?"\.\/(\w+)\.js";\s*/gy;
const LATE_IMPORT = /import\(\s*"\.\/(\w+)\.js"\s*\)/g;
const EXPORT = /export\s*\{([^}]*)\};\s*$/;

/** For esbuild's `define`: a part is no module, so it is handed the bundle's URL. */
export const PART_DEFINES = { 'import.meta.url': '$url' };

const LOADER = `const $url = import.meta.url, $loaded = new Map(), { compileFunction } = process.getBuiltinModule("node:vm");
function $part(name) {
  if (!$loaded.has(name)) $loaded.set(name, compileFunction($parts[name], ["$part", "$url"], { filename: name })($part, $url));
  return $loaded.get(name);
}`;

/**
 * @typedef {object} Chunk
 * @property {string} text
 * @property {readonly string[]} imports The names of the chunks that esbuild's parser says it imports, now or later.
 */

/**
 * An import takes the value of what it names only once, so it would miss a later assignment. And one that names nothing
 * is left out, since esbuild adds many such for chunks that a call does not use.
 * @type {(path: string, source: string) => void}
 */
export function assertLinkable(path, source) {
  if (/^import\s*["']/m.test(source)) throw new Error(`${path} imports a module for its side effects alone`);
  const listed = [...source.matchAll(/^export\s*\{([^}]*)\}(?!\s*from)/gm)].flatMap(
    ([, names]) => names.match(/[\w$]+/g) ?? [],
  );
  const variables = [...source.matchAll(/^(export\s+)?(?:let|var)\s+([\w$]+|[[{])/gm)];
  const found = variables.find(([, isExported, name]) => isExported || listed.includes(name));
  if (found) throw new Error(`${path} exports the variable ${found[2]}; export a constant or a function`);
}

/** @type {(name: string, chunk: Chunk) => string} */
function asBody(name, { text, imports }) {
  /** @type {string[]} */
  const linked = [];
  const body = text
    .replace(IMPORT, (_, names, from) => {
      linked.push(from);
      return names ? `const{${names.replace(/\s+as\s+/g, ':')}}=$part("${from}");` : '';
    })
    .replace(LATE_IMPORT, (_, from) => {
      linked.push(from);
      return `Promise.resolve("${from}").then($part)`;
    })
    .replace(EXPORT, (_, names) => `return{${names.replace(/([\w$]+)\s+as\s+([\w$]+)/g, '$2:$1')}};`);
  if (linked.sort().join() !== [...imports].sort().join()) throw new Error(`the imports of ${name} were misread`);
  return body;
}

/**
 * @type {(entry: string, chunks: Map<string, Chunk>) => string} The chunks are by name, less the `.js`.
 */
export function joinParts(entry, chunks) {
  const bodies = new Map([...chunks].map(([name, chunk]) => [name, asBody(name, chunk)]));
  const parts = [...bodies].flatMap(([name, body]) => {
    if (name === entry) return [];
    const part = `"use strict";${body}`;
    // This throws on all that only a module may hold: an import or export that was missed, or a top-level await.
    compileFunction(part, ['$part', '$url'], { filename: name });
    return `"${name}":${JSON.stringify(part)}`;
  });
  return `const $parts = {\n${parts.join(',\n')}\n};\n${LOADER}\n${bodies.get(entry)}`;
}
