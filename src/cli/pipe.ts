// One real pipe for both of a command's streams, which alone keeps their order. Node gives each stream a socket of its
// own, and a script cannot open `/dev/stderr` on a socket.
import { execFileSync } from 'node:child_process';
import { constants, mkdtempSync, rmSync } from 'node:fs';
import { type FileHandle, open } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';

/** How long to go on reading after the command has ended: a daemon that it started may never close the pipe. */
const LINGER_MS = 1000;
const PIECE_BYTES = 65_536;
const POLL_MS = 2;

export interface Pipe {
  /** The end that the command writes to. */
  readonly fd: number;
  readonly bytes: AsyncIterable<Uint8Array>;
  /** To be called once the command has ended. */
  end(): Promise<void>;
}

/** It polls, since a read that waits cannot be called off, and would keep the process from ending. */
async function* bytesOf(reader: FileHandle, isOver: () => boolean): AsyncIterable<Uint8Array> {
  const piece = new Uint8Array(PIECE_BYTES);
  for (let size = -1, isLast = false; size !== 0 && !isLast; ) {
    isLast = isOver();
    size = await reader.read(piece).then(({ bytesRead }) => bytesRead, whenEmpty);
    if (size > 0) yield piece.slice(0, size);
  }
  await reader.close();
}

function whenEmpty(error: NodeJS.ErrnoException): Promise<number> {
  if (error.code !== 'EAGAIN') throw error;
  return sleep(POLL_MS, -1);
}

/** There is none on Windows, or where `mkfifo` or a temporary folder is missing. */
export async function openPipe(): Promise<Pipe | undefined> {
  if (process.platform === 'win32') return undefined;
  let folder: string | undefined;
  try {
    folder = mkdtempSync(join(tmpdir(), 'cb-fold-'));
    const path = join(folder, 'output');
    execFileSync('mkfifo', [path], { stdio: 'ignore' });
    const reader = await open(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const writer = await open(path, constants.O_WRONLY);
    let deadline = Infinity;
    const end = (): Promise<void> => {
      deadline = Date.now() + LINGER_MS;
      return writer.close();
    };
    return { fd: writer.fd, bytes: bytesOf(reader, () => Date.now() > deadline), end };
  } catch {
    return undefined;
  } finally {
    if (folder) rmSync(folder, { recursive: true });
  }
}
