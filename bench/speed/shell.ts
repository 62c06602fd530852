// What the plugin adds to a shell command that it leaves alone, in the real Claude Code.
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from '../../src/hosts/claude/module/queue.ts';
import type { ToolCall, ToolResult } from '../../test/support/api.ts';
import { bash } from '../../test/support/calls.ts';
import { session, WITH_MODULE } from '../../test/support/claude.ts';
import { copyOf } from '../../test/support/install.ts';
import { program, scratch } from '../../test/support/scratch.ts';
import { type Comparison, mediansOf } from './timing.ts';

const COMMANDS = [
  'ls -a',
  'seq 1000',
  'sed -n 40,80p a.ts',
  'cat small.ts',
  'cat a.ts | wc -l',
  'grep -n -A3 step7 a.ts',
  'grep -n weigh a.ts | head -80',
  'grep -n Weighs a.ts',
];
const SESSIONS = 8;
const CALLS = 30;
/** Stands for the model's own time, which is seconds in a real session. Work that no call waits for is done in it. */
const PAUSE_MS = 60;

/**
 * Runs one live session for each list of arguments. They take turns call by call, so a machine whose speed drifts slows
 * them all alike.
 */
export function callsInTurns(cwd: string, call: ToolCall, sides: readonly string[][]): Promise<ToolResult[][]> {
  const turns = new Queue();
  let arrived = 0;
  let begin = (): void => {};
  turns.add(() => new Promise<void>((resolve) => (begin = resolve)));
  const run = async (args: string[]): Promise<ToolResult[]> => {
    let endTurn = (): void => void (++arrived === sides.length && begin());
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
  const plugin = ['--plugin-dir', copyOf()];
  const cwd = scratch({ 'a.ts': program(), 'small.ts': program(4) });
  for (const command of COMMANDS) {
    const pairs: [number, number][] = [];
    for (let i = 0; i < SESSIONS; i++) {
      const [ours, theirs] = await callsInTurns(cwd, bash(command), [plugin, []]);
      if (ours.some(({ text }, at) => text !== theirs[at].text)) throw new Error(`${command} was not left alone`);
      pairs.push(...ours.map(({ milliseconds }, at): [number, number] => [milliseconds, theirs[at].milliseconds]));
    }
    yield { work: `Bash, \`${command.replaceAll('|', '\\|')}\``, against: 'no plugin', ...mediansOf(pairs) };
  }
}
