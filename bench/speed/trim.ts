// How long a prompt waits for its first request in the real Claude Code, with a trim and with nothing to trim.
import { join } from 'node:path';
import { bash, read } from '../../test/support/calls.ts';
import { type Step, session, WITH_MODULE } from '../../test/support/claude.ts';
import { copyOf } from '../../test/support/install.ts';
import { program, scratch } from '../../test/support/scratch.ts';
import { type Comparison, inTurns, type Timed } from './timing.ts';

/** About 2,000 tokens a result, in turns of ten calls. */
const FILE = program(8);
const TOKENS_PER_TURN = 20_000;

export async function* trim(): AsyncGenerator<Comparison> {
  const plugin = ['--plugin-dir', copyOf()];
  const cwd = scratch(Object.fromEntries(Array.from({ length: 500 }, (_, i) => [`${i}.ts`, FILE])));
  const turnsFor = (tokens: number, range = {}): Step[] =>
    Array.from({ length: tokens / TOKENS_PER_TURN }, (_, turn) =>
      Array.from({ length: 10 }, (_, i) => read(join(cwd, `${10 * turn + i}.ts`), range)),
    );
  const wait =
    (steps: Step[], contextTokens: number, args: string[], isTrimmed: boolean): Timed =>
    async () => {
      // The host would otherwise compact at 400,000 tokens.
      const env = { CB_TRIM: '1', CLAUDE_CODE_AUTO_COMPACT_WINDOW: '1000000' };
      const { requests, arrivals } = await session({
        version: WITH_MODULE,
        cwd,
        args,
        env,
        contextTokens,
        steps: [...steps, bash('ls'), 'Go on.'],
      });
      if (JSON.stringify(requests.at(-1)).includes('[trimmed ') !== isTrimmed) throw new Error('a wrong answer');
      return arrivals[arrivals.length - 1] - arrivals[arrivals.length - 2];
    };
  const cases = [
    ['a prompt at 60,000 tokens, warm', turnsFor(60_000), 60_000, false],
    ['a prompt at 200,000 tokens, with nothing to trim', turnsFor(200_000, { limit: 1 }), 200_000, false],
    ['a prompt that trims 200,000 tokens', turnsFor(200_000), 230_000, true],
    ['a prompt that trims 900,000 tokens', turnsFor(900_000), 930_000, true],
  ] as const;
  for (const [work, steps, tokens, isTrimmed] of cases)
    yield {
      work,
      against: 'no plugin',
      ...(await inTurns(3, wait(steps, tokens, plugin, isTrimmed), wait(steps, tokens, [], false))),
    };
}
