// What a long session's memory adds to a call, in the real Claude Code.
import { join } from 'node:path';
import type { ToolResult } from '../../test/support/api.ts';
import { bash, edit, read } from '../../test/support/calls.ts';
import { copyOf } from '../../test/support/install.ts';
import { program, scratch } from '../../test/support/scratch.ts';
import { callsInTurns } from './live.ts';
import { type Comparison, mediansOf } from './timing.ts';

const TIMED = 30;

function compared(work: string, [ours, bare]: readonly ToolResult[][]): Comparison {
  if (ours.some(({ isError }) => isError)) throw new Error(`a call failed: ${work}`);
  const pairs = ours.map(({ milliseconds }, at): [number, number] => [milliseconds, bare[at].milliseconds]);
  return { work, against: 'no plugin', ...mediansOf(pairs) };
}

async function* edits(sides: readonly string[][]): AsyncGenerator<Comparison> {
  const cwd = scratch({ '0.ts': program(), '1.ts': program() });
  const fileOf = (side: number): string => join(cwd, `${side}.ts`);
  const editAt = (i: number) => (side: number) =>
    edit(fileOf(side), `'BODY ${i % 30}.${Math.floor(i / 30)}'`, `${i},\n${i}`);
  const calls = [(side: number) => read(fileOf(side)), ...Array.from({ length: 300 + TIMED }, (_, i) => editAt(i))];
  const results = await callsInTurns(cwd, calls, sides);
  yield compared(
    'an Edit after 300 calls on its file',
    results.map((each) => each.slice(-TIMED)),
  );
}

/** Each file has a folder of its own, which is the worst case. The other session reads one line of each. */
async function* watchedFiles(sides: readonly string[][]): AsyncGenerator<Comparison> {
  const names = Array.from({ length: 200 }, (_, i) => `${i}/a.ts`);
  const cwd = scratch(
    Object.fromEntries(names.map((name) => [name, `export function only(): void {\n${'  work();\n'.repeat(400)}}\n`])),
  );
  const reads = names.map((name) => (side: number) => read(join(cwd, name), side === 0 ? {} : { limit: 1 }));
  const commands = ['ls', 'touch b.ts'];
  const calls = [...reads, ...commands.flatMap((command) => Array(TIMED).fill(bash(command)))];
  const results = await callsInTurns(cwd, calls, sides, { CB_MIN_LINES: '350' });
  if (!results[0].slice(0, names.length).every(({ text }) => text.includes('is the skeleton')))
    throw new Error('a wrong answer');
  for (const [i, command] of commands.entries()) {
    const timed = results.map((each) => each.slice(names.length + i * TIMED).slice(0, TIMED));
    yield compared(`Bash, \`${command}\`, after 200 skeletons`, timed);
  }
}

export async function* memory(): AsyncGenerator<Comparison> {
  const sides = [['--plugin-dir', copyOf()], []];
  yield* edits(sides);
  yield* watchedFiles(sides);
}
