// Runs npm, and fetches the pinned packages that tests and benchmarks need, so that none is a dependency of the project.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** On Windows `npm` is a batch file, whose shell would split a path at its spaces. So Node runs the script behind it. */
const [PROGRAM, ...SCRIPT] =
  process.platform === 'win32'
    ? [process.execPath, join(dirname(process.execPath), 'node_modules/npm/bin/npm-cli.js')]
    : ['npm'];

/** Returns what it printed. */
export function npm(args: readonly string[], cwd?: string): string {
  const env = { ...process.env, NODE_V8_COVERAGE: '' };
  return execFileSync(PROGRAM, [...SCRIPT, ...args], { cwd, env, encoding: 'utf8', stdio: 'pipe' });
}

/** Returns the package's folder under `prefix`. It lands there in one step, since test files run side by side. */
export function installed(name: string, version: string, prefix: string): string {
  const folder = join(prefix, 'node_modules', name);
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(prefix), { recursive: true });
  const draft = mkdtempSync(join(dirname(prefix), 'draft-'));
  npm(['install', '--prefix', draft, '--ignore-scripts', `${name}@${version}`]);
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, prefix);
  return folder;
}
