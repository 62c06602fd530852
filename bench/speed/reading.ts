// What a Read waits for: the command hook's process, and the round trip in the real Claude Code.
import { join } from 'node:path';
import { suffixOf } from '../../src/text/paths.ts';
import { read } from '../../test/support/calls.ts';
import { session, WITH_MODULE } from '../../test/support/claude.ts';
import { BUNDLE, hookInput } from '../../test/support/cli.ts';
import { copyOf } from '../../test/support/install.ts';
import { scratch } from '../../test/support/scratch.ts';
import { median } from '../tools.ts';
import { middlingFiles } from './scanning.ts';
import { type Comparison, inTurns, timedProcess } from './timing.ts';

/** A project with each of the 800-line files, and the first 100 lines of each. */
function project(): { cwd: string; big: string[]; small: string[] } {
  const files = middlingFiles().flatMap(({ path, source: { text, starts } }, i) => [
    [`big${i}.${suffixOf(path)}`, text],
    [`small${i}.${suffixOf(path)}`, text.slice(0, starts[101])],
  ]);
  const cwd = scratch(Object.fromEntries(files));
  const named = (start: string): string[] => files.flatMap(([name]) => (name.startsWith(start) ? join(cwd, name) : []));
  return { cwd, big: named('big'), small: named('small') };
}

export async function* hook(): AsyncGenerator<Comparison> {
  const { cwd, big, small } = project();
  const empty = timedProcess([process.execPath, join(scratch({ 'empty.mjs': '' }), 'empty.mjs')], /^$/);
  for (const [work, paths, expected] of [
    ['cb hook, answering', big, /skeleton/],
    ['cb hook, passing', small, /^$/],
  ] as const) {
    let calls = 0;
    const input = (): string => hookInput(cwd, paths[++calls % paths.length], { session_id: `s${calls}` });
    const ours = timedProcess([process.execPath, BUNDLE, 'hook'], expected, { home: scratch(), input });
    yield { work, against: 'an empty Node script', ...(await inTurns(60, ours, empty)) };
  }
}

export async function* host(): AsyncGenerator<Comparison> {
  const { cwd, big, small } = project();
  const plugin = ['--plugin-dir', copyOf()];
  for (const [size, paths] of Object.entries({ big, small })) {
    const trip = (args: string[]) => async (): Promise<number> => {
      const { results } = await session({ version: WITH_MODULE, cwd, args, steps: paths.map((path) => read(path)) });
      const isServed = args === plugin && size === 'big';
      if (results.some(({ text }) => text.includes('is the skeleton') !== isServed)) throw new Error('a wrong answer');
      return median(results.map(({ milliseconds }) => milliseconds));
    };
    yield { work: `a ${size} Read's round trip`, against: 'no plugin', ...(await inTurns(15, trip(plugin), trip([]))) };
  }
}
