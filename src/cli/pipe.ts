// One real pipe for both of a command's streams, which alone keeps their order. Node gives each stream a socket of its
// own, and a script cannot open `/dev/stderr` on a socket.
import { execFileSync, spawn } from 'node:child_process';
import { closeSync, constants, mkdtempSync, openSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Readable } from 'node:stream';

/**
 * Passes the pipe's bytes on to us. Once we stop reading it discards them, so that a process which the command left
 * running does not die of a broken pipe. It ends when the last writer has closed the pipe.
 */
const RELAY = 'cat; exec cat >/dev/null';

export interface Pipe {
  /** The end that the command writes to. The caller closes it. */
  readonly fd: number;
  readonly output: Readable;
}

/** There is none on Windows, or where `mkfifo` or a temporary folder is missing. */
export function openPipe(): Pipe | undefined {
  if (process.platform === 'win32') return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'cb-fold-'));
    const path = join(folder, 'output');
    execFileSync('mkfifo', [path], { stdio: 'ignore' });
    const reader = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const fd = openSync(path, constants.O_WRONLY);
    // It is detached so that Ctrl-C does not reach it.
    const relay = spawn('/bin/sh', ['-c', RELAY], { stdio: [reader, 'pipe', 'ignore'], detached: true, cwd: '/' });
    relay.on('error', () => {}).unref();
    closeSync(reader);
    if (relay.pid !== undefined && relay.stdout) return { fd, output: relay.stdout };
    closeSync(fd);
    return undefined;
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}
