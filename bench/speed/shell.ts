// What the plugin adds to a shell command that it leaves alone, in the real Claude Code.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from '../../src/hosts/claude/module/queue.ts';
import type { ToolCall, ToolResult } from '../../test/support/api.ts';
import { bash } from '../../test/support/calls.ts';
import { session, WITH_MODULE } from '../../test/support/claude.ts';
import { copyOf } from '../../test/support/install.ts';
import { program, scratch } from '../../test/support/scratch.ts';
import { type Comparison, mediansOf } from './timing.ts';

/** The last is the worst case: only the file's outline can tell that its hits point at nothing. */
const COMMANDS = ['ls -a', 'sed -n 40,80p a.ts', 'cat small.ts', 'grep -n -A3 step7 a.ts', 'grep -n Weighs a.ts'];
const SESSIONS = 5;
const CALLS = 30;
/** Stands for the model's own time, which is seconds in a real session. Work that no call waits for is done in it. */
const PAUSE_MS = 60;

/** Does nothing, but is called where ours is. What it costs is the host's share of our time. */
const IDLE_MODULE = `export function register(on) {
  on('session.start', async ($, event, next) => (await $.env.set('CB_IN_PROCESS', '1'), next(event)));
  on('tool.run', { tool: 'Bash' }, ($, event, next) => next(event));
  on('session.append', { door: 'tool-result' }, ($, event, next) => next(event));
}`;

/**
 * Runs one live session for each list of arguments. They take turns call by call, so a machine whose speed drifts slows
 * them all alike.
 */
function callsInTurns(cwd: string, call: ToolCall, sides: readonly string[][]): Promise<ToolResult[][]> {
  const turns = new Queue();
  let started = 0;
  let begin = (): void => {};
  const allStarted = new Promise<void>((resolve) => {
    begin = resolve;
  });
  turns.add(() => allStarted);
  const run = async (args: string[]): Promise<ToolResult[]> => {
    let endTurn = (): void => void (++started === sides.length && begin());
    const step = (): Promise<ToolCall> =>
      new Promise((send) => {
        endTurn();
        turns.add(async () => {
          await sleep(PAUSE_MS);
          await new Promise<void>((resolve) => {
            endTurn = resolve;
            send(call);
          });
        });
      });
    // The last call only waits for the other sessions, which this one's exit would slow.
    const steps = Array.from({ length: CALLS + 1 }, () => step);
    const { results } = await session({ version: WITH_MODULE, cwd, steps, args: [...args, '--allowedTools', 'Bash'] });
    endTurn();
    return results.slice(0, CALLS);
  };
  return Promise.all(sides.map(run));
}

export async function* shell(): AsyncGenerator<Comparison> {
  const [plugin, idle] = [copyOf(), copyOf()];
  writeFileSync(join(idle, 'dist/module.mjs'), IDLE_MODULE);
  const cwd = scratch({ 'a.ts': program(), 'small.ts': program(4) });
  for (const command of COMMANDS) {
    const times: [number, number, number][] = [];
    for (let i = 0; i < SESSIONS; i++) {
      const sides = [['--plugin-dir', plugin], ['--plugin-dir', idle], []];
      const [ours, idling, bare] = await callsInTurns(cwd, bash(command), sides);
      for (const [at, { text, milliseconds }] of ours.entries()) {
        if (text !== bare[at].text) throw new Error(`${command} was not left alone`);
        times.push([milliseconds, idling[at].milliseconds, bare[at].milliseconds]);
      }
    }
    const work = `Bash, \`${command}\``;
    yield { work, against: 'no plugin', ...mediansOf(times.map(([ours, , bare]) => [ours, bare])) };
    yield { work, against: 'an idle module', ...mediansOf(times.map(([ours, idling]) => [ours, idling])) };
  }
}
