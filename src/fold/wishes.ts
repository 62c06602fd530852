// The order in which the lines of a log are wanted, and how large each may make the output.
import { type Closing, closingOf } from './closing.ts';
import { groupBy, inTurns } from './groups.ts';
import { findIncidents, type Incident } from './incidents.ts';
import { CROWD, type Kind, kindsOf } from './kinds.ts';
import { type Line, RARE } from './survey.ts';
import { hasWords, idsIn } from './wording.ts';

export interface Wish {
  readonly lines: readonly Line[];
  /** They are added only while the output stays within this many bytes. */
  readonly within: number;
}

/** How large the output may grow for lines that are needed, that are likely to help, and that may. */
interface Allowance {
  readonly needed: number;
  readonly useful: number;
  readonly spare: number;
}

const EXAMPLES_OF_A_CROWD = 3;
const FIRST_DETAIL = 25;
const MOST_DETAIL = 80;
const FIRST_HINTS = 8;
const TRACED_FAILURES = 10;
const MOST_MENTIONS = 6;
const GREEN_BYTES = 1500;

function allowanceFor(characters: number): Allowance {
  const share = (part: number, least: number, most: number): number =>
    Math.min(Math.max(characters * part, least), most);
  return { needed: share(0.4, 8000, Infinity), useful: share(0.1, 3500, 16_000), spare: share(0.07, 2000, 6000) };
}

function firsts(kinds: readonly Kind[]): Incident[] {
  return kinds.map(([first]) => first);
}

function headlines(incidents: readonly Incident[]): Line[] {
  return incidents.map(({ headline }) => headline);
}

function causes(incidents: readonly Incident[]): Line[] {
  return incidents.flatMap(({ cause }) => cause ?? []);
}

/** One line of each incident in turn, so that none takes the room of the others. */
function shared(
  incidents: readonly Incident[],
  part: 'evidence' | 'detail' | 'libraryFrames',
  most = Infinity,
): Line[] {
  return inTurns(incidents.map((incident) => incident[part].slice(0, most)));
}

/** The other members of each kind, less those that say again what has been said word for word. */
function repeatsOf(kinds: readonly Kind[]): Incident[] {
  const textOf = ({ headline, account }: Incident): string =>
    [headline.heading, headline, ...account.slice(0, FIRST_DETAIL)].map((line) => line?.words).join('\n');
  const others = (kind: Kind): Incident[] =>
    firsts(groupBy(kind.slice(0, kind.length > CROWD ? EXAMPLES_OF_A_CROWD : CROWD), textOf)).slice(1);
  return inTurns(kinds.map(others));
}

/** The few other lines that name the request or the job that failed. */
function mentionsOf(failures: readonly Incident[], lines: readonly Line[]): Line[] {
  const ids = new Set(
    failures.slice(0, TRACED_FAILURES).flatMap(({ headline }) => idsIn(headline.words).slice(0, MOST_MENTIONS)),
  );
  const mentions = [...ids].map((id) => lines.filter(({ words, tone }) => tone !== 'pass' && words.includes(id)));
  return inTurns(mentions.filter(({ length }) => length <= MOST_MENTIONS));
}

/** Rare before common, words of trouble before none, and then the later: a run tends to end at its failure. */
function hintsOf(suspects: readonly Incident[]): Incident[] {
  const rank = (kind: Kind): number => (kind.length > RARE ? 2 : +(kind[0].headline.tone === 'plain'));
  return firsts(kindsOf(suspects).sort((a, b) => rank(a) - rank(b) || b[0].headline.index - a[0].headline.index));
}

/** With no failure in sight, the best that can be shown is the end, and one line of each look, the rarest first. */
function sampleOf(lines: readonly Line[]): Line[] {
  const worded = lines.filter(({ words, tone }) => hasWords(words) && tone !== 'pass');
  const looks = groupBy(worded, (line) => (line.listed && line.tone === 'plain' ? line.silhouette : line.shape));
  return looks.sort((a, b) => a.length - b.length).map(([first]) => first);
}

/** An error in a green run is most often printed by a test on purpose, but it may be an earlier step's. */
function greenWishes(kinds: readonly Kind[], { verdict, remarks }: Closing, { needed }: Allowance): Wish[] {
  const isolated = firsts(kinds.filter(({ length }) => length <= RARE));
  return [
    { lines: [...verdict, ...headlines(firsts(kinds))], within: needed },
    { lines: [...remarks, ...shared(isolated, 'evidence')], within: GREEN_BYTES },
  ];
}

export function wishesFor(lines: readonly Line[], characters: number): Wish[] {
  const { failures, suspects } = findIncidents(lines);
  const kinds = kindsOf(failures);
  const closing = closingOf(lines);
  const allowance = allowanceFor(characters);
  if (closing.green) return greenWishes(kinds, closing, allowance);
  const { verdict, remarks } = closing;
  const { needed, useful, spare } = allowance;
  const distinct = firsts(kinds);
  const repeats = repeatsOf(kinds);
  const hints = hintsOf(suspects);
  const likely = hints.slice(0, FIRST_HINTS);
  const wish = (within: number, ...parts: (readonly Line[])[]): Wish => ({ lines: parts.flat(), within });
  return [
    wish(Infinity, verdict.slice(0, 1), headlines(distinct), causes(distinct), verdict),
    wish(
      needed,
      headlines(repeats),
      shared(distinct, 'evidence'),
      causes(repeats),
      shared(repeats, 'evidence'),
      remarks,
    ),
    wish(useful, headlines(likely), shared(distinct, 'detail', FIRST_DETAIL), mentionsOf(distinct, lines)),
    wish(
      useful,
      shared(likely, 'evidence'),
      shared(repeats, 'detail', FIRST_DETAIL),
      shared(distinct, 'detail', MOST_DETAIL),
    ),
    wish(spare, headlines(hints), shared(likely, 'detail', FIRST_DETAIL), shared(hints, 'evidence')),
    wish(spare, shared(distinct, 'libraryFrames'), failures.length === 0 ? sampleOf(lines) : []),
  ];
}
