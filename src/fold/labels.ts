// Finds what a compiler says under its messages: labels that point at the source, and notes.
import type { Line } from './annotate.ts';
import { groupBy, interleave } from './groups.ts';
import type { Incident } from './incidents.ts';
import { hasWords } from './wording.ts';

const MAX_LABELS = 10;

function isNumberedSource(line: Line | undefined): boolean {
  return line?.kind === 'source' && /^\W*\d+ /.test(line.words);
}

/** Each ends with its label, after the message and the line of source that it explains. */
function labelsUnder({ naming, quotation }: Incident): Line[][] {
  const labels = quotation.flatMap((line, at) => {
    if (!hasWords(line.words) || isNumberedSource(line)) return [];
    return [isNumberedSource(quotation[at - 1]) ? [...naming, quotation[at - 1], line] : [...naming, line]];
  });
  return labels.slice(0, MAX_LABELS);
}

/** One label of each message in turn, less those that repeat another word for word. */
export function labelsOf(messages: readonly Incident[]): Line[][] {
  return groupBy(interleave(messages.map(labelsUnder)), (unit) => unit[unit.length - 1].words).map(([first]) => first);
}
