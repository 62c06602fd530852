// Annotates each line by comparing it with the rest of its log: whether it is routine or rare, and what its heading is.

import { LONGEST_LINE } from './clip.ts';
import { countBy } from './groups.ts';
import { hashesOf, mixHash } from './hashes.ts';
import { isFailure, LINE_KINDS, type LineKind, lineKindOf } from './line-kind.ts';
import { bodyOf } from './prefix.ts';
import type { LogLine } from './sampler.ts';
import { hasWords, isFileName, isLibrary, isMention, isPointer, isRule } from './wording.ts';

export interface Line extends LogLine {
  /** Its place among the lines held. */
  readonly index: number;
  /** The text less its prefix and indentation. */
  readonly words: string;
  readonly indent: number;
  readonly template: number;
  readonly layout: number;
  kind: LineKind;
  /** How many lines have its template. */
  occurrences: number;
  /** Whether it is one of many lines that are alike but for their words, as the names of tests are. */
  listed: boolean;
  /** Whether lines like it mostly turn up where nothing failed. */
  routine: boolean;
  /** Whether it is a frame of a library or the runtime. */
  inLibrary: boolean;
  /** The line that it stands under, such as its suite or its file. */
  heading: Line | undefined;
}

/** A template is rare up to this many occurrences. */
export const RARE = 3;
/** Lines of one layout are a list when they have this many templates, and they repeat no more than this on average. */
const LIST = { templates: 12, repeats: 8 };
/** How far from a failure a line is taken to be part of it, for the statistics. */
const NEAR = { before: 2, after: 12 };
/** A name between two rows of dashes is the heading of this many lines below it. */
const BANNER_LINES = 12;

function read({ number, text, cut, resumed }: LogLine, index: number): Line {
  const body = bodyOf(text.slice(0, LONGEST_LINE));
  const words = body.trim();
  const kind = lineKindOf(words);
  const { template, layout } = hashesOf(body);
  return {
    number,
    text,
    cut,
    resumed,
    index,
    words,
    indent: body.slice(0, body.length - body.trimStart().length).replaceAll('\t', '        ').length,
    // Kinds can differ by a number alone, such as a status of 500.
    template: mixHash(template, LINE_KINDS.indexOf(kind)),
    layout,
    kind,
    occurrences: 0,
    listed: false,
    routine: false,
    inLibrary: kind === 'frame' && isLibrary(words),
    heading: undefined,
  };
}

/** The next line in a direction, unless the sampler dropped it. */
export function neighbour(lines: readonly Line[], line: Line, step: number): Line | undefined {
  const next = lines[line.index + step];
  return next?.number === line.number + step ? next : undefined;
}

/** A failure's block ends at the next test that passes, if not before. */
function awayFromFailures(lines: readonly Line[]): Line[] {
  const near = new Uint8Array(lines.length);
  let last = -Infinity;
  for (const { kind, index } of lines) {
    if (isFailure(kind)) near.fill(1, Math.max(0, index - NEAR.before), index);
    if (isFailure(kind) || (kind === 'frame' && index - last <= NEAR.after)) last = index;
    if (kind === 'pass') last = -Infinity;
    if (index - last <= NEAR.after) near[index] = 1;
  }
  return lines.filter(({ index }) => !near[index]);
}

function markRoutine(lines: readonly Line[]): void {
  const templates = countBy(lines, ({ template }) => template);
  const quiet = awayFromFailures(lines);
  const quietTemplates = countBy(quiet, ({ template }) => template);
  const sizes = countBy(quiet, ({ layout }) => layout);
  const varieties = countBy(new Map(quiet.map((line) => [line.template, line])).values(), ({ layout }) => layout);
  for (const line of lines) {
    const variety = varieties.get(line.layout) ?? 0;
    const often = quietTemplates.get(line.template) ?? 0;
    line.occurrences = templates.get(line.template) ?? 0;
    line.listed = variety >= LIST.templates && (sizes.get(line.layout) ?? 0) <= variety * LIST.repeats;
    line.routine = line.listed || (often > RARE && often * 2 > line.occurrences);
    if (line.listed && isMention(line.words)) line.kind = 'plain';
  }
}

/** Some traces give a frame two lines: the function over its place, or the place over its source. */
function markLibraryFrames(lines: readonly Line[]): void {
  for (const frame of lines.filter(({ inLibrary }) => inLibrary)) {
    const [above, below] = [neighbour(lines, frame, -1), neighbour(lines, frame, 1)];
    if (below && below.indent > frame.indent && !isFailure(below.kind)) below.inLibrary ||= below.kind !== 'frame';
    else if (above && above.indent < frame.indent && /^[\d:\s]*\S+$|\)$/.test(above.words)) {
      above.inLibrary ||= above.kind === 'plain' && lines[frame.index + 1]?.indent <= above.indent + 1;
    }
  }
}

function markHeadings(lines: readonly Line[]): void {
  let open: Line[] = [];
  let file: Line | undefined;
  let banner: Line | undefined;
  for (const line of lines) {
    const above = neighbour(lines, line, -1);
    if (!above) [open, file] = [[], undefined];
    if (!hasWords(line.words)) continue;
    while ((open.at(-1)?.indent ?? -1) >= line.indent) open.pop();
    if (banner && line.number - banner.number > BANNER_LINES) banner = undefined;
    // A message that opens with its line number needs the name of its file.
    line.heading = (/^(?:line )?\d+[: ]/i.test(line.words) ? file : undefined) ?? open.at(-1) ?? banner;
    open.push(line);
    if (isFileName(line.words)) file = line;
    if (above && isRule(above.words) && isRule(lines[line.index + 1]?.words ?? '')) banner = line;
  }
}

/** A line over an arrow to a place is a complaint, whatever its words. */
function markComplaints(lines: readonly Line[]): void {
  for (const line of lines) {
    const isUnmarked = (line.kind === 'plain' && !/^(?:note|help)\b/.test(line.words)) || line.kind === 'suspect';
    if (isUnmarked && isPointer(neighbour(lines, line, 1)?.words ?? '')) line.kind = 'warning';
  }
}

export function annotate(held: readonly LogLine[]): Line[] {
  const lines = held.map(read);
  markComplaints(lines);
  markRoutine(lines);
  markLibraryFrames(lines);
  markHeadings(lines);
  return lines;
}
