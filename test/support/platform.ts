// Reasons to skip a test that is about something which the operating system lacks. Each is false where the test can run.
import { lstatSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { scratch } from './scratch.ts';

const onWindows = (reason: string): string | false => process.platform === 'win32' && reason;

export const NO_SHELL = onWindows('Windows has no POSIX shell of its own');
export const NO_SIGNALS = onWindows('Windows has no signals to catch');
export const NO_SPECIAL_FILES = onWindows('Windows has no pipes or devices among its files');
export const NO_MODES = onWindows('Windows has no permission bits');
export const RESERVED_NAME = onWindows('Windows forbids the name');

export const onlyOnLinux = (what: string): string | false => process.platform !== 'linux' && `only Linux has ${what}`;

function canLink(): boolean {
  try {
    const link = join(scratch(), 'link');
    symlinkSync('target', link);
    return lstatSync(link).isSymbolicLink();
  } catch {
    return false;
  }
}

export const NO_LINKS = process.platform === 'win32' && !canLink() && 'this Windows user may not make symbolic links';
