// Times two pieces of work in turns, so that a machine whose speed drifts slows both alike.
import { spawnSync } from 'node:child_process';
import { median } from '../tools.ts';

export interface Comparison {
  readonly work: string;
  readonly against: string;
  /** Medians in milliseconds, and the median of the ratios of ours to theirs. */
  readonly ours: number;
  readonly theirs: number;
  readonly ratio: number;
}

/** Does its work once, and says how many milliseconds that took. */
export type Timed = () => number | Promise<number>;

/** A whole process with a bare environment. It must succeed, and print what `expected` matches. */
export function timedProcess(
  [command, ...args]: readonly string[],
  expected: RegExp,
  { home = '', input = (): string => '' } = {},
): () => number {
  return () => {
    const options = { env: { PATH: process.env.PATH, HOME: home }, input: input(), maxBuffer: 2 ** 30 };
    const started = performance.now();
    const { status, stdout, stderr, error } = spawnSync(command, args, options);
    const taken = performance.now() - started;
    if (status !== 0 || !expected.test(stdout.toString())) throw new Error(`${command} failed: ${error ?? stderr}`);
    return taken;
  };
}

type Medians = Omit<Comparison, 'work' | 'against'>;

export function mediansOf(pairs: readonly (readonly [ours: number, theirs: number])[]): Medians {
  return {
    ours: median(pairs.map(([a]) => a)),
    theirs: median(pairs.map(([, b]) => b)),
    ratio: median(pairs.map(([a, b]) => a / b)),
  };
}

/** The first turn is a warm-up. */
export async function inTurns(turns: number, ours: Timed, theirs: Timed): Promise<Medians> {
  const pairs: [number, number][] = [];
  for (let turn = 0; turn <= turns; turn++) pairs.push([await ours(), await theirs()]);
  return mediansOf(pairs.slice(1));
}
