// The page that `cb stats` and `/cb stats` show.
import { columns, section } from '../text/columns.ts';
import { counted, dateOf, grouped, percent, printable } from '../text/format.ts';
import type { FileTotal, Stats } from './totals.ts';

const CHART_DAYS = 14;
const BAR_WIDTH = 30;

function fileRows(files: readonly FileTotal[]): string[] {
  return columns(
    files.map(({ savedTokens, reads, path }) => [grouped(savedTokens), counted(reads, 'skeleton'), printable(path)]),
    1,
  );
}

function chart(days: Stats['days']): string[] {
  const longest = Math.max(1, ...days.map(({ savedTokens }) => Math.abs(savedTokens)));
  const bar = (tokens: number): string =>
    (tokens < 0 ? '░' : '█').repeat(Math.ceil((Math.abs(tokens) / longest) * BAR_WIDTH));
  return columns(
    days.map(({ day, savedTokens }) => [dateOf(day), grouped(savedTokens), bar(savedTokens)]),
    2,
  );
}

export function statsReport(stats: Stats): string {
  const { reads, savedTokens, baselineTokens, refused, skippedRows } = stats;
  const share = percent(baselineTokens && Math.abs(savedTokens) / baselineTokens);
  const outcome = (count: number, meaning: string): string[] => [grouped(count), percent(count / reads), meaning];
  const outcomes = [
    outcome(stats.enough, 'the skeleton was enough'),
    outcome(stats.ranged, 'ranges were read'),
    outcome(stats.whole, 'the whole file was read after all'),
  ];
  const notes = [
    reads === 0 &&
      'Nothing is recorded here yet. With the plugin installed, each big Read adds to the ledger; `cb doctor` checks the install.',
    refused > 0 &&
      `Counted as neither gain nor loss: ${counted(refused, 'skeleton')} of files over 256 KB, which Read refuses.`,
    skippedRows > 0 && `Skipped: ${counted(skippedRows, 'unreadable row')}.`,
  ].filter((note) => note !== false);
  return [
    `${counted(reads, 'skeleton')} · ${grouped(Math.abs(savedTokens))} tokens ${savedTokens < 0 ? 'lost' : 'saved'}, net (estimated; ${share} of what Read would have returned)`,
    ...section('What followed', reads > 0 ? columns(outcomes, 2) : []),
    ...section('Best files', fileRows(stats.best)),
    ...section('Worst files', fileRows(stats.worst)),
    ...section('By day (UTC)', chart(stats.days.slice(-CHART_DAYS))),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ].join('\n');
}
