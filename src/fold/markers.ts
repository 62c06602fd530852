// Prints the chosen lines, with a marker for each gap that says how much it hides.
import { groupBy } from './groups.ts';
import type { LogLine } from './sampler.ts';

/** Something that a marker counts when it hides it, so that a list which was cut does not look complete. */
export interface Counted {
  readonly line: LogLine;
  readonly noun: 'failure' | 'error' | 'warning' | 'file' | 'record' | 'row' | 'printed line' | 'unusual line';
  /** Lines that name the same thing. If one of them is shown, this one is not counted. */
  readonly twins?: readonly LogLine[];
  /** The example of its kind. */
  readonly example?: LogLine;
}

export function countedAs(noun: Counted['noun'], lines: readonly LogLine[]): Counted[] {
  return lines.map((line) => ({ line, noun }));
}

export function renderLine({ text, cut, resumed }: LogLine): string {
  return cut ? `${text} ⋯ +${cut} chars${resumed ? ` ⋯ ${resumed}` : ''}\n` : `${text}\n`;
}

export function renderGap(lineCount: number, note = ''): string {
  return lineCount ? `⋯ ${lineCount} line${lineCount === 1 ? '' : 's'}${note}\n` : '';
}

function noteOn(hidden: readonly Counted[], shown: ReadonlySet<number>, isExact: boolean): string {
  const notes = groupBy(hidden, ({ noun }) => noun).map((alike) => {
    const areShown = alike.every(({ example }) => example && shown.has(example.number));
    const noun = `${alike[0].noun}${alike.length === 1 ? '' : 's'}`;
    return `${isExact ? '' : 'at least '}${alike.length} more ${noun}${areShown ? ' like those shown' : ''}`;
  });
  return notes.length > 0 ? `, with ${notes.join(', ')}` : '';
}

/** `held` are the lines that the sampler kept, the last included. A count over lines that it dropped is a minimum. */
export function renderFold(held: readonly LogLine[], chosen: readonly LogLine[], counted: readonly Counted[]): string {
  const shown = new Set(chosen.map(({ number }) => number));
  const uncovered = counted.filter(({ twins }) => !twins?.some(({ number }) => shown.has(number)));
  const countedAt = new Map(uncovered.map((item) => [item.line.number, item]));
  let output = '';
  let last = 0;
  let gap: LogLine[] = [];
  const markerUpTo = (number: number): string => {
    const hidden = gap.flatMap((line) => countedAt.get(line.number) ?? []);
    return renderGap(number - last, noteOn(hidden, shown, gap.length === number - last));
  };
  for (const line of held) {
    if (shown.has(line.number)) {
      output += markerUpTo(line.number - 1) + renderLine(line);
      [last, gap] = [line.number, []];
    } else gap.push(line);
  }
  return output + markerUpTo(held.at(-1)?.number ?? 0);
}
