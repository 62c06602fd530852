// The tool's own account of a run, which it gives at the end.
import { groupBy } from './groups.ts';
import { type Line, RARE } from './survey.ts';
import { isFailure } from './tone.ts';
import { hasWords, isSuccess, isSummary } from './wording.ts';

export interface Closing {
  /** The counts and the last word, most telling first. */
  readonly verdict: readonly Line[];
  readonly remarks: readonly Line[];
  /** Whether it says that all went well, and no test of the log says otherwise. */
  readonly green: boolean;
}

const CLOSING_LINES = 40;
const LAST_WORDS = 8;
const MOST_REMARKS = 12;

function isRare({ occurrences, listed }: Line): boolean {
  return occurrences <= RARE && !listed;
}

/** The last counts of failures, wherever they are: some tools tell of each failure after they have counted them. */
function talliesOf(lines: readonly Line[]): Line[] {
  const tallies = lines.filter(({ tone }) => tone === 'tally').reverse();
  return groupBy(tallies, ({ shape }) => shape).map(([last]) => last);
}

/** `end` runs backwards. A failure after the word of success is a later step's. */
function endsWell(end: readonly Line[], summaries: readonly Line[]): boolean {
  const success = (line: Line): boolean => summaries.includes(line) && isSuccess(line.words);
  const last = end.slice(0, LAST_WORDS).find((line) => success(line) || isFailure(line.tone));
  return end[0]?.tone === 'pass' || (last !== undefined && !isFailure(last.tone));
}

/** A traceback names no test, and one that passes may print it. */
function denies({ tone, words }: Line): boolean {
  return tone === 'tally' || (tone === 'title' && !words.startsWith('Traceback'));
}

export function closingOf(lines: readonly Line[]): Closing {
  const end = lines
    .slice(-CLOSING_LINES)
    .filter(({ words }) => hasWords(words))
    .reverse();
  const tallies = talliesOf(lines).slice(0, RARE);
  const besideTally = tallies.flatMap(({ index }) => lines.slice(Math.max(0, index - 2), index + 2));
  const summaries = [...end, ...besideTally].filter(
    (line, back) => isSummary(line.words) && (isRare(line) || (back < LAST_WORDS && line.tone !== 'pass')),
  );
  const unusual = end
    .slice(0, LAST_WORDS)
    .filter((line) => isRare(line) && !['frame', 'pass', 'error'].includes(line.tone));
  return {
    verdict: [...tallies.slice(0, 2), ...summaries.slice(0, 2), ...end.slice(0, 1)],
    remarks: [...new Set([...tallies, ...summaries, ...unusual])].slice(0, MOST_REMARKS),
    green: endsWell(end, summaries) && !lines.some(denies),
  };
}
