// `/cb stats` in the real Claude Code, on the ledger that 10,000 sessions have left.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { suffixOf } from '../../src/text/paths.ts';
import { read } from '../../test/support/calls.ts';
import { session, WITH_MODULE } from '../../test/support/claude.ts';
import { copyOf } from '../../test/support/install.ts';
import { putParts } from '../../test/support/ledgers.ts';
import { scratch } from '../../test/support/scratch.ts';
import { type Type, typing } from '../../test/support/typing.ts';
import { median } from '../tools.ts';
import { middlingFiles } from './scanning.ts';
import { type Comparison, inTurns } from './timing.ts';

const SESSIONS = 10_000;
const COMPLETE = /^(?:context-broker: )?10,000 skeletons/;

async function untilComplete(type: Type): Promise<number> {
  const started = performance.now();
  while (!COMPLETE.test((await type('/cb stats')).text));
  return performance.now() - started;
}

export async function* ledger(): AsyncGenerator<Comparison> {
  const args = ['--plugin-dir', copyOf()];
  const files = middlingFiles().map(({ path, source }, i) => [`big${i}.${suffixOf(path)}`, source.text]);
  const cwd = scratch(Object.fromEntries(files));
  const steps = files.map(([name]) => read(join(cwd, name)));
  async function roundTrip(): Promise<number> {
    const { results } = await session({ version: WITH_MODULE, cwd, args, steps, env: { CB_MIN_LINES: '350' } });
    if (!results.every(({ text }) => text.includes('is the skeleton'))) throw new Error('a wrong answer');
    return median(results.map(({ milliseconds }) => milliseconds));
  }

  const home = putParts(scratch(), SESSIONS);
  const forget = (): void => rmSync(join(home, '.cache/context-broker/ledger.d/summary-2.json'), { force: true });
  /** The first command only waits for the host to start. */
  const timed = (work: (type: Type) => Promise<number>): Promise<number> =>
    typing({ home, args }, (type) => type('/cb').then(() => work(type)));
  const once = (expected: RegExp): Promise<number> =>
    timed(async (type) => {
      const { text, milliseconds } = await type('/cb stats');
      if (!expected.test(text)) throw new Error(`a wrong answer: ${text}`);
      return milliseconds;
    });
  const afresh = (work: () => Promise<number>) => (): Promise<number> => {
    forget();
    return work();
  };

  const against = "a skeleton's round trip";
  const catchingUp = afresh(() => timed(untilComplete));
  yield {
    work: '/cb stats on 10,000 sessions, until it has counted all',
    against,
    ...(await inTurns(1, catchingUp, roundTrip)),
  };
  yield { work: '/cb stats from then on', against, ...(await inTurns(7, () => once(COMPLETE), roundTrip)) };
}
