// Pinned packages that tests and benchmarks fetch when they first need them, so that none is a dependency of the project.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, renameSync, rmSync } from 'node:fs';
import { dirname, join } from 'node:path';

/** Returns the package's folder under `prefix`. It lands there in one step, since test files run side by side. */
export function installed(name: string, version: string, prefix: string): string {
  const folder = join(prefix, 'node_modules', name);
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(prefix), { recursive: true });
  const draft = mkdtempSync(join(dirname(prefix), 'draft-'));
  execFileSync('npm', ['install', '--prefix', draft, '--ignore-scripts', `${name}@${version}`], { stdio: 'pipe' });
  if (existsSync(folder)) rmSync(draft, { recursive: true });
  else renameSync(draft, prefix);
  return folder;
}
