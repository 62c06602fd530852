// Finds the failures of a log and the block of lines that tells of each, and sorts a block's lines by their use.
import { LIST, type Line, RARE } from './survey.ts';
import { isEvidence, isFailure, isLibrary } from './tone.ts';

export interface Incident {
  readonly headline: Line;
  /** The line that says what went wrong, under a headline that says only where. */
  readonly cause?: Line;
  /** Values, differences and the project's own frames, most wanted first. */
  readonly evidence: readonly Line[];
  readonly detail: readonly Line[];
  /** A library's frames, and lines that could be anywhere. */
  readonly trivia: readonly Line[];
}

/** How many routine lines in a row a block can span: another thread may write in the middle of it. */
const INTERRUPTION = 2;
const LEAD_IN = 8;
const OPENING = 3;
const FRAMES_AT_EACH_END = 2;
const MOST_EVIDENCE = 24;

/** The next line in a direction, unless the sieve dropped it. */
function neighbour(lines: readonly Line[], line: Line, step: number): Line | undefined {
  const next = lines[line.index + step];
  return next?.number === line.number + step ? next : undefined;
}

function follow(lines: readonly Line[], headline: Line): Line[] {
  const block: Line[] = [];
  let wantsCause = headline.tone === 'title';
  let strays = 0;
  for (let line = neighbour(lines, headline, 1); line; line = neighbour(lines, line, 1)) {
    if (line.tone === 'blank') continue;
    const nested = line.indent > headline.indent;
    if (line.tone === 'pass' || line.tone === 'title' || (line.tone === 'error' && !wantsCause)) break;
    if (line.tone === headline.tone && line.silhouette === headline.silhouette) break;
    if (line.tone === 'warning' && !nested && (line.routine || !isFailure(headline.tone))) break;
    if (line.tone === 'error') wantsCause = false;
    const belongs = nested || !line.routine || line.tone !== 'plain';
    if (!belongs && ++strays > INTERRUPTION) break;
    if (!belongs) continue;
    strays = 0;
    block.push(line);
  }
  return block;
}

/** The unusual lines just ahead of a headline, nearest first: many tools print the reason before the verdict. */
function leadIn(lines: readonly Line[], headline: Line): Line[] {
  const block: Line[] = [];
  let strays = 0;
  for (let line = neighbour(lines, headline, -1); line && block.length < LEAD_IN; line = neighbour(lines, line, -1)) {
    if (isFailure(line.tone) || (line.tone === 'blank' && block.length > 0)) break;
    if (!line.routine && line.tone !== 'pass' && line.tone !== 'blank') block.push(line);
    else if (++strays > INTERRUPTION) break;
  }
  return block;
}

function hasWords({ words }: Line): boolean {
  return /[\p{L}\d]/u.test(words);
}

function isLibraryFrame(line: Line): boolean {
  return line.tone === 'frame' && isLibrary(line.words);
}

/** The innermost frame is first in some languages and last in others. */
function outerFrames(block: readonly Line[]): Line[] {
  const frames = block.filter(({ tone }) => tone === 'frame');
  const ends = Array.from({ length: FRAMES_AT_EACH_END }, (_, depth) => [frames[depth], frames.at(-1 - depth)]);
  return ends.flat().filter((frame) => frame !== undefined);
}

function incidentAt(lines: readonly Line[], headline: Line, block: readonly Line[]): Incident {
  const useful = (line: Line): boolean => hasWords(line) && !isLibraryFrame(line);
  const own = block.filter(useful);
  const before = leadIn(lines, headline).filter(useful);
  const cause = own.find(({ tone }) => tone === 'error');
  const told = own.filter((line) => line.tone !== 'frame' && line !== cause && !line.routine);
  const prose = told.filter(({ tone }) => tone !== 'source');
  const [frame, ...frames] = outerFrames(own);
  const values = told.filter(({ words }) => isEvidence(words));
  const evidence = new Set([
    headline.heading?.tone === 'pass' ? undefined : headline.heading,
    ...values.slice(0, 2),
    frame,
    ...prose.slice(0, OPENING),
    ...prose.filter(({ index }) => cause && index > cause.index).slice(0, OPENING),
    ...before.slice(0, OPENING),
    ...frames,
    ...values.slice(2, MOST_EVIDENCE),
  ]);
  const previous = neighbour(lines, headline, -1);
  const rest = [
    ...(previous && useful(previous) && previous.tone !== 'pass' ? [previous] : []),
    ...own,
    ...before,
  ].filter((line) => !evidence.has(line));
  const isStale = (line: Line): boolean =>
    line.routine && line.index > headline.index + LEAD_IN && line.tone !== 'frame';
  return {
    headline,
    cause,
    evidence: [...evidence].filter((line) => line !== undefined),
    detail: rest.filter((line) => !isStale(line)),
    trivia: block.filter(isLibraryFrame).slice(0, FRAMES_AT_EACH_END),
  };
}

function gather(lines: readonly Line[], opens: (line: Line) => boolean, taken: Set<Line>): Incident[] {
  const incidents: Incident[] = [];
  for (const line of lines) {
    if (taken.has(line) || !opens(line)) continue;
    const block = follow(lines, line);
    for (const member of [line, ...block]) taken.add(member);
    incidents.push(incidentAt(lines, line, block));
  }
  return incidents;
}

/** A line that may tell of a failure in words that we do not know. */
function isSuspect(line: Line): boolean {
  if (line.tone === 'warning' || line.tone === 'tally') return true;
  if (line.tone === 'blank' || line.tone === 'pass' || line.peers >= LIST) return false;
  return line.tone === 'doubt' || (line.occurrences <= RARE && hasWords(line) && !isLibraryFrame(line));
}

export function findIncidents(lines: readonly Line[]): { failures: Incident[]; suspects: Incident[] } {
  const taken = new Set<Line>();
  const failures = gather(lines, ({ tone }) => isFailure(tone), taken);
  return { failures, suspects: gather(lines, isSuspect, taken) };
}
