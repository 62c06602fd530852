// Builds dist/: the CLI's bundle, the module, the plain fallback, and the entries of the library and the other hosts.
// It also copies the version to the manifests. With --check it writes nothing, and fails if dist/ is not what the source builds.
import { createHash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { basename, dirname, join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import { assertLinkable, joinParts, PART_DEFINES } from './esbuild.parts.mjs';

const ROOT = dirname(fileURLToPath(import.meta.url));
const BUNDLE = 'dist/cb.mjs';
const MANIFESTS = ['.claude-plugin/plugin.json', '.claude-plugin/marketplace.json', '.github/plugin/plugin.json'];

/** @type {(path: string) => string} */
const textOf = (path) => (existsSync(join(ROOT, path)) ? readFileSync(join(ROOT, path), 'utf8') : '');

/** @type {(folder: string) => string[]} */
function filesUnder(folder) {
  if (!existsSync(join(ROOT, folder))) return [];
  return readdirSync(join(ROOT, folder), { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && /\.(?:ts|mjs)$/.test(entry.name))
    .map((entry) => relative(ROOT, join(entry.parentPath, entry.name)).replaceAll('\\', '/'))
    .sort();
}

/** The bundle's last line, so that a bundle that was cut short is stale too. */
function stamp() {
  const hash = createHash('sha256');
  const paths = [...filesUnder('src'), 'esbuild.config.mjs', 'esbuild.parts.mjs', 'package.json'];
  for (const path of paths) hash.update(path + textOf(path));
  return `// source ${hash.digest('hex')}\n`;
}

export function isFresh() {
  return textOf(BUNDLE).endsWith(stamp());
}

/**
 * An `import` of a built-in loads all that it exports, which costs the hook a fifth of its time.
 * @type {import('esbuild').Plugin}
 */
const lazyBuiltins = {
  name: 'lazy-builtins',
  setup(build) {
    build.onResolve({ filter: /^node:/ }, ({ path }) => ({ path, namespace: 'builtin' }));
    build.onLoad({ filter: /./, namespace: 'builtin' }, async ({ path }) => {
      const names = Object.keys(await import(path)).filter((name) => name !== 'default');
      // What is marked pure and not used is left out, so only the names that we import are looked up.
      const lookups = names.map((name) => `export const ${name} = /* @__PURE__ */ get('${name}');`);
      return { contents: `const get = (name) => process.getBuiltinModule('${path}')[name];${lookups.join('')}` };
    });
  },
};

/** The entries that share their code, by their names in dist/. */
const SHARING = {
  index: 'src/library/main.ts',
  opencode: 'src/hosts/opencode/main.ts',
  pi: 'src/hosts/pi/main.ts',
  copilot: 'src/hosts/copilot/main.ts',
};

/**
 * A split build makes a file of each `import()`, and a language has one. As a `require` it still runs only when needed.
 * @type {import('esbuild').Plugin}
 */
const noLateFiles = {
  name: 'no-late-files',
  setup(build) {
    build.onLoad({ filter: /\.ts$/ }, ({ path }) => ({
      contents: readFileSync(path, 'utf8').replace(/\bimport\(('\.[^']+')\)/g, 'Promise.resolve(require($1))'),
      loader: 'ts',
    }));
  },
};

/**
 * Names each shared chunk after the entries that load it, since a hash would rename it with every change.
 * @type {(files: import('esbuild').OutputFile[]) => { path: string, text: string }[]}
 */
function withChunksNamed(files) {
  const entries = files.filter(({ path }) => basename(path, '.mjs') in SHARING);
  const names = files
    .filter((file) => !entries.includes(file))
    .map(({ path }) => {
      const users = entries
        .filter(({ text }) => text.includes(basename(path)))
        .map((user) => basename(user.path, '.mjs'));
      return [basename(path), `${users.sort().join('-')}.mjs`];
    });
  /** @type {(text: string) => string} */
  const renamed = (text) => names.reduce((result, [hashed, name]) => result.replaceAll(hashed, name), text);
  return files.map(({ path, text }) => ({ path: renamed(path), text: renamed(text) }));
}

/**
 * esbuild leaves the other characters in patterns, and Node decodes and parses a script that has any more slowly.
 * @type {(script: string) => string}
 */
const inAscii = (script) =>
  script.replace(/[\u0080-\uffff]/g, (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, '0')}`);

/**
 * The licences of the packages that the builds take in.
 * @type {(builds: { metafile: import('esbuild').Metafile }[]) => string}
 */
function licencesOf(builds) {
  const inputs = builds.flatMap(({ metafile }) => Object.keys(metafile.inputs));
  const names = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const sections = [...names].sort().map((name) => {
    const file = readdirSync(join(ROOT, 'node_modules', name)).find((each) => /^licen[cs]e/i.test(each));
    return `${name}\n\n${textOf(`node_modules/${name}/${file}`).replaceAll('\r', '').trim()}\n`;
  });
  return sections.join('\n\n');
}

/** @returns {[string, string][]} Each manifest, with the version of package.json. */
function manifests() {
  const { version } = JSON.parse(textOf('package.json'));
  return MANIFESTS.map((path) => [path, textOf(path).replace(/(?<="version": ")[^"]*/, version)]);
}

/** @returns {Promise<Map<string, string>>} The text of each file that is built, the stamped bundle last. */
async function compile() {
  const { build } = await import('esbuild');
  /** @param {import('esbuild').BuildOptions} options */
  const run = (options) =>
    build({
      absWorkingDir: ROOT,
      bundle: true,
      format: 'esm',
      platform: 'node',
      target: 'node20',
      preserveSymlinks: true,
      ...options,
      metafile: true,
      write: false,
    });
  const [fallback, module, cli, sharing] = await Promise.all([
    // Manual installs name this path.
    run({ entryPoints: ['src/hook/main.ts'], outfile: 'dist/fallback/hook/main.mjs' }),
    run({
      entryPoints: ['src/hosts/claude/module/main.ts'],
      outfile: 'dist/module.mjs',
      platform: 'neutral',
      mainFields: ['module', 'main'],
    }),
    run({
      entryPoints: ['src/cli/main.ts'],
      outdir: 'dist',
      splitting: true,
      chunkNames: '[hash]',
      minify: true,
      define: PART_DEFINES,
      plugins: [lazyBuiltins],
    }),
    run({
      entryPoints: SHARING,
      outdir: 'dist',
      outExtension: { '.js': '.mjs' },
      splitting: true,
      chunkNames: 'shared/[hash]',
      minify: true,
      lineLimit: 500,
      plugins: [noLateFiles, lazyBuiltins],
    }),
  ]);
  for (const path of Object.keys(cli.metafile.inputs)) assertLinkable(path, textOf(path));
  const chunks = new Map(
    cli.outputFiles.map(({ path, text }) => {
      const imports = cli.metafile.outputs[`dist/${basename(path)}`].imports.map((each) => basename(each.path, '.js'));
      return [basename(path, '.js'), { text: inAscii(text), imports }];
    }),
  );
  const files = [...fallback.outputFiles, ...module.outputFiles, ...withChunksNamed(sharing.outputFiles)];
  return new Map([
    ...files.map(
      ({ path, text }) => /** @type {const} */ ([relative(ROOT, path).replaceAll('\\', '/'), inAscii(text)]),
    ),
    ['dist/index.d.ts', textOf('src/library/api.d.ts')],
    ['dist/LICENSES.txt', licencesOf([module, cli, sharing])],
    ...manifests(),
    [BUNDLE, `#!/usr/bin/env node\n${joinParts('main', chunks)}${stamp()}`],
  ]);
}

/**
 * In one step, since a hook may start the file at any moment.
 * @type {(path: string, text: string) => void}
 */
function replace(path, text) {
  const draft = join(ROOT, `${path}.${process.pid}.new`);
  mkdirSync(dirname(draft), { recursive: true });
  writeFileSync(draft, text, { mode: path === BUNDLE ? 0o755 : 0o644 });
  renameSync(draft, join(ROOT, path));
}

async function main() {
  const built = await compile();
  const changed = [...built].filter(([path, text]) => textOf(path) !== text);
  const left = filesUnder('dist').filter((path) => !built.has(path));
  if (!process.argv.includes('--check')) {
    for (const [path, text] of changed) replace(path, text);
    for (const path of left) rmSync(join(ROOT, path));
  } else if (changed.length + left.length > 0) {
    console.error(`Out of date; run npm run bundle: ${[...changed.map(([path]) => path), ...left].join(' ')}`);
    process.exitCode = 1;
  }
}

if (process.argv[1]?.endsWith('esbuild.config.mjs')) await main();
