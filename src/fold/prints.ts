// Finds what a log holds besides its routine and its problems: what passing tests print, and what another command
// prints between two runs.
import { type Line, RARE } from './annotate.ts';
import { groupBy } from './groups.ts';
import { isEvent, signOf } from './signs.ts';
import { hasWords } from './wording.ts';

export interface Prints {
  /** Each group holds lines that are alike, and the smallest groups are first. */
  readonly own: readonly Line[][];
  /** The same for lines that read like the steps of a run. */
  readonly steps: readonly Line[][];
}

/** More lines alike than this, or than this share of the log, are its routine. */
const MOST = { lines: 60, share: 1 / 3 };

/** Lines with a template that repeats are alike if they open with the same word, as their other words may be names. */
function keyOf({ listed, layout, template, occurrences, words }: Line): string | number {
  if (listed) return layout;
  return occurrences <= RARE ? template : `${layout} ${/\p{Ll}{3,}/u.exec(words)}`;
}

function placesOf(alike: readonly Line[]): number {
  return alike.filter(({ number }, at) => at === 0 || number - alike[at - 1].number > RARE).length;
}

/** In a green run, a few lines alike may be printed anywhere. In another log, those that keep coming back are routine. */
export function findPrints(lines: readonly Line[], reported: ReadonlySet<Line>, isGreen: boolean): Prints {
  // A print at the margin is the heading of the next test too, but a suite's name holds no value.
  const headings = new Set(lines.map(({ heading }) => heading));
  const isSuite = (line: Line): boolean => line.listed && headings.has(line) && !/ \d|[:=]/.test(line.words);
  const most = Math.max(RARE, Math.min(MOST.lines, lines.length * MOST.share));
  const others = lines.filter(
    (line) => /plain|suspect/.test(line.kind) && hasWords(line.words) && !reported.has(line) && !isSuite(line),
  );
  const groups = groupBy(others, keyOf)
    .filter((alike) => alike.length <= most && (isGreen || placesOf(alike) <= RARE))
    .map((alike) => groupBy(alike, ({ words }) => words).flatMap((same) => (same.length > RARE ? [] : same)))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length);
  const isStep = ([{ text }]: Line[]): boolean => !isEvent(text) && signOf(text) === 'progress';
  const steps = new Set(groups.filter(isStep));
  return { own: groups.filter((alike) => !steps.has(alike)), steps: [...steps] };
}
