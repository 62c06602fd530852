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

/**
 * Stands for the escape character in our own colours until they are printed. It is half of a surrogate pair, which
 * decoded text never has alone, so no file can pass its escape codes off as ours.
 */
const OWN_ESCAPE = '\ud800';
const OWN_COLOUR = /\ud800(?=\[\d+m)/gu;

/** On a terminal, control characters other than line feeds and tabs are spelled out. A pipe gets the exact text. */
export function print(text: string): void {
  const shown = process.stdout.isTTY ? text.replace(/[^\n\t]+/g, printable).replace(OWN_COLOUR, '\x1b') : text;
  process.stdout.write(`${shown}\n`);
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

const COLOURS = { bold: 1, red: 31, green: 32 } as const;

/** The result is for `print` alone. */
export function paint(colour: keyof typeof COLOURS, text: string): string {
  const plain = !process.stdout.isTTY || process.env.NO_COLOR || process.env.TERM === 'dumb';
  return plain ? text : `${OWN_ESCAPE}[${COLOURS[colour]}m${text}${OWN_ESCAPE}[0m`;
}
