// What the policy says to the model. The host's profile supplies the names of its tools and parameters.
import { LOG } from '../skeleton/of-file.ts';
import type { Skeleton } from '../skeleton/skeleton.ts';
import { counted, grouped, printable } from '../text/format.ts';
import { LAST_LINE, lineCount, type Span } from '../text/spans.ts';
import type { HostProfile } from './profile.ts';
import type { RequestFile } from './request.ts';

type Named = Pick<RequestFile, 'path' | 'size'>;

const LISTED_SPANS = 12;

/** A conversation that holds these words has been served a skeleton. */
export const SKELETON_OPENING = 'This is the skeleton of';

/** The command hook's answer reaches the model flagged as an error, so it opens by saying that it is none. */
export function skeletonText(file: Named, lines: number, skeleton: Skeleton, profile: HostProfile): string {
  const { text, omitted, language } = skeleton;
  const which = language === LOG ? 'its failures and rare lines, less colour codes,' : 'exact lines';
  const left = omitted > 0 ? ` ${counted(omitted, 'definition')} did not fit.` : '';
  return (
    `${SKELETON_OPENING} ${printable(file.path)} (${counted(lines, 'line')}), not a failure: ${which} with their ` +
    `real numbers, the rest left out.${left} ${profile.howToReadRanges} ${profile.howToReadAll(file.size)}\n\n${text}`
  );
}

export function logEndsText(file: Named, start: string, end: string, profile: HostProfile): string {
  return (
    `${SKELETON_OPENING} ${printable(file.path)}, not a failure. At ${grouped(file.size)} bytes the log is too large ` +
    'to scan, so this is only its start and its end, and a failure may lie between them. Search it for what you need. ' +
    `${profile.howToReadRanges}\n\n${start.trimEnd()}\n⋯ the middle, not scanned\n${end.trimEnd()}`
  );
}

function spanText({ first, last }: Span): string {
  if (last >= LAST_LINE) return `${first} to the end`;
  return first === last ? `${first}` : `${first}-${last}`;
}

function lossText(unseen: readonly Span[] | undefined): string {
  if (!unseen) return 'the lines that its skeleton hid, and that you have not read since';
  const amount = unseen.some(({ last }) => last >= LAST_LINE) ? 'lines' : counted(lineCount(unseen), 'line');
  const more = unseen.length > LISTED_SPANS ? `, and ${counted(unseen.length - LISTED_SPANS, 'more range')}` : '';
  const listed = unseen.slice(0, LISTED_SPANS).map(spanText).join(', ');
  return `the ${amount} that its skeleton hid and that you have not read: ${listed}${more}`;
}

/** `unseen` is absent where it is no longer known which lines the skeleton showed, as after a compaction. */
export function blindWriteText(
  call: string,
  file: Named,
  unseen: readonly Span[] | undefined,
  profile: HostProfile,
): string {
  return (
    `This ${call} was held, once: replacing ${printable(file.path)} would lose ${lossText(unseen)}. ` +
    `Use ${profile.tools.edit}, or read those lines first. ${profile.howToReadAll(file.size)} ` +
    `If you do mean to replace it all, repeat the ${call}.`
  );
}

export function changedFileText(path: string, { tools }: HostProfile): string {
  return (
    `This ${tools.write} was held: ${printable(path)} has been modified since you read it, perhaps by the user or a ` +
    'linter. Read it again before you write it.'
  );
}

export function markerText(path: string, marker: string, { tools }: HostProfile): string {
  return (
    `This change was held: it would put the skeleton's marker "${marker}" into ${printable(path)}. A marker stands ` +
    `for text that you were not shown, which would be lost. Read those lines, then use ${tools.edit} with the real text.`
  );
}

export function definitionsText(path: string, lines: string, { tools }: HostProfile): string {
  return (
    `[context-broker added these whole definitions from ${printable(path)}. ` +
    `${tools.edit} needs no further ${tools.read} of them.]\n${lines}`
  );
}

export function foldText(fold: string, lines: number, path: string): string {
  return `${fold}\n\n[context-broker folded this log of ${counted(lines, 'line')}. All of it is in ${printable(path)}]`;
}
