// Finds the failures of a log and the block of lines that tells of each, and sorts a block's lines by their use.
import { type Line, neighbour, RARE } from './survey.ts';
import { isFailure } from './tone.ts';
import { hasWords, isEvidence } from './wording.ts';

export interface Incident {
  readonly headline: Line;
  /** The line that says what went wrong, under a headline that says only where. */
  readonly cause: Line | undefined;
  /** What follows the headline, less frames and quoted source. */
  readonly account: readonly Line[];
  /** Values, differences and the project's own frames, most wanted first. */
  readonly evidence: readonly Line[];
  readonly detail: readonly Line[];
  readonly libraryFrames: readonly Line[];
}

/** How many routine lines a block can span: another thread may write in the middle of it. */
const INTERRUPTION = 2;
const LEAD_IN = 12;
/** How many lines at the start of an account are taken for its message, whatever they say. */
const OPENING = 3;
const FRAMES_AT_EACH_END = 2;
const MOST_VALUES = 24;

function opensAnother(line: Line, headline: Line, hasCause: boolean): boolean {
  if (line.tone === 'pass' || line.tone === 'title') return true;
  // A message of several lines may have a mark of error on each.
  if (line.tone === 'error') return hasCause && !/^E {2}/.test(line.words);
  if (line.tone === headline.tone && line.silhouette === headline.silhouette) return true;
  return line.tone === 'warning' && line.indent <= headline.indent && (line.routine || !isFailure(headline.tone));
}

/** The lines under a headline, up to where the log goes back to its routine. */
function blockUnder(lines: readonly Line[], headline: Line): Line[] {
  const block: Line[] = [];
  let hasCause = headline.tone !== 'title';
  let strays = 0;
  for (let line = neighbour(lines, headline, 1); line; line = neighbour(lines, line, 1)) {
    if (line.tone === 'blank') continue;
    if (opensAnother(line, headline, hasCause || strays > 1)) break;
    hasCause ||= line.tone === 'error';
    const attached = line.indent > headline.indent || line.tone === 'frame' || line.tone === 'source';
    if (!line.routine || line.tone === 'error') strays = 0;
    else if (!attached && ++strays > INTERRUPTION) break;
    if (attached || strays === 0) block.push(line);
  }
  return block;
}

/** The unusual lines just ahead of a headline, nearest first: many tools print the reason before the verdict. */
function leadIn(lines: readonly Line[], headline: Line, taken: ReadonlySet<Line>): Line[] {
  const block: Line[] = [];
  let strays = 0;
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (isFailure(line.tone) || headline.index - line.index > LEAD_IN) break;
    if (line.tone === 'blank') continue;
    const usual = line.routine || line.tone === 'pass' || (taken.has(line) && line.occurrences > RARE);
    if (!usual) block.push(line);
    else if (++strays > INTERRUPTION) break;
  }
  return block;
}

/** What the tool said that it was doing, in the paragraph that a headline is part of. */
function preamble(lines: readonly Line[], headline: Line, taken: ReadonlySet<Line>): Line[] {
  const block: Line[] = [];
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (line.tone === 'blank') return block;
    if (taken.has(line) || line.tone === 'pass' || line.tone === 'warning') break;
    if (block.push(line) > OPENING) break;
  }
  const [nearest, further] = block;
  // In a list of names, the one above is another test's.
  return !nearest || (nearest.listed && further?.silhouette === nearest.silhouette && headline.tone === 'title')
    ? []
    : [nearest];
}

/** The innermost frame is first in some languages and last in others. */
function outerFrames(block: readonly Line[]): Line[] {
  const frames = block.filter(({ tone }) => tone === 'frame');
  const ends = Array.from({ length: FRAMES_AT_EACH_END }, (_, depth) => [frames[depth], frames.at(-1 - depth)]);
  return ends.flat().filter((frame) => frame !== undefined);
}

/** A value may stand on the line under its label. */
function valuesIn(block: readonly Line[]): Line[] {
  const labels = (line: Line | undefined): boolean =>
    !!line && /(?::|was|\|-)$/.test(line.words) && isEvidence(line.words);
  return block.filter((line, at) => line.tone !== 'frame' && (isEvidence(line.words) || labels(block[at - 1])));
}

function isOwn({ words, foreign }: Line): boolean {
  return !foreign && hasWords(words);
}

function incidentAt(headline: Line, block: readonly Line[], lead: readonly Line[], doing: readonly Line[]): Incident {
  const own = block.filter(isOwn);
  const before = lead.filter(isOwn);
  const cause = own.find(({ tone }) => tone === 'error');
  const account = own.filter(({ tone }) => tone !== 'frame' && tone !== 'source');
  const message = account.filter((line) => line !== cause && !line.routine);
  const [frame, ...frames] = outerFrames(own);
  const values = valuesIn(own);
  const { heading } = headline;
  const wanted = [
    frame,
    heading?.tone === 'pass' ? undefined : heading,
    ...values.slice(0, 2),
    ...message.slice(0, OPENING),
    ...message.filter(({ index }) => cause && index > cause.index).slice(0, OPENING),
    ...before.slice(0, OPENING),
    ...frames,
    ...values.slice(2, MOST_VALUES),
    ...doing.filter(isOwn),
  ];
  const evidence = new Set(wanted.filter((line) => line !== undefined));
  const nearby = own.filter(
    ({ routine, tone, index }) => !routine || tone === 'frame' || index <= headline.index + LEAD_IN,
  );
  return {
    headline,
    cause,
    account,
    evidence: [...evidence],
    detail: [...new Set([...message, ...before, ...nearby])].filter((line) => !evidence.has(line)),
    libraryFrames: block.filter(({ foreign, tone }) => foreign && tone === 'frame').slice(0, FRAMES_AT_EACH_END),
  };
}

function gather(lines: readonly Line[], opens: (line: Line) => boolean, taken: Set<Line>): Incident[] {
  const incidents: Incident[] = [];
  for (const line of lines) {
    if (taken.has(line) || !opens(line)) continue;
    const block = blockUnder(lines, line);
    incidents.push(incidentAt(line, block, leadIn(lines, line, taken), preamble(lines, line, taken)));
    for (const member of [line, ...block]) taken.add(member);
  }
  return incidents;
}

/** A line that may tell of a failure in words that we do not know. */
function isSuspect(line: Line): boolean {
  if (line.tone === 'warning' || line.tone === 'tally') return true;
  if (line.tone === 'pass' || line.listed) return false;
  return line.tone === 'doubt' || (line.occurrences <= RARE && isOwn(line));
}

export function findIncidents(lines: readonly Line[]): { failures: Incident[]; suspects: Incident[] } {
  const taken = new Set<Line>();
  const failures = gather(lines, ({ tone }) => isFailure(tone), taken);
  return { failures, suspects: gather(lines, isSuspect, taken) };
}
