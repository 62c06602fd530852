// Stand-ins for the programs that `cb doctor` looks for on the PATH. Each function returns the folder that it is given.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';

/** A script of one line. On Windows it is a batch file, as a command from npm is. */
export function withCommand(folder: string, name: string, line: string): string {
  if (process.platform === 'win32') writeFileSync(join(folder, `${name}.cmd`), `@${line}\r\n`);
  else writeFileSync(join(folder, name), `#!/bin/sh\n${line}\n`, { mode: 0o755 });
  return folder;
}

/** Node's own folder is kept off the PATH, since it may hold a host too. */
export const withNode = (folder: string): string => withCommand(folder, 'node', `"${process.execPath}" --version`);
