// Long real files, from the packages in corpus.json. The first run fetches them, with npm and apt-get.
import { execFileSync } from 'node:child_process';
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { basename, join } from 'node:path';
import { filesUnder } from '../src/node/walk.ts';
import { languageOf } from '../src/outline/languages/registry.ts';
import { Source } from '../src/text/source.ts';
import manifest from './corpus.json' with { type: 'json' };
import { WORKSHOP } from './tools.ts';

export interface CorpusFile {
  readonly path: string;
  readonly language: string;
  readonly source: Source;
}

const FILES_OF_A_PACKAGE = 12;
const FEWEST_LINES = 350;
/** Terraform modules are not published to npm or Debian, and the samples that are found there are shorter. */
const FEWEST_LINES_OF_HCL = 100;
const MOST_BYTES = 1_000_000;
/** Declarations have no bodies, and the oracle has no parser for the others. */
const UNJUDGED = /\.(?:d\.ts|less|sass)$/;

/** Shell scripts that unpack the package `$1` in the current folder. */
const UNPACK = {
  npm: 'npm pack --silent "$1" && tar -xf *.tgz',
  debian: 'apt-get download "$1" && dpkg-deb -x *.deb .',
  'debian-source': 'apt-get source --download-only --tar-only --only-source "$1" && tar -xf *.orig.tar.?z*',
};

function load(path: string): CorpusFile {
  const source = new Source(new TextDecoder().decode(readFileSync(path)));
  return { path, language: languageOf(path, source.text).name, source };
}

function spreadOver<Item>(items: readonly Item[]): Item[] {
  const count = Math.min(FILES_OF_A_PACKAGE, items.length);
  return Array.from({ length: count }, (_, i) => items[Math.floor((i * items.length) / count)]);
}

function fetchPackage(script: string, name: string, languages: string, folder: string): void {
  const draft = join(WORKSHOP, 'draft');
  rmSync(draft, { recursive: true, force: true });
  mkdirSync(join(draft, 'chosen'), { recursive: true });
  execFileSync('sh', ['-c', script, 'sh', name], { cwd: draft, stdio: 'pipe', encoding: 'utf8' });
  const big = [...filesUnder(draft, () => {})]
    .filter(
      (path) =>
        realpathSync(path).startsWith(realpathSync(draft)) && statSync(path).size < MOST_BYTES && !UNJUDGED.test(path),
    )
    .sort()
    .map(load)
    .filter(({ language, source }) => source.count > (language === 'hcl' ? FEWEST_LINES_OF_HCL : FEWEST_LINES));
  const chosen = languages.split(' ').flatMap((wanted) => spreadOver(big.filter((file) => file.language === wanted)));
  for (const [index, { path }] of chosen.entries()) {
    mkdirSync(join(draft, 'chosen', `${index}`));
    writeFileSync(join(draft, 'chosen', `${index}`, basename(path)), readFileSync(path));
  }
  renameSync(join(draft, 'chosen'), folder);
}

export function corpus(): CorpusFile[] {
  const root = join(WORKSHOP, 'corpus');
  mkdirSync(root, { recursive: true });
  return Object.entries(UNPACK).flatMap(([origin, script]) =>
    Object.entries(manifest[origin as keyof typeof UNPACK]).flatMap(([name, languages]) => {
      const folder = join(root, name.replace('/', '+'));
      if (!existsSync(folder)) {
        console.error(`Fetching ${name}`);
        fetchPackage(script, name, languages, folder);
      }
      return readdirSync(folder).flatMap((each) => [...filesUnder(join(folder, each), console.error)].map(load));
    }),
  );
}
