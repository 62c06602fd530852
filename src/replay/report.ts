// The page that `cb replay` shows.
import { DEFAULT_MODEL } from '../ledger/prices.ts';
import { columns, section } from '../text/columns.ts';
import { counted, dollars, grouped, percent, printable } from '../text/format.ts';
import type { Cases, Findings } from './replay.ts';
import { CATEGORIES, type Category } from './spending.ts';

const BAR_WIDTH = 30;

const LABELS: Readonly<Record<Category, string>> = {
  standingPrompt: 'standing prompt',
  bigFiles: 'big files',
  smallFiles: 'small files',
  ranges: 'ranges',
  searches: 'searches',
  logs: 'logs',
  output: 'output',
  other: 'other',
};

const CASES: Readonly<Record<keyof Cases, string>> = {
  best: 'each skeleton was enough',
  likely: 'after a skeleton, one more turn reads what was later edited, or 100 lines',
  worst: 'one more turn reads each file again, whole',
};

function chart({ spent, dollars: total }: Findings): string[] {
  const longest = Math.max(...Object.values(spent));
  const row = (name: Category): string[] => [
    percent(spent[name] / total),
    dollars(spent[name]),
    LABELS[name],
    '█'.repeat(Math.max(0, Math.round((spent[name] / longest) * BAR_WIDTH))),
  ];
  return total > 0 ? columns(CATEGORIES.map(row), 2) : [];
}

function savings(findings: Findings): string[] {
  const row = (name: keyof Cases): string[] => [
    percent(findings[name], 1),
    dollars(findings[name] * findings.dollars),
    name,
    CASES[name],
  ];
  return columns([row('best'), row('likely'), row('worst')], 2);
}

function notes({ served, unknownPrints, unknownModels, brokenRows }: Findings): string[] {
  return [
    unknownPrints > 0 &&
      `Not replayed: ${counted(unknownPrints, 'long print')} by the shell, where the file's text cannot be told from the rest.`,
    served > 0 && `The plugin gave ${counted(served, 'skeleton')} in these sessions. \`cb stats\` has what that saved.`,
    unknownModels.length > 0 &&
      `Priced as ${DEFAULT_MODEL}, for want of their own prices: ${printable(unknownModels.map((id) => id || 'an unnamed model').join(', '))}.`,
    brokenRows > 0 && `Skipped: ${counted(brokenRows, 'broken row')}.`,
  ].filter((note) => note !== false);
}

export function replayReport(findings: Findings, minLines: number): string {
  const { transcripts, turns, bigReads, skeletons } = findings;
  const reads = `${counted(bigReads, 'plain read')} over ${counted(minLines, 'line')}`;
  return [
    `Where the cost went: ${dollars(findings.dollars)} at list prices, in ${counted(transcripts, 'transcript')} of ${counted(turns, 'turn')}`,
    ...chart(findings).map((row) => `  ${row}`),
    '',
    `${reads} · ${grouped(skeletons)} would get a skeleton`,
    ...section('Share of the total cost saved (estimated; below zero is a loss)', savings(findings)),
    '',
    ...notes(findings),
  ].join('\n');
}
