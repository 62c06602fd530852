// The calls that could stall a session, in the real Claude Code, each against the round trip of an 800-line skeleton.
import { mkdirSync, utimesSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { ToolCall } from '../../test/support/api.ts';
import { bash, read } from '../../test/support/calls.ts';
import { session, WITH_MODULE } from '../../test/support/claude.ts';
import { copyOf } from '../../test/support/install.ts';
import { program, scratch } from '../../test/support/scratch.ts';
import { median } from '../tools.ts';
import { middlingFiles } from './scanning.ts';
import { type Comparison, inTurns, type Timed } from './timing.ts';

const MEGABYTE = 1024 * 1024;
/** Just under the most that the module scans. */
const SCANNED = 2 * MEGABYTE - 4096;

/** Whole lines, up to this many bytes. */
function linesOf(bytes: number, line: (i: number) => string): string {
  const lines: string[] = [];
  for (let size = 0; size + 200 < bytes; size += lines[lines.length - 1].length) lines.push(`${line(lines.length)}\n`);
  return lines.join('');
}

const STEP = program(1).split('\n');
const KINDS: Record<string, (i: number) => string> = {
  log: (i) =>
    i % 997
      ? `2026-01-31T10:00:${i % 60}Z INFO served /items/${i} in ${i % 90}ms`
      : `ERROR job_${i.toString(36)} failed`,
  sql: (i) => `INSERT INTO items VALUES (${i}, 'item ${i}');`,
  ts: (i) => STEP[i % 22].replace('step0', `step${i}`),
  json: (i) => (i ? `"k${i}": 1,` : '{'),
};

function homeWithExpiredState(count: number): string {
  const home = scratch();
  const folder = join(home, '.cache/context-broker/state');
  mkdirSync(folder, { recursive: true });
  for (let i = 0; i < count; i++) {
    writeFileSync(join(folder, `${i}-0.jsonl`), '');
    utimesSync(join(folder, `${i}-0.jsonl`), 1, 1);
  }
  return home;
}

function roundTrip(cwd: string, steps: readonly ToolCall[], args: readonly string[], home?: string): Timed {
  return async () => {
    const { results } = await session({
      version: WITH_MODULE,
      cwd,
      steps,
      home,
      args: [...args, '--allowedTools', 'Bash'],
    });
    return median(results.map(({ milliseconds }) => milliseconds));
  };
}

export async function* bounds(): AsyncGenerator<Comparison> {
  const plugin = ['--plugin-dir', copyOf()];
  const files = middlingFiles().map(({ path, source }, i) => [`${i}-${basename(path)}`, source.text]);
  const cwd = scratch(Object.fromEntries(files));
  const reads = files.map(([name]) => read(join(cwd, name)));
  const against = 'an 800-line skeleton';
  const usual = roundTrip(cwd, reads, plugin);
  for (const [suffix, line] of Object.entries(KINDS)) {
    for (const bytes of [256 * 1024 - 4096, SCANNED, 60 * MEGABYTE]) {
      const path = join(cwd, `large.${suffix}`);
      writeFileSync(path, linesOf(bytes, line));
      const work = `Read of ${Number((bytes / MEGABYTE).toPrecision(2))} MB of .${suffix}`;
      yield { work, against, ...(await inTurns(2, roundTrip(cwd, [read(path)], plugin), usual)) };
    }
  }
  for (const bytes of [256 * 1024 - 4096, SCANNED, 20 * MEGABYTE]) {
    writeFileSync(
      join(cwd, 'run.txt'),
      `${linesOf(bytes, (i) => `ok ${i + 1} - case_${i.toString(36)} keeps the order`)}# fail 0\n`,
    );
    const work = `a run that prints ${Number((bytes / MEGABYTE).toPrecision(2))} MB`;
    yield { work, against, ...(await inTurns(2, roundTrip(cwd, [bash('dd status=none if=run.txt')], plugin), usual)) };
  }
  writeFileSync(join(cwd, 'odd.zig'), 'fn \n'.repeat(20_000));
  const oddCalls = {
    'Read of 20,000 unfinished Zig functions': read(join(cwd, 'odd.zig')),
    'a line of 8,000 commands and 6,000 redirects': bash(`{ ${':;'.repeat(8000)} } ${'>o '.repeat(6000)}`),
    'a line of 20,000 open substitutions': bash('$(a '.repeat(20_000)),
  };
  for (const [work, call] of Object.entries(oddCalls))
    yield { work, against, ...(await inTurns(2, roundTrip(cwd, [call], plugin), usual)) };
  const first = (home?: string): Timed => roundTrip(cwd, reads.slice(0, 1), plugin, home);
  const work = 'a first Read, with 50,000 expired state files';
  yield { work, against: 'one with none', ...(await inTurns(3, first(homeWithExpiredState(50_000)), first())) };
}
