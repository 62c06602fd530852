// Starts a command so that its exit status is true. Node reports death by a signal that it has no name for, such as a
// real-time one, as a success. Only a process's parent can tell the two apart, so a shell is made the parent.
import { type ChildProcess, spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants, statSync } from 'node:fs';
import { delimiter, resolve } from 'node:path';
import type { Readable } from 'node:stream';

export interface Launched {
  /** It ends with the command's status. */
  readonly child: ChildProcess;
  /** The id of the command's own process, if it started. */
  readonly pid: Promise<number | undefined>;
}

const SHELL = '/bin/sh';
/** It outlives the signals that stop a run. Its own remarks, such as "Killed", are discarded. */
const WAIT = 'trap : INT TERM HUP QUIT; "$@"; exit $?';
/** Tells its process id and becomes the command. The words are arguments, which a shell does not interpret. */
const BECOME = 'echo $$ >&3; exec "$@" 2>&1 3>&-';

function canRun(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function find(command: string): string | undefined {
  const folders = command.includes('/') ? [''] : (process.env.PATH ?? '/usr/bin:/bin').split(delimiter);
  return folders.map((folder) => resolve(folder, command)).find(canRun);
}

/**
 * Some shells drop variables with names such as `app.mode`. These are carried under other names, and `env` puts them
 * back. As arguments of the shell that waits, their values would be on show in `ps`.
 */
function carryVariables(command: string): { env: NodeJS.ProcessEnv; restore: string } {
  const names = Object.keys(process.env).filter((name) => !/^[a-z_]\w*$/i.test(name));
  // `env` would take such a command for one more variable.
  if (names.length === 0 || command.includes('=')) return { env: process.env, restore: '' };
  const carried = Object.fromEntries(names.map((name, at) => [`CB_CARRIED_${at}`, `${name}=${process.env[name]}`]));
  const carriers = Object.keys(carried);
  const values = carriers.map((carrier) => `"$${carrier}"`).join(' ');
  return {
    env: { ...process.env, ...carried },
    restore: `set -- /usr/bin/env -- ${values} "$@"; unset ${carriers.join(' ')}; `,
  };
}

/** A command that cannot be run is left to Node, whose error says why. Windows and macOS have no such signals. */
export function launch([command, ...words]: readonly string[], output: number | 'pipe'): Launched {
  const path = ['win32', 'darwin'].includes(process.platform) || !canRun(SHELL) ? undefined : find(command);
  if (!path) {
    const child = spawn(command, words, { stdio: ['inherit', output, output] });
    return { child, pid: Promise.resolve(child.pid) };
  }
  const { env, restore } = carryVariables(command);
  const inner = [SHELL, '-c', restore + BECOME, 'cb', command.startsWith('-') ? path : command, ...words];
  const child = spawn(SHELL, ['-c', WAIT, 'cb', ...inner], { env, stdio: ['inherit', output, 'ignore', 'pipe'] });
  const told = once(child.stdio[3] as Readable, 'data');
  return { child, pid: told.then(Number, () => undefined) };
}
