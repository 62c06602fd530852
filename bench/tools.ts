// What the benchmarks fetch. It all goes in the temporary folder, so that none of it is a dependency of the project.
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { installed } from '../test/support/npm.ts';

export const WORKSHOP = join(tmpdir(), 'context-broker-bench');

/** Installs `name@version` from npm the first time, and returns its folder. */
export function npmPackage(spec: string): string {
  const at = spec.lastIndexOf('@');
  return installed(spec.slice(0, at), spec.slice(at + 1), join(WORKSHOP, 'tools', spec.replace('/', '+')));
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
