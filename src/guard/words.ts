// What the guard says to the model. The host's profile supplies the names of its tools.
import type { Memory } from '../memory/memory.ts';
import type { OpenFile } from '../session/files.ts';
import type { HostProfile } from '../session/profile.ts';
import { counted, printable } from '../text/format.ts';
import { LAST_LINE, lineCount, type Span } from '../text/spans.ts';

const LISTED_SPANS = 12;

/** A file that a call would overwrite. `unseen` is absent where it is no longer known which lines the agent has. */
export interface Overwrite {
  readonly file: OpenFile;
  readonly hiddenBy: Memory['hiddenBy'];
  readonly unseen?: readonly Span[];
}

function spanText({ first, last }: Span): string {
  if (last >= LAST_LINE) return `${first} to the end`;
  return first === last ? `${first}` : `${first}-${last}`;
}

function lossText({ file, hiddenBy, unseen }: Overwrite): string {
  const hid = hiddenBy === 'trim' ? 'were trimmed from this conversation' : 'its skeleton hid';
  const start = `replacing ${printable(file.path)} would lose the`;
  if (!unseen) return `${start} lines that ${hid}, and that you have not read since`;
  const amount = unseen.some(({ last }) => last >= LAST_LINE) ? 'lines' : counted(lineCount(unseen), 'line');
  const more = unseen.length > LISTED_SPANS ? `, and ${counted(unseen.length - LISTED_SPANS, 'more range')}` : '';
  const listed = unseen.slice(0, LISTED_SPANS).map(spanText).join(', ');
  return `${start} ${amount} that ${hid} ${hiddenBy === 'trim' ? 'or' : 'and'} that you have not read: ${listed}${more}`;
}

/** `call` is the name of the tool, or "command". */
export function overwriteText(call: string, overwrites: readonly Overwrite[], profile: HostProfile): string {
  const largest = Math.max(...overwrites.map(({ file }) => file.size));
  return (
    `This ${call} was held, once: ${overwrites.map(lossText).join('; and ')}. ` +
    `Use ${profile.tools.edit} on lines that you have read, or read the rest first. ${profile.howToReadAll(largest)} ` +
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
    `This change was held: it would put the marker "${printable(marker)}" into ${printable(path)}. A marker stands ` +
    `for text that you were not shown, which would be lost. Read that text, then use ${tools.edit} with the real text.`
  );
}

export function goneText(path: string, lines: number, copy: string): string {
  return (
    `[context-broker: ${counted(lines, 'line')} of ${printable(path)} that you had not seen ${lines === 1 ? 'is' : 'are'} ` +
    `now gone from it. Its exact earlier text is in ${printable(copy)}]`
  );
}
