// Finds each failure or warning of a log with the block of lines that describes it, and sorts those by usefulness.
import { type Line, neighbour, RARE } from './annotate.ts';
import { isFailure } from './line-kind.ts';
import { isDiagnostic, isEvent } from './signs.ts';
import { hasPlace, hasWords, isEvidence, isFileName, isPointer } from './wording.ts';

export interface Incident {
  readonly headline: Line;
  /** The headline, and the lines that complete it with the rest of a test's name or the place of a problem. */
  readonly naming: readonly Line[];
  /** The line that says what went wrong, under a headline that says only where. */
  readonly cause: Line | undefined;
  /** What follows the headline, less frames and quoted source. */
  readonly description: readonly Line[];
  /** Values, differences and the project's own frames, most wanted first. */
  readonly evidence: readonly Line[];
  /** All that a compiler or a linter prints under its message: the source, its labels, and notes. */
  readonly quotation: readonly Line[];
  readonly detail: readonly Line[];
  readonly libraryFrames: readonly Line[];
}

/** How many routine lines a block can span: another thread may write in the middle of it. */
const MAX_INTERRUPTION = 2;
const LEAD_IN = 12;
/** How many lines at the start of a description count as the failure's message, whatever they say. */
const MESSAGE_LINES = 3;
const FRAMES_AT_EACH_END = 2;
const MAX_VALUES = 24;
const MAX_QUOTED = 40;
const MAX_NAME_LINES = 5;

function opensAnother(line: Line, headline: Line, hasCause: boolean): boolean {
  if (line.kind === 'pass' || line.kind === 'title') return true;
  // A message of several lines may have a mark of error on each.
  if (line.kind === 'error') return hasCause && !/^E {2}/.test(line.words);
  if (line.kind === headline.kind && line.layout === headline.layout) return true;
  if (line.kind !== 'warning') return false;
  // A warning that gives a place of its own is the next item of a list.
  if (
    /^\d+:\d+ /.test(line.words) ||
    (line.indent === headline.indent && hasPlace(headline.words) && hasPlace(line.words))
  )
    return true;
  return line.indent <= headline.indent && (line.routine || !isFailure(headline.kind));
}

/** The lines under a headline, up to where routine lines resume. */
function blockUnder(lines: readonly Line[], headline: Line): Line[] {
  const block: Line[] = [];
  let hasCause = headline.kind !== 'title';
  let routineLines = 0;
  for (let line = neighbour(lines, headline, 1); line; line = neighbour(lines, line, 1)) {
    if (line.kind === 'blank') continue;
    if (opensAnother(line, headline, hasCause || routineLines > 1)) break;
    hasCause ||= line.kind === 'error';
    const attached = line.indent > headline.indent || line.kind === 'frame' || line.kind === 'source';
    if (!line.routine || line.kind === 'error') routineLines = 0;
    else if (!attached && ++routineLines > MAX_INTERRUPTION) break;
    if (attached || routineLines === 0) block.push(line);
  }
  return block;
}

/** The unusual lines just ahead of a headline, nearest first: many tools print the reason before they say that a test failed. */
function leadIn(lines: readonly Line[], headline: Line, taken: ReadonlySet<Line>): Line[] {
  const block: Line[] = [];
  let routineLines = 0;
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (isFailure(line.kind) || headline.index - line.index > LEAD_IN) break;
    if (line.kind === 'blank') continue;
    const usual = line.routine || line.kind === 'pass' || (taken.has(line) && line.occurrences > RARE);
    if (!usual) block.push(line);
    else if (++routineLines > MAX_INTERRUPTION) break;
  }
  return block;
}

/** The lines above a headline in its own paragraph, which often say what the tool was doing. */
function preamble(lines: readonly Line[], headline: Line, taken: ReadonlySet<Line>): Line[] {
  const block: Line[] = [];
  for (let line = neighbour(lines, headline, -1); line; line = neighbour(lines, line, -1)) {
    if (line.kind === 'blank') return block;
    if (taken.has(line) || line.kind === 'pass' || line.kind === 'warning') break;
    if (block.push(line) > MESSAGE_LINES) break;
  }
  const [nearest, further] = block;
  // In a list of test names, the line above belongs to another test.
  return !nearest || (nearest.listed && further?.layout === nearest.layout && headline.kind === 'title')
    ? []
    : [nearest];
}

/** The innermost frame is first in some languages and last in others. */
function outerFrames(block: readonly Line[]): Line[] {
  const frames = block.filter(({ kind }) => kind === 'frame');
  const ends = Array.from({ length: FRAMES_AT_EACH_END }, (_, depth) => [frames[depth], frames.at(-1 - depth)]);
  return ends.flat().filter((frame) => frame !== undefined);
}

/** A value may stand on the line under its label. */
function valuesIn(block: readonly Line[]): Line[] {
  const labels = (line: Line | undefined): boolean =>
    !!line && /(?::|was|\|-)$/.test(line.words) && isEvidence(line.words);
  return block.filter((line, at) => line.kind !== 'frame' && (isEvidence(line.words) || labels(block[at - 1])));
}

function isOwn({ words, inLibrary }: Line): boolean {
  return !inLibrary && hasWords(words);
}

/** A test's suite may stand above its name, or its name may go on below, in ever deeper lines that end in a colon. */
function restOfName(title: Line, block: readonly Line[]): readonly Line[] {
  const end = block.slice(0, MAX_NAME_LINES).findIndex(({ words }) => words.endsWith(':'));
  const rest = block.slice(0, end + 1);
  const descends = rest.every((line, at) => line.kind !== 'error' && line.indent > (rest[at - 1] ?? title).indent);
  if (rest.length > 0 && descends && /^\d+\) /.test(title.words)) return rest;
  const { heading } = title;
  return heading && heading.indent < title.indent && heading.kind === 'plain' && /^\p{L}.*[^:]$/u.test(heading.words)
    ? [heading]
    : [];
}

/** A message's file is named in the message, under it, at the start of its paragraph, or in a heading. */
function placeOf({ words, heading }: Line, [below]: readonly Line[], context: readonly Line[]): Line[] {
  if (hasPlace(words)) return [];
  if (below && (below.kind === 'frame' || isPointer(below.words))) return [below];
  const above = context.findLast((line) => hasPlace(line.words));
  if (above) return [above];
  return heading && isFileName(heading.words) ? [heading] : [];
}

function incidentAt(headline: Line, block: readonly Line[], lead: readonly Line[], context: readonly Line[]): Incident {
  const own = block.filter(isOwn);
  const before = lead.filter(isOwn);
  const cause = own.find(({ kind }) => kind === 'error');
  const description = own.filter(({ kind }) => kind !== 'frame' && kind !== 'source');
  const message = description.filter((line) => line !== cause && !line.routine);
  const [frame, ...frames] = outerFrames(own);
  const values = valuesIn(own);
  const { heading } = headline;
  const wanted = [
    frame,
    heading?.kind === 'pass' ? undefined : heading,
    ...values.slice(0, 2),
    ...message.slice(0, MESSAGE_LINES),
    ...message.filter(({ index }) => cause && index > cause.index).slice(0, MESSAGE_LINES),
    ...before.slice(0, MESSAGE_LINES),
    ...frames,
    ...values.slice(2, MAX_VALUES),
    ...context.filter(isOwn),
  ];
  const evidence = new Set(wanted.filter((line) => line !== undefined));
  const nearby = own.filter(
    ({ routine, kind, index }) => !routine || kind === 'frame' || index <= headline.index + LEAD_IN,
  );
  const isMessage =
    headline.kind !== 'title' &&
    (isDiagnostic(headline.words) || hasPlace(headline.words) || isPointer(block[0]?.words ?? '')) &&
    !isEvent(headline.text);
  return {
    headline,
    naming: [
      headline,
      ...(headline.kind === 'title' ? restOfName(headline, block) : placeOf(headline, block, context)),
    ],
    cause,
    description,
    evidence: [...evidence],
    quotation: isMessage ? block.slice(0, MAX_QUOTED).filter(({ inLibrary }) => !inLibrary) : [],
    detail: [...new Set([...message, ...before, ...nearby])].filter((line) => !evidence.has(line)),
    libraryFrames: block.filter(({ inLibrary, kind }) => inLibrary && kind === 'frame').slice(0, FRAMES_AT_EACH_END),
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

/** A line that may report a failure in words that we do not know. */
function isSuspect(line: Line): boolean {
  if (line.kind === 'warning' || line.kind === 'total') return true;
  if (line.kind === 'pass' || line.listed) return false;
  return line.kind === 'suspect' || (line.occurrences <= RARE && isOwn(line));
}

export function inOrder(incidents: readonly Incident[]): Incident[] {
  return incidents.toSorted((a, b) => a.headline.index - b.headline.index);
}

/** `reported` are the lines of the failures and their blocks. */
export function findIncidents(lines: readonly Line[]): {
  failures: Incident[];
  suspects: Incident[];
  reported: Set<Line>;
} {
  const reported = new Set<Line>();
  const failures = gather(lines, ({ kind }) => isFailure(kind), reported);
  return { failures, suspects: gather(lines, isSuspect, new Set(reported)), reported };
}
