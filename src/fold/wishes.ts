// The order in which the lines of a log are wanted, and how large each may make the output.
import { type Closing, closingOf } from './closing.ts';
import { groupBy, inTurns } from './groups.ts';
import { findIncidents, type Incident } from './incidents.ts';
import { CROWD, type Kind, kindsOf } from './kinds.ts';
import { type Line, RARE } from './survey.ts';
import { hasWords, idsIn, nameIn } from './wording.ts';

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
const MOST_TITLES = 1000;
const SHORTEST_NAME = 8;
const GREEN_ERRORS = 4;
/** For a log with no sign of trouble. */
const QUIET: Allowance = { needed: 2500, useful: 1500, spare: 0 };

function wish(within: number, ...parts: (readonly Line[])[]): Wish {
  return { lines: parts.flat(), within };
}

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

/** A title with nothing under it, in a list of failures that are told in full elsewhere. */
function echoesAmong(incidents: readonly Incident[]): Set<Incident> {
  const titled = incidents.slice(0, MOST_TITLES).filter(({ headline }) => headline.tone === 'title');
  const names = titled.filter(({ cause }) => cause).map(({ headline }) => nameIn(headline.words));
  const isTold = (name: string): boolean =>
    names.some(
      (told) => Math.min(told.length, name.length) >= SHORTEST_NAME && (told.includes(name) || name.includes(told)),
    );
  return new Set(titled.filter(({ headline, account }) => account.length === 0 && isTold(nameIn(headline.words))));
}

/** Errors between the passing tests of a green run are most often printed on purpose. Others are an earlier step's. */
function areStaged(kinds: readonly Kind[], lines: readonly Line[]): boolean {
  const first = lines.findIndex(({ tone }) => tone === 'pass');
  const last = lines.findLastIndex(({ tone }) => tone === 'pass');
  return kinds.every((kind) => kind.some(({ headline }) => headline.index > first && headline.index < last));
}

function greenWishes(kinds: readonly Kind[], { verdict, remarks }: Closing): Wish[] {
  const rarest = kinds.toSorted((a, b) => a.length - b.length).slice(0, GREEN_ERRORS);
  const isolated = kinds.length <= RARE ? firsts(rarest.filter(({ length }) => length === 1)) : [];
  return [
    wish(Infinity, verdict, headlines(firsts(rarest))),
    wish(QUIET.useful, remarks, causes(isolated), shared(isolated, 'evidence')),
  ];
}

function failureWishes(
  kinds: readonly Kind[],
  others: readonly Incident[],
  { verdict, remarks }: Closing,
  within: number,
): Wish[] {
  const echoes = echoesAmong(kinds.flatMap((kind) => kind.slice(0, CROWD)));
  const groups = [firsts(kinds), others];
  const [distinct, repeats] = groups.map((all) => all.filter((one) => !echoes.has(one)));
  const echoed = groups.flat().filter((one) => echoes.has(one));
  return [
    wish(Infinity, verdict.slice(0, 1), headlines(distinct), causes(distinct), verdict),
    wish(within, headlines(repeats), causes(repeats), shared([...distinct, ...repeats], 'evidence')),
    wish(within, remarks, headlines(echoed)),
  ];
}

export function wishesFor(lines: readonly Line[], characters: number): Wish[] {
  const { failures, suspects } = findIncidents(lines);
  const kinds = kindsOf(failures);
  const closing = closingOf(lines);
  if (closing.green && areStaged(kinds, lines)) return greenWishes(kinds, closing);
  const troubled =
    failures.length > 0 ||
    suspects.some(({ headline: { tone } }) => tone === 'doubt') ||
    lines.some(({ tone }) => tone === 'tally');
  const { needed, useful, spare } = troubled ? allowanceFor(characters) : QUIET;
  const distinct = firsts(kinds);
  const repeats = repeatsOf(kinds);
  const hints = hintsOf(suspects);
  const likely = hints.slice(0, FIRST_HINTS);
  return [
    ...failureWishes(kinds, repeats, closing, needed),
    wish(useful, headlines(likely), shared(distinct, 'detail', FIRST_DETAIL), mentionsOf(distinct, lines)),
    wish(useful, shared(likely, 'evidence'), shared(repeats, 'detail', FIRST_DETAIL)),
    wish(useful, shared(distinct, 'detail', MOST_DETAIL), shared(likely, 'detail', FIRST_DETAIL)),
    wish(spare, headlines(hints), shared(hints, 'evidence'), shared(distinct, 'libraryFrames')),
    wish(spare, troubled && failures.length === 0 ? sampleOf(lines) : []),
  ];
}
