// What the benchmarks fetch. It all goes in the temporary folder, so that none of it is a dependency of the project.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

export const WORKSHOP = join(tmpdir(), 'context-broker-bench');

/** Installs `name@version` from npm the first time, and returns its folder. */
export function npmPackage(spec: string): string {
  const prefix = join(WORKSHOP, 'tools', spec.replace('/', '+'));
  const folder = join(prefix, 'node_modules', spec.slice(0, spec.lastIndexOf('@')));
  if (existsSync(folder)) return folder;
  mkdirSync(prefix, { recursive: true });
  execFileSync('npm', ['install', '--prefix', prefix, '--ignore-scripts', spec], { stdio: 'pipe' });
  return folder;
}

export function library<Exports>(spec: string): Exports {
  return createRequire(join(npmPackage(spec), 'x'))(spec.slice(0, spec.lastIndexOf('@')));
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

export function sum<Item>(items: readonly Item[], pick: (item: Item) => number): number {
  return items.reduce((total, item) => total + pick(item), 0);
}
