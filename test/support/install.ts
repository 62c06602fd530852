// Copies of the product, installed as users install it.
import { execFileSync } from 'node:child_process';
import { cpSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT, scratch } from './scratch.ts';

/** The name has what a shell command could trip on. */
export function copyOf(entries = ['.claude-plugin', 'hooks', 'dist'], name = 'côntext broker $(x)'): string {
  const root = join(scratch(), name);
  for (const entry of entries) cpSync(join(ROOT, entry), join(root, entry), { recursive: true });
  return root;
}

/** A repository with one commit: the working tree, less what git ignores. */
export function repositoryCopy(): string {
  const git = (cwd: string, ...args: string[]): string => execFileSync('git', args, { cwd, encoding: 'utf8' });
  const files = git(ROOT, 'ls-files', '-z', '--cached', '--others', '--exclude-standard').split('\0');
  const root = copyOf(
    files.filter((file) => file && existsSync(join(ROOT, file))),
    'context-broker',
  );
  git(root, 'init', '-q');
  git(root, 'add', '.');
  git(root, '-c', 'user.name=test', '-c', 'user.email=test@example.com', 'commit', '-qm', 'Copy');
  return root;
}

/** The README's settings for a manual install, with the path filled in as it says. */
export function manualSettings(root = ROOT): { hooks: { PreToolUse: { hooks: { command: string }[] }[] } } {
  const [, snippet] = /```json\n(.*?)```/s.exec(readFileSync(join(ROOT, 'README.md'), 'utf8')) ?? [];
  return JSON.parse(snippet.replace('/path/to/context-broker', () => JSON.stringify(root).slice(1, -1)));
}
