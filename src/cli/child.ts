// Runs a command, hands over all that it prints, and gives its status as a shell would.
import { once } from 'node:events';
import { closeSync } from 'node:fs';
import { constants } from 'node:os';
import type { Readable } from 'node:stream';
import { launch } from './launch.ts';
import { causeOf, warn } from './output.ts';
import { openPipe } from './pipe.ts';
import { withSignalsPassedOn } from './signals.ts';

/** How long to go on reading after the command has ended: a daemon that it started may never close the pipe. */
const LINGER_MS = 1000;

function cannotRun(command: string, error: unknown): number {
  const missing = !command || ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
  warn(`${command}: ${missing ? 'command not found' : causeOf(error)}`);
  return missing ? 127 : 126;
}

export async function runChild(words: readonly string[], read: (output: Readable) => Promise<void>): Promise<number> {
  const pipe = openPipe();
  const reading = pipe ? [read(pipe.output)] : [];
  try {
    const child = withSignalsPassedOn(() => launch(words, pipe?.fd ?? 'pipe'));
    for (const stream of [child.stdout, child.stderr]) if (stream) reading.push(read(stream));
    const [code, signal] = await once(child, 'exit');
    return code ?? 128 + constants.signals[signal as NodeJS.Signals];
  } catch (error) {
    return cannotRun(words[0], error);
  } finally {
    if (pipe) closeSync(pipe.fd);
    setTimeout(() => pipe?.output.destroy(), LINGER_MS).unref();
    // Reading a stream that was destroyed fails, and what was read of it stands.
    await Promise.allSettled(reading);
  }
}
