// The page that `cb replay` shows.
import { columns, section } from '../text/columns.ts';
import { counted, grouped, percent } from '../text/format.ts';
import type { Findings } from './replay.ts';

export function replayReport(findings: Findings, minLines: number): string {
  const { transcripts, turns, bigReads, skeletons, skippedRows } = findings;
  const cases = [
    [percent(findings.best, 1), 'best', 'the skeleton was enough'],
    [percent(findings.likely, 1), 'likely', 'one more turn reads the definitions that were later edited, or 100 lines'],
    [percent(findings.worst, 1), 'worst', 'every file is read again whole'],
  ];
  const reads = `${counted(bigReads, 'plain Read')} over ${counted(minLines, 'line')}`;
  return [
    `${counted(transcripts, 'transcript')} · ${counted(turns, 'turn')} · ${reads} · ${grouped(skeletons)} would get a skeleton`,
    ...section('Share of the total cost saved (estimated; below zero is a loss)', columns(cases, 1)),
    ...(skippedRows > 0
      ? ['', `Skipped: ${counted(skippedRows, 'row')}, broken or of a kind that holds no message.`]
      : []),
  ].join('\n');
}
