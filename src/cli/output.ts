// Results to stdout, errors to stderr, and colour only where a person is looking.
import { printable } from '../text/format.ts';
import { clearProgress } from './progress.ts';

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'no such file or folder',
  ENOTDIR: 'no such file or folder',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EISDIR: 'is a directory',
  ELOOP: 'is a loop of links',
  ENAMETOOLONG: 'the name is too long',
  ENOSPC: 'the disk is full',
  EROFS: 'the file system is read-only',
};

export function print(text: string): void {
  process.stdout.write(`${text}\n`);
}

export function warn(message: string): void {
  clearProgress();
  process.stderr.write(`cb: ${printable(message)}\n`);
}

export function warnSkipped(path: string, error: unknown): void {
  warn(`skipped ${path}: ${causeOf(error)}`);
}

/** An error in a few plain words. */
export function causeOf(error: unknown): string {
  const { code = '', message = String(error) } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

const COLOURS = { bold: 1, red: 31, green: 32, yellow: 33 } as const;

export function paint(colour: keyof typeof COLOURS, text: string): string {
  const plain = !process.stdout.isTTY || process.env.NO_COLOR || process.env.TERM === 'dumb';
  return plain ? text : `\x1b[${COLOURS[colour]}m${text}\x1b[0m`;
}
