// Runs a command without a shell, hands over all that it prints, and gives its status as a shell would.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants } from 'node:os';
import { causeOf, warn } from './output.ts';
import { openPipe } from './pipe.ts';

const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

async function statusOf(child: ChildProcess): Promise<number> {
  for (const signal of PASSED_ON) process.on(signal, () => child.kill(signal));
  const [code, signal] = await once(child, 'exit');
  return code ?? 128 + constants.signals[signal as NodeJS.Signals];
}

function cannotRun(command: string, error: unknown): number {
  const missing = !command || ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
  warn(`${command}: ${missing ? 'command not found' : causeOf(error)}`);
  return missing ? 127 : 126;
}

export async function runChild(
  [command, ...words]: readonly string[],
  read: (output: AsyncIterable<Uint8Array>) => Promise<void>,
): Promise<number> {
  const pipe = await openPipe();
  const target = pipe?.fd ?? 'pipe';
  const reading = pipe ? [read(pipe.bytes)] : [];
  try {
    const child = spawn(command, words, { stdio: ['inherit', target, target] });
    for (const stream of [child.stdout, child.stderr]) if (stream) reading.push(read(stream));
    return await statusOf(child);
  } catch (error) {
    return cannotRun(command, error);
  } finally {
    await Promise.all([pipe?.end(), ...reading]);
  }
}
