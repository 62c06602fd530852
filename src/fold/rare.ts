// Ranks what a log holds besides its routine and its problems: odd values, what passing tests print, and what another
// command prints between two runs. A line is routine only if nothing in it is rare.
import { type Line, RARE } from './annotate.ts';
import { type Plan, priority } from './choose.ts';
import { linesAroundRun } from './classify.ts';
import { groupBy, interleave } from './groups.ts';
import { countedAs } from './markers.ts';
import { findOutliers } from './outliers.ts';
import { isClosingCount, isEvent, READ_OF_A_LINE, signOf } from './signs.ts';
import { hasWords } from './wording.ts';

/** Lines alike are routine past this share of a log. If they do not stand together, a green run keeps this many. */
const MOST = { share: 0.5, scattered: 60 };
/** The size up to which these lines may fill the output. Those that read like the steps of a run get less. */
const BYTES = { prints: 4000, steps: 1500 };
/** This many outliers are kept even beside many problems. */
const FIRST_OUTLIERS = 8;

/** Lines with a template that repeats are alike if they open with the same word, as their other words may be names. */
function keyOf({ listed, layout, template, occurrences, words }: Line): string | number {
  if (listed) return layout;
  return occurrences <= RARE ? template : `${layout} ${/(?:^\W*| )(\p{Ll}{3,})[ :=]/u.exec(words)?.[1]}`;
}

function standTogether(alike: readonly Line[]): boolean {
  return alike.filter(({ number }, at) => at === 0 || number > alike[at - 1].number + 1).length <= RARE;
}

/** Groups of lines that are alike, the smallest first. */
function findPrints(lines: readonly Line[], reported: ReadonlySet<Line>, isGreen: boolean): Line[][] {
  // A print at the margin is the heading of the next test too, but a suite's name holds no value.
  const headings = new Set(lines.map(({ heading }) => heading));
  const isSuite = (line: Line): boolean => headings.has(line) && line.listed && !/ \d|[:=]./.test(line.words);
  const kinds = isGreen ? /plain|suspect|warning|source/ : /plain|suspect/;
  const others = lines.filter(
    (line) => kinds.test(line.kind) && hasWords(line.words) && !reported.has(line) && !isSuite(line),
  );
  return groupBy(others, keyOf)
    .filter(({ length }) => length <= Math.max(RARE, lines.length * MOST.share))
    .filter((alike) => standTogether(alike) || (isGreen && alike.length <= MOST.scattered))
    .map((alike) => groupBy(alike, ({ words }) => words).flatMap((same) => (same.length > RARE ? [] : same)))
    .filter(({ length }) => length > 0)
    .sort((a, b) => a.length - b.length);
}

function isStep(text: string): boolean {
  return !isEvent(text) && !isClosingCount(text) && signOf(text.slice(0, READ_OF_A_LINE)) === 'progress';
}

/** In a log with failures, these lines fill the output only up to `besideFailures` bytes. */
export function planRareLines(
  lines: readonly Line[],
  reported: ReadonlySet<Line>,
  isGreen: boolean,
  besideFailures?: number,
): Plan {
  const outliers = findOutliers(lines).filter((line) => !reported.has(line));
  const groups = findPrints(lines, reported, isGreen);
  const steps = new Set(groups.filter(([{ text }]) => isStep(text)));
  const prints = groups.filter((alike) => !steps.has(alike));
  return {
    priorities: [
      priority(Infinity, linesAroundRun(lines), outliers.slice(0, FIRST_OUTLIERS)),
      priority(besideFailures ?? BYTES.prints, prints, outliers, interleave(prints)),
      priority(besideFailures ? 0 : BYTES.steps, [...steps]),
    ],
    counted: [...countedAs('printed line', isGreen ? prints.flat() : []), ...countedAs('unusual line', outliers)],
  };
}
