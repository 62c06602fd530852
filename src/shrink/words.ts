// What we say to the model around a skeleton or a fold. The host's profile supplies the names of its parameters.
import { SKELETON_OPENING } from '../session/conversation.ts';
import type { OpenFile } from '../session/files.ts';
import type { HostProfile } from '../session/profile.ts';
import { LOG } from '../skeleton/of-file.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { counted, grouped, printable } from '../text/format.ts';

const MIDDLE = '⋯ the middle, not scanned';

/** The command hook's answer reaches the model flagged as an error, so it opens by saying that it is none. */
export function skeletonText(file: OpenFile, lines: number, skeleton: Skeleton, profile: HostProfile): string {
  const { text, omitted, language } = skeleton;
  const which = language === LOG ? 'its failures and rare lines, less colour codes,' : 'exact lines';
  const left = omitted > 0 ? ` ${counted(omitted, 'definition')} did not fit.` : '';
  return (
    `${SKELETON_OPENING} ${printable(file.path)} (${counted(lines, 'line')}), not a failure: ${which} with their ` +
    `real numbers, the rest left out.${left} ${profile.howToReadRanges} ${profile.howToReadAll(file.size)}\n\n${text}`
  );
}

export function logEndsText(file: OpenFile, start: string, end: string, profile: HostProfile): string {
  return (
    `${SKELETON_OPENING} ${printable(file.path)}, not a failure. At ${grouped(file.size)} bytes the log is too large ` +
    'to scan, so this is only its start and its end, and a failure may lie between them. Search it for what you need. ' +
    `${profile.howToReadRanges}\n\n${start.trimEnd()}\n${MIDDLE}\n${end.trimEnd()}`
  );
}

export function foldText(fold: string, lines: number, path: string): string {
  return `${fold}\n\n[context-broker folded this output of ${counted(lines, 'line')}. All of it is in ${printable(path)}]`;
}

export function foldedEndsText(folds: readonly string[], { path, size }: OpenFile): string {
  return (
    `${folds.join(`\n${MIDDLE}\n`)}\n\n[context-broker folded the start and the end of this output of ${grouped(size)} ` +
    `bytes, and a failure may lie between them. All of it is in ${printable(path)}]`
  );
}
