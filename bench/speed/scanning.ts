// The scanner: against native tools as a whole process, and against a bare loop once it is warm.
import { copyFileSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { buildSync } from 'esbuild';
import { BUNDLE } from '../../test/support/cli.ts';
import { ROOT, scratch } from '../../test/support/scratch.ts';
import { type CorpusFile, corpus } from '../corpus.ts';
import { npmPackage } from '../tools.ts';
import { type Comparison, inTurns, timedProcess } from './timing.ts';

/** The languages that both other tools know. */
const SHARED = 'typescript javascript python go rust java c cpp csharp ruby php'.split(' ');

/** Enough that the scanners decide the result, and not the time that Node takes to start and warm up. */
const TOTAL_BYTES = 72e6;
const REPEATS = 20;

const programs = (): CorpusFile[] => corpus().filter(({ language }) => SHARED.includes(language));

/** Copies the programs, over and over, until the copies come to `TOTAL_BYTES`. Returns their paths. */
function manyPrograms(): string[] {
  const originals = programs();
  const folder = scratch();
  const paths: string[] = [];
  for (let bytes = 0; bytes < TOTAL_BYTES; ) {
    const { path } = originals[paths.length % originals.length];
    const copy = join(folder, `${paths.length}-${basename(path)}`);
    copyFileSync(path, copy);
    bytes += statSync(copy).size;
    paths.push(copy);
  }
  return paths;
}

export async function* tools(): AsyncGenerator<Comparison> {
  const paths = manyPrograms();
  const work = `cb skeleton, ${paths.length} files, ${TOTAL_BYTES / 1e6} MB`;
  const ours = timedProcess([process.execPath, BUNDLE, 'skeleton', '--json', ...paths], /"text"/);
  const astGrep = join(npmPackage(`@ast-grep/cli-linux-${process.arch}-gnu@0.51.3`), 'ast-grep');
  const others = {
    ctags: ['ctags', '-x', '--sort=no'],
    'ast-grep outline': [astGrep, 'outline', '--items', 'all', '--view', 'expanded'],
  };
  for (const [against, command] of Object.entries(others)) {
    yield { work, against, ...(await inTurns(5, ours, timedProcess([...command, ...paths], /class/))) };
  }
}

function bareLoop(text: string): number {
  let total = 0;
  for (let at = 0; at < text.length; at++) total = (total + text.charCodeAt(at)) | 0;
  return total;
}

/** Bundled as it ships, since tsx wraps every function. */
async function shippedScanner(): Promise<(path: string, text: string) => Promise<unknown>> {
  const outfile = join(scratch(), 'scanner.mjs');
  const contents = `import { skeletonOfFile } from './src/skeleton/of-file.ts';
    import { Source } from './src/text/source.ts';
    export default (path, text) => skeletonOfFile(path, new Source(text), { maxLines: 220, maxBytes: 10000 });`;
  buildSync({ stdin: { contents, resolveDir: ROOT }, outfile, bundle: true, format: 'esm', target: 'node20' });
  return (await import(pathToFileURL(outfile).href)).default;
}

/** The ten programs that are nearest to 800 lines. */
export function middlingFiles(): CorpusFile[] {
  const distance = ({ source }: CorpusFile): number => Math.abs(source.count - 800);
  return programs()
    .sort((a, b) => distance(a) - distance(b))
    .slice(0, 10);
}

export async function* warm(): AsyncGenerator<Comparison> {
  const scan = await shippedScanner();
  const sets = {
    'an 800-line file, warm': middlingFiles().map(({ path }) => path),
    'react-dom.development.js, warm': [join(npmPackage('react-dom@18.3.1'), 'cjs', 'react-dom.development.js')],
  };
  for (const [work, paths] of Object.entries(sets)) {
    const texts = paths.map((path) => new TextDecoder().decode(readFileSync(path)));
    const perFile = (visit: (path: string, text: string) => unknown) => async (): Promise<number> => {
      const started = performance.now();
      for (let repeat = 0; repeat < REPEATS; repeat++)
        for (const [i, path] of paths.entries()) await visit(path, texts[i]);
      return (performance.now() - started) / REPEATS / paths.length;
    };
    const loop = perFile((_, text) => bareLoop(text));
    yield { work, against: 'a charCodeAt loop', ...(await inTurns(15, perFile(scan), loop)) };
  }
}
