// The page that `cb doctor` and `/cb doctor` print.
import { counted, printable } from '../text/format.ts';

export interface Finding {
  readonly topic: string;
  readonly text: string;
  /** Only a problem has one. */
  readonly fix?: string;
  /** It is not known to be a problem, nor to be in order. */
  readonly isUnchecked?: boolean;
}

type Paint = (colour: 'bold' | 'red' | 'green', text: string) => string;

const TOPIC_WIDTH = 12;

function linesOf({ topic, text, fix, isUnchecked }: Finding, paint: Paint): string[] {
  const row = `${topic.padEnd(TOPIC_WIDTH)} ${printable(text)}`;
  if (!fix) return [`${isUnchecked ? '?' : paint('green', '✓')} ${row}`];
  return [`${paint('red', '✗')} ${row}`, `  ${''.padEnd(TOPIC_WIDTH)} ${paint('bold', 'Fix:')} ${printable(fix)}`];
}

export function doctorReport(findings: readonly Finding[], paint: Paint = (_, text) => text): string {
  const problems = findings.filter(({ fix }) => fix).length;
  const unchecked = findings.filter(({ isUnchecked }) => isUnchecked).length;
  const verdict = problems > 0 ? `${counted(problems, 'problem')}.` : 'No problem found.';
  const caveat = unchecked > 0 ? ` ${counted(unchecked, 'thing')} could not be checked.` : '';
  return [...findings.flatMap((finding) => linesOf(finding, paint)), '', verdict + caveat].join('\n');
}
