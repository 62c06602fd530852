// Finds what every fold keeps: a text's start, and the summary that a tool prints at the end of a run.

import { type Line, RARE } from './annotate.ts';
import { isWritten } from './clip.ts';
import { groupBy } from './groups.ts';
import { isFailure } from './line-kind.ts';
import { isClosingCount } from './signs.ts';
import { hasWords, isSuccess, isSummary } from './wording.ts';

export interface RunSummary {
  /** The first line, and the first with words. */
  readonly start: readonly Line[];
  /** The last count of tests or problems, wherever it is, the last line, and the last summary. */
  readonly verdict: readonly Line[];
  /** The counts of failures and the summaries, most informative first. */
  readonly totals: readonly Line[];
  /** Other summaries and unusual lines near the end. */
  readonly remarks: readonly Line[];
  /** Whether the summary says that the run succeeded, and no line of the log names a failed test. */
  readonly green: boolean;
}

const CLOSING_LINES = 40;
const LAST_LINES = 8;
const MAX_REMARKS = 12;

function isRare({ occurrences, listed }: Line): boolean {
  return occurrences <= RARE && !listed;
}

/** The last counts of failures, wherever they are: some tools print the details of the failures after the count. */
function failureCountsOf(lines: readonly Line[]): Line[] {
  const counts = lines.filter(({ kind }) => kind === 'total').reverse();
  return groupBy(counts, ({ template }) => template).map(([last]) => last);
}

/** `end` holds the last lines, last first. A failure that follows a report of success comes from a later step. */
function endsWell(end: readonly Line[], summaries: readonly Line[]): boolean {
  const success = (line: Line): boolean => summaries.includes(line) && isSuccess(line.words);
  const last = end.slice(0, LAST_LINES).find((line) => success(line) || isFailure(line.kind));
  return end[0]?.kind === 'pass' || (last !== undefined && !isFailure(last.kind));
}

/** A traceback is no proof of failure, since a passing test may print one. */
function provesFailure({ kind, words }: Line): boolean {
  return kind === 'total' || (kind === 'title' && !words.startsWith('Traceback'));
}

export function summaryOf(lines: readonly Line[]): RunSummary {
  const end = lines
    .slice(-CLOSING_LINES)
    .filter(({ words }) => hasWords(words))
    .reverse();
  const counts = failureCountsOf(lines).slice(0, RARE);
  const besideCount = counts.flatMap(({ index }) => lines.slice(Math.max(0, index - 2), index + 2));
  const summaries = [...end, ...besideCount].filter(
    (line, back) => isSummary(line.words) && (isRare(line) || (back < LAST_LINES && line.kind !== 'pass')),
  );
  const lastPass = end.find(({ kind }) => kind === 'pass')?.index ?? -1;
  const isRemark = ({ kind, index }: Line): boolean => (kind === 'error' ? index > lastPass : !/frame|pass/.test(kind));
  const unusual = end.slice(0, LAST_LINES).filter((line) => isRare(line) && isRemark(line));
  const lastCount = lines.findLast(({ words, kind }) => kind !== 'pass' && isClosingCount(words));
  return {
    start: [lines.find(isWritten), lines.find(({ words }) => hasWords(words))].filter((line) => line !== undefined),
    verdict: [lastCount, lines.findLast(isWritten), end[0], summaries[0]].filter((line) => line !== undefined),
    totals: [...counts.slice(0, 2), ...summaries.slice(0, 2)],
    remarks: [...new Set([...counts, ...summaries, ...unusual])].slice(0, MAX_REMARKS),
    green: endsWell(end, summaries) && !lines.some(provesFailure),
  };
}
