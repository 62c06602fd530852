// Passes our signals on to a command, unless it got them too, as it does from Ctrl-C in a terminal.
import { type ChildProcess, spawn } from 'node:child_process';
import type { Launched } from './launch.ts';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Answers each line with one, until a signal ends it. The trap saves a core dump. */
const ECHO = 'trap exit QUIT; while read line; do echo; done';

/**
 * Node does not say whether a signal was sent to us alone or to our process group. So an idle shell waits in the
 * group, and the function returned asks whether it is still alive.
 */
function watchGroup(): () => Promise<boolean> {
  const shell = spawn('/bin/sh', ['-c', ECHO], { stdio: ['pipe', 'pipe', 'ignore'] });
  const signalled = new Promise<boolean>((resolve) => {
    shell.on('exit', () => resolve(true)).on('error', () => resolve(false));
  });
  shell.stdin.on('error', () => {});
  for (const handle of [shell, shell.stdin, shell.stdout]) (handle as { unref?: () => void }).unref?.();
  return () => {
    shell.stdin.write('\n');
    const answered = new Promise<boolean>((resolve) => shell.stdout.once('data', () => resolve(false)));
    return Promise.race([signalled, answered]);
  };
}

/** Returns whether the process, or the group of a negative id, was there. */
function send(pid: number, signal: NodeJS.Signals | 0): boolean {
  try {
    return process.kill(pid, signal);
  } catch {
    return false;
  }
}

/** Starts a command by calling `start`, and from then on passes it the signals that it would otherwise miss. */
export function withSignalsPassedOn(start: () => Launched): ChildProcess {
  // Windows has no process groups, and its console sends Ctrl-C to every program.
  if (process.platform === 'win32') return start().child;
  let wasGroupSignalled = watchGroup();
  for (const signal of STOP_SIGNALS) {
    process.on(signal, async () => {
      const toGroup = await wasGroupSignalled();
      if (toGroup) wasGroupSignalled = watchGroup();
      const id = await pid;
      if (id === undefined || child.exitCode !== null || child.signalCode !== null) return;
      // A program such as `timeout` moves to a group of its own, which signals to ours do not reach.
      if (!toGroup || send(-id, 0)) send(id, signal);
    });
  }
  const { child, pid } = start();
  return child;
}
