// Runs live sessions of the real Claude Code side by side.
import { setTimeout as sleep } from 'node:timers/promises';
import { Queue } from '../../src/hosts/claude/module/queue.ts';
import type { ToolCall, ToolResult } from '../../test/support/api.ts';
import { bash } from '../../test/support/calls.ts';
import { session, WITH_MODULE } from '../../test/support/claude.ts';

/** Stands for the model's own time, which is seconds in a real session. Work that no call waits for is done in it. */
const PAUSE_MS = 60;

/**
 * Runs one session for each list of arguments. They take turns call by call, so a machine whose speed drifts slows them
 * all alike. A call may be a function of the session's index.
 */
export function callsInTurns(
  cwd: string,
  calls: readonly (ToolCall | ((side: number) => ToolCall))[],
  sides: readonly string[][],
  env?: Record<string, string>,
): Promise<ToolResult[][]> {
  const turns = new Queue();
  let started = 0;
  let begin = (): void => {};
  const allStarted = new Promise<void>((resolve) => {
    begin = resolve;
  });
  turns.add(() => allStarted);
  const run = async (args: string[], side: number): Promise<ToolResult[]> => {
    let endTurn = (): void => void (++started === sides.length && begin());
    const stepFor = (call: (typeof calls)[number]) => (): Promise<ToolCall> =>
      new Promise((send) => {
        endTurn();
        turns.add(async () => {
          await sleep(PAUSE_MS);
          await new Promise<void>((resolve) => {
            endTurn = resolve;
            send(typeof call === 'function' ? call(side) : call);
          });
        });
      });
    // The last call only waits for the other sessions, which this one's exit would slow.
    const steps = [...calls, bash('true')].map(stepFor);
    const { results } = await session({
      version: WITH_MODULE,
      cwd,
      steps,
      env,
      args: [...args, '--allowedTools', 'Bash'],
    });
    endTurn();
    return results.slice(0, calls.length);
  };
  return Promise.all(sides.map(run));
}
