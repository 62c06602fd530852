// Joins the chunks of a split build into one script, which compiles each when it is first imported.
// Node skips over a string some five times as fast as over code that it will not run, and a Read runs little of ours.
// An import takes the value of what it names, once, so no module may export a variable that it assigns again.

/** The statements that link chunks, as esbuild writes them. Imports open a chunk, and its exports close it. */
const IMPORT = /import\s*(?:\{([^}]*)\}\s*from\s*)?"\.\/(\w+)\.js";/g;
const LATE_IMPORT = /import\(\s*"\.\/(\w+)\.js"\s*\)/g;
const EXPORT = /export\s*\{([^}]*)\};\s*$/;

const LOADER = `const $url = import.meta.url, $loaded = new Map(), { compileFunction } = process.getBuiltinModule("node:vm");
function $part(name) {
  if (!$loaded.has(name)) $loaded.set(name, compileFunction($parts[name], ["$part", "$url"], { filename: name })($part, $url));
  return $loaded.get(name);
}`;

/** @type {(chunk: string) => string} */
function asBody(chunk) {
  return chunk
    .replace(IMPORT, (_, names, from) => (names ? `const{${names.replace(/\s+as\s+/g, ':')}}=$part("${from}");` : ''))
    .replace(LATE_IMPORT, (_, from) => `Promise.resolve("${from}").then($part)`)
    .replace(EXPORT, (_, names) => `return{${names.replace(/([\w$]+)\s+as\s+([\w$]+)/g, '$2:$1')}};`)
    .replaceAll('import.meta.url', () => '$url');
}

/** @type {(entry: string, chunks: Map<string, string>) => string} The chunks are by name, less the `.js`. */
export function joinParts(entry, chunks) {
  const bodies = new Map([...chunks].map(([name, chunk]) => [name, asBody(chunk)]));
  const parts = [...bodies].flatMap(([name, body]) =>
    name === entry ? [] : `"${name}":${JSON.stringify(`"use strict";${body}`)}`,
  );
  return `const $parts = {\n${parts.join(',\n')}\n};\n${LOADER}\n${bodies.get(entry)}`;
}
