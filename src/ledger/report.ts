// The page that `cb stats` and `/cb stats` show.
import { columns, section } from '../text/columns.ts';
import { counted, dateOf, dollars, grouped, percent, printable } from '../text/format.ts';
import { TURNS_AFTER_TRIM, USUAL_TURNS_LEFT } from './prices.ts';
import type { Progress } from './summary.ts';
import type { Balance, FileTotal, Stats } from './totals.ts';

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

function balanceRows(balances: Readonly<Record<string, Balance>>): string[] {
  const rows = Object.entries(balances)
    .filter(([, { results }]) => results > 0)
    .map(([name, { results, savedTokens, followUpTurns, netTokens, dollars: amount }]) => [
      ...[results, savedTokens, followUpTurns, netTokens].map(grouped),
      dollars(amount),
      printable(name),
    ]);
  return rows.length > 0 ? columns([['results', 'tokens', 'turns', 'net tokens', 'dollars', ''], ...rows], 5) : [];
}

const gainOrLoss = (tokens: number): string => `${grouped(Math.abs(tokens))} tokens ${tokens < 0 ? 'lost' : 'saved'}`;

function afterTurns({ followUpTurns, netTokens, dollars: amount, causes }: Stats): string {
  const turns =
    followUpTurns < 0
      ? `With ${counted(-followUpTurns, 'turn')} spared`
      : `After ${counted(followUpTurns, 'follow-up turn')}`;
  const rewrites = causes.trim.results > 0 ? " and the cache's rewrites" : '';
  return (
    `${turns}${rewrites}: as good as ${gainOrLoss(netTokens)}, about ${dollars(amount)} at list prices\n` +
    `The dollars assume that ${USUAL_TURNS_LEFT} more turns follow each result, and ${TURNS_AFTER_TRIM} each trim.`
  );
}

export function statsReport(stats: Stats): string {
  const { reads, savedTokens, baselineTokens, refused, skippedRows } = stats;
  const share = percent(stats.causes.skeleton.savedTokens / baselineTokens);
  const ofSkeletons = baselineTokens > 0 ? `; skeletons saved ${share} of what they replaced` : '';
  const trims = stats.causes.trim.results;
  const others = stats.results - reads - trims;
  const results = [
    counted(reads, 'skeleton'),
    trims > 0 && counted(trims, 'trim'),
    others > 0 && counted(others, 'other result'),
  ]
    .filter(Boolean)
    .join(', ')
    .replace(/, (?!.*, )/, ' and ');
  const outcome = (count: number, meaning: string): string[] => [grouped(count), percent(count / reads), meaning];
  const outcomes = [
    outcome(stats.enough, 'the skeleton was enough'),
    outcome(stats.ranged, 'ranges were read'),
    outcome(stats.whole, 'the whole file was read after all'),
  ];
  const notes = [
    stats.results === 0 &&
      'Nothing is recorded here yet. With the plugin installed, each big Read adds to the ledger; `cb doctor` checks the install.',
    refused > 0 &&
      `Counted as neither gain nor loss: ${counted(refused, 'skeleton')} where the host would have given only a notice or a preview.`,
    skippedRows > 0 && `Skipped: ${counted(skippedRows, 'unreadable row')}.`,
  ].filter((note) => note !== false);
  return [
    `${results} · ${gainOrLoss(savedTokens)}, net (estimated${ofSkeletons})`,
    ...(stats.results > 0 ? [afterTurns(stats)] : []),
    ...section('By cause', balanceRows(stats.causes)),
    ...section('By host', balanceRows(stats.hosts)),
    ...section('What followed a skeleton', reads > 0 ? columns(outcomes, 2) : []),
    ...section('Best files', fileRows(stats.best)),
    ...section('Worst files', fileRows(stats.worst)),
    ...section('By day (UTC)', chart(stats.days.slice(-CHART_DAYS))),
    ...(notes.length > 0 ? ['', ...notes] : []),
  ].join('\n');
}

/** The same page for a count that may not be finished. It then opens by saying so. */
export function progressReport({ stats, files, waiting, unreadable }: Progress): string {
  if (waiting + unreadable === 0) return statsReport(stats);
  const outlook =
    waiting > 0
      ? 'Ask again to count more, or run `cb stats`, which counts everything.'
      : 'They cannot be read: `cb stats` says why.';
  const notice = `Incomplete: ${grouped(waiting + unreadable)} of ${counted(files, 'ledger file')} not fully counted yet. ${outlook}`;
  return stats.results > 0 ? `${notice}\n\n${statsReport(stats)}` : notice;
}
