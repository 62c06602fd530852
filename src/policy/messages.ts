// Every word that we say to the model.
import { LOG } from '../skeleton/of-file.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { counted, printable } from '../text/format.ts';

/** The command hook's answer reaches the model flagged as an error, so it opens by saying that it is none. */
export function answerText(path: string, lines: number, { text, omitted, language }: Skeleton): string {
  const which = language === LOG ? 'its failures and rare lines, less colour codes,' : 'exact lines';
  const left = omitted > 0 ? ` ${counted(omitted, 'definition')} did not fit.` : '';
  return (
    `This is the skeleton of ${printable(path)} (${counted(lines, 'line')}), not a failure: ${which} with their ` +
    `real numbers, the rest left out.${left} Read the ranges you need with offset and limit; several fit in one ` +
    `turn. Read with offset: 1 gets any file in full, or page by page if it is past Read's cap.\n\n${text}`
  );
}

export function blindWriteText(path: string, hidden: number): string {
  return (
    `This Write was held, once: you have seen only the skeleton of ${printable(path)}, so replacing the file would ` +
    `lose the ${counted(hidden, 'line')} that it hid, bodies included. Use Edit, or Read the whole file first with ` +
    'offset: 1. If you do mean to replace it all, repeat the Write.'
  );
}

export function markerText(path: string, marker: string): string {
  return (
    `This change was held: it would put the skeleton's marker "${marker}" into ${printable(path)}. A marker stands ` +
    'for text that you were not shown, which would be lost. Read those lines, then use Edit with the real text.'
  );
}
