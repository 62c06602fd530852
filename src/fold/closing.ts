// The tool's own account of a run, which it gives at the end.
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
const MOST_REMARKS = 10;

export function closingOf(lines: readonly Line[]): Closing {
  const end = lines
    .slice(-CLOSING_LINES)
    .filter(({ words }) => hasWords(words))
    .reverse();
  const last = end.slice(0, LAST_WORDS);
  const isRare = ({ occurrences, listed }: Line): boolean => occurrences <= RARE && !listed;
  const tallies = end.filter(({ tone }) => tone === 'tally');
  const summaries = end.filter(
    (line, back) => isSummary(line.words) && (isRare(line) || (back < LAST_WORDS && line.tone !== 'pass')),
  );
  const unusual = last.filter((line) => isRare(line) && line.tone !== 'frame' && line.tone !== 'pass');
  const saysSuccess = end[0]?.tone === 'pass' || summaries.some((line) => last.includes(line) && isSuccess(line.words));
  const saysFailure =
    last.some(({ tone }) => isFailure(tone)) ||
    lines.some(({ tone, words }) => tone === 'tally' || (tone === 'title' && !words.startsWith('Traceback')));
  return {
    verdict: [...tallies.slice(0, 2), ...summaries.slice(0, 2), ...end.slice(0, 1)],
    remarks: [...new Set([...tallies, ...summaries, ...unusual])].slice(0, MOST_REMARKS),
    green: saysSuccess && !saysFailure,
  };
}
