// Runs the built CLI, with a scratch home and nothing of our environment.
import { type SpawnSyncOptions, type SpawnSyncReturns, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { ROOT, scratch } from './scratch.ts';

export const BUNDLE = join(ROOT, 'dist', 'cb.mjs');
export const FALLBACK = join(ROOT, 'dist', 'fallback', 'hook', 'main.mjs');

const home = scratch();

/**
 * On Windows, Node finds the shell by `ComSpec` and the home by `USERPROFILE`. It adds `SystemRoot` itself.
 * Coverage counts only src/, so recording it for the built files would only slow each run.
 */
export function bareEnvironment(more: NodeJS.ProcessEnv = {}): NodeJS.ProcessEnv {
  const { PATH, ComSpec } = process.env;
  const { HOME = home } = more;
  const onWindows = process.platform === 'win32' ? { ComSpec, USERPROFILE: HOME } : {};
  return { PATH, HOME, ...onWindows, NODE_V8_COVERAGE: '', ...more };
}

export function node(args: readonly string[], options: SpawnSyncOptions = {}): SpawnSyncReturns<string> {
  const env = bareEnvironment(options.env);
  return spawnSync(process.execPath, args, { maxBuffer: 2 ** 28, timeout: 120_000, ...options, env, encoding: 'utf8' });
}

export const cb = (args: readonly string[], options?: SpawnSyncOptions): SpawnSyncReturns<string> =>
  node([BUNDLE, ...args], options);

/** What Claude Code sends a PreToolUse hook. */
export function hookInput(cwd: string, file_path: string, more: object = {}): string {
  const tool_use_id = `toolu_${Math.random()}`;
  return JSON.stringify({ session_id: 's', cwd, tool_name: 'Read', tool_input: { file_path }, tool_use_id, ...more });
}

/** The text of a denial, or nothing for a pass. */
export function reasonIn(stdout: string): string | undefined {
  return stdout === '' ? undefined : JSON.parse(stdout).hookSpecificOutput.permissionDecisionReason;
}
