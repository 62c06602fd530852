// The order in which the lines of a log are wanted, and how much of the output each may bring it up to.
import { findIncidents, type Incident } from './incidents.ts';
import { inTurns, type Kind, kindsOf } from './kinds.ts';
import { type Line, RARE } from './survey.ts';
import { isFailure, isSummary } from './tone.ts';

export interface Wish {
  readonly lines: readonly Line[];
  /** They are added only while the output stays within this many bytes. */
  readonly within: number;
}

const CLOSING_LINES = 40;
/** A kind with more members than this is one mistake with many victims. */
const CROWD = 40;
const EXAMPLES = 3;

function clamp(value: number, least: number, most: number): number {
  return Math.min(Math.max(value, least), most);
}

/** The tool's own account of the run, most telling first. */
function closingOf(lines: readonly Line[]): { verdict: Line[]; others: Line[]; green: boolean } {
  const end = lines
    .slice(-CLOSING_LINES)
    .filter(({ tone }) => tone !== 'blank')
    .reverse();
  const tallies = end.filter(({ tone }) => tone === 'tally');
  const summaries = end.filter(
    (line) => line.occurrences <= RARE && isSummary(line.words) && (line.tone !== 'pass' || end.indexOf(line) < 3),
  );
  const unusual = end.slice(0, 8).filter(({ routine, tone }) => !routine && tone !== 'frame' && tone !== 'pass');
  const verdict = [...tallies.slice(0, 2), ...summaries.slice(0, 2), ...end.slice(0, 1)];
  const green =
    (summaries.length > 0 || end[0]?.tone === 'pass') &&
    !end.slice(0, 5).some(({ tone }) => isFailure(tone)) &&
    !lines.some(({ tone }) => tone === 'tally' || tone === 'title');
  return { verdict, others: [...tallies, ...summaries, ...unusual].slice(0, 10), green };
}

function headlines(incidents: readonly Incident[]): Line[] {
  return incidents.map(({ headline }) => headline);
}

function causes(incidents: readonly Incident[]): Line[] {
  return incidents.flatMap(({ cause }) => cause ?? []);
}

function part(incidents: readonly Incident[], name: 'evidence' | 'detail' | 'trivia', most = Infinity): Line[] {
  return inTurns(incidents.map((incident) => incident[name].slice(0, most)));
}

function repeatsOf(kinds: readonly Kind[]): Incident[] {
  return inTurns(kinds.map((kind) => kind.slice(1, kind.length > CROWD ? EXAMPLES : CROWD)));
}

export function wishesFor(lines: readonly Line[], characters: number): Wish[] {
  const { failures, suspects } = findIncidents(lines);
  const { verdict, others, green } = closingOf(lines);
  const kinds = kindsOf(failures);
  const distinct = kinds.map(([first]) => first);
  const repeats = repeatsOf(kinds);
  const doubts = kindsOf(suspects).sort((a, b) => a.length - b.length);
  const hints = doubts.map(([first]) => first);
  const needed = Math.max(characters / 4, 6000);
  const useful = clamp(characters / 10, 3000, 16_000);
  const spare = clamp(characters / 14, 1500, 6000);
  if (green) {
    const isolated = kinds.filter((kind) => kind.length <= RARE).map(([first]) => first);
    return [
      { lines: [...verdict, ...headlines(distinct)], within: needed },
      { lines: [...others.slice(0, 5), ...part(isolated, 'evidence')], within: spare },
    ];
  }
  return [
    { lines: [...verdict.slice(0, 1), ...headlines(distinct), ...verdict, ...causes(distinct)], within: Infinity },
    { lines: part(distinct, 'evidence'), within: needed },
    {
      lines: [...headlines(repeats), ...causes(repeats), ...part(repeats, 'evidence'), ...others],
      within: useful * 1.5,
    },
    { lines: [...part(distinct, 'detail', 12), ...headlines(hints).slice(0, 10)], within: useful },
    { lines: [...part(distinct, 'detail', 60), ...headlines(hints), ...part(hints, 'evidence')], within: spare },
    {
      lines: [...part(repeats, 'detail', 12), ...part(hints, 'detail', 6), ...part(distinct, 'trivia')],
      within: spare,
    },
  ];
}
