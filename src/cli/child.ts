// Runs a command without a shell, hands over all that it prints, and gives its status as a shell would.
import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { Socket } from 'node:net';
import { constants as system, tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';
import { causeOf, warn } from './output.ts';

const PASSED_ON = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;
/** How long to go on reading after the command has ended: a daemon that it started may never close the pipe. */
const LINGER_MS = 1000;

/**
 * One pipe for both streams, which alone keeps their order. Node can make only a socket for each, and a script
 * cannot open `/dev/stderr` on a socket. There is none where `mkfifo` or a temporary folder is missing.
 */
function sharedPipe(): { reader: Readable; writer: number } | undefined {
  if (process.platform === 'win32') return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'cb-fold-'));
    const path = join(folder, 'output');
    execFileSync('mkfifo', [path], { stdio: 'ignore' });
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    return { writer: openSync(path, constants.O_WRONLY), reader: new Socket({ fd, writable: false }) };
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}

/** The pieces of a stream, up to its end or until it is closed from this side. */
async function* untilClosed(stream: Readable): AsyncIterable<string> {
  try {
    yield* stream.setEncoding('utf8');
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== 'ERR_STREAM_PREMATURE_CLOSE') throw error;
  }
}

async function statusOf(child: ChildProcess): Promise<number> {
  const passOn = (signal: NodeJS.Signals): boolean => child.kill(signal);
  for (const signal of PASSED_ON) process.on(signal, passOn);
  const [code, signal] = await once(child, 'exit');
  return code ?? 128 + system.signals[signal as NodeJS.Signals];
}

function cannotRun(command: string, error: unknown): number {
  const missing = !command || ['ENOENT', 'ENOTDIR'].includes((error as NodeJS.ErrnoException).code ?? '');
  warn(`${command}: ${missing ? 'command not found' : causeOf(error)}`);
  return missing ? 127 : 126;
}

export async function runChild(
  [command, ...words]: readonly string[],
  read: (output: AsyncIterable<string>) => Promise<void>,
): Promise<number> {
  const pipe = sharedPipe();
  const target = pipe?.writer ?? 'pipe';
  let outputs = pipe ? [pipe.reader] : [];
  let reading: Promise<void>[] = [];
  let status: number;
  try {
    const child = spawn(command, words, { stdio: ['inherit', target, target] });
    if (child.stdout && child.stderr) outputs = [child.stdout, child.stderr];
    reading = outputs.map((output) => read(untilClosed(output)));
    status = await statusOf(child);
  } catch (error) {
    status = cannotRun(command, error);
  }
  if (pipe) closeSync(pipe.writer);
  const stop = (): void => {
    for (const output of outputs) output.destroy();
  };
  const timer = setTimeout(stop, LINGER_MS);
  await Promise.all(reading);
  clearTimeout(timer);
  stop();
  return status;
}
