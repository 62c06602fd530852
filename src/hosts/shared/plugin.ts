// Small things that every adapter on Node needs.
import { readdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { expandTilde } from '../../text/paths.ts';

export const textOf = (value: unknown): string => (typeof value === 'string' ? value : '');

export const absolute = (cwd: string, path: unknown): string => resolve(cwd, expandTilde(textOf(path), homedir()));

export function namesIn(folder: string): string[] {
  try {
    return readdirSync(folder);
  } catch {
    return [];
  }
}

/** A fault of ours must never fail the tool, so every handler that a host calls runs inside this. */
export async function quietly<Result>(work: () => Result | Promise<Result>): Promise<Result | undefined> {
  try {
    return await work();
  } catch {
    return undefined;
  }
}
