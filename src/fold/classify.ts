// Tells the log of a run from text that someone asked to see, such as source code, a diff, data or a listing.

import { countBy } from './groups.ts';
import { hashesOf } from './hashes.ts';
import { isFailure, lineKindOf } from './line-kind.ts';
import { bodyOf } from './prefix.ts';
import type { LogLine } from './sampler.ts';
import { hasGutter, isClosingCount, READ_OF_A_LINE, type Sign, signOf } from './signs.ts';
import { eachVisibleLine } from './terminal.ts';
import { hasWords, isMeasurement } from './wording.ts';

/** A text of up to the sum of these many characters is read whole. A longer one is sampled. */
const SAMPLE = { start: 32_000, end: 16_000, windows: 4, window: 4000 };
/** The most lines of each sign that may stand between two lines of a run, and the most in all. */
const MAX_BETWEEN = { printed: 0, content: 2, setting: 5, all: 12 };
/** How many lines after a problem may be its trace and values, and how many of those may be bare source code or data. */
const AFTER_PROBLEM = { lines: 40, content: 12 };
const MIN_RUN_LINES = 5;
const END_CHARACTERS = 4000;
const CLOSING_LINES = 20;
const PASS_MARK = /[✓✔√]|\bok\b|\bPASS/;
const VERDICT = /pass|fail|error|assertion|\bOK\b/i;
const OPENS_SOURCE = /^(?:#[! ]|\/[/*]|"""|--|(?:import|from|package) )/;
/** How many lines at each end of a text decide whether it is folded on request. */
const LINES_AT_EACH_END = 1000;
/** Up to this many lines that show no sign of a run may be a list of things to fix, in words that we do not know. */
const LONGEST_LIST = 130;

interface Counts {
  run: number;
  other: number;
  /** How many lines follow the last that a run wrote. */
  trailing: number;
}

function sampleOf(text: string): string[] {
  const { start, end, windows, window } = SAMPLE;
  if (text.length <= start + end + windows * window) return [text];
  const step = (text.length - start - end) / windows;
  const starts = Array.from({ length: windows }, (_, i) => start + Math.floor(i * step));
  const later = [...starts.map((at) => text.slice(at, at + window)), text.slice(-end)];
  return [text.slice(0, start), ...later.map((piece) => piece.slice(piece.indexOf('\n') + 1))];
}

function linesOf(text: string): string[] {
  const lines: string[] = [];
  eachVisibleLine(text, (line) => {
    if (hasWords(line) || /^[[\]{}]/.test(line)) lines.push(line.slice(0, READ_OF_A_LINE));
  });
  return lines;
}

function isOfRun(sign: Sign): boolean {
  return sign === 'progress' || sign === 'problem';
}

/**
 * Counts the lines that a run wrote and those that it does not explain, or gives up at a stretch of the latter.
 * `hasBareNames` is for a run that ends with a count of tests, but puts no mark on those that pass.
 */
function countLines(lines: readonly string[], hasBareNames: boolean, mayStartInProblem: boolean): Counts | undefined {
  const counts = { run: 0, other: 0, trailing: 0 };
  let quotable = mayStartInProblem ? { ...AFTER_PROBLEM } : undefined;
  let allowed = { ...MAX_BETWEEN };
  for (const line of lines) {
    const sign = signOf(line);
    const isRun = isOfRun(sign) || (sign === 'name' && hasBareNames);
    counts.run += +isRun;
    counts.trailing = isRun ? 0 : counts.trailing + 1;
    if (isOfRun(sign)) {
      quotable = sign === 'problem' ? { ...AFTER_PROBLEM } : undefined;
      allowed = { ...MAX_BETWEEN };
    } else if (isRun) allowed.all = MAX_BETWEEN.all;
    else if (!quotable || !isQuoted(line, sign, quotable)) {
      counts.other++;
      if (sign === 'content') quotable = undefined;
      if (--allowed.all < 0 || (sign in allowed && --allowed[sign as keyof typeof allowed] < 0)) return undefined;
    }
  }
  return counts;
}

/** Whether a line is part of the problem above it. It takes the line from what that problem may still quote. */
function isQuoted(line: string, sign: Sign, quotable: typeof AFTER_PROBLEM): boolean {
  if (--quotable.lines < 0) return false;
  if (hasGutter(line)) return true;
  return /^[\s>]|^E /.test(bodyOf(line)) && (sign !== 'content' || --quotable.content >= 0) && sign !== 'printed';
}

/**
 * Whether a text is the log of tests, a build, an install, a linter or a service, and nothing else. It is for folding
 * that nobody asked for, so in doubt it says no: one stretch of lines that no run explains is enough.
 */
export function isRunLog(text: string): boolean {
  const end = text.slice(-END_CHARACTERS);
  const hasBareNames = !PASS_MARK.test(end) && linesOf(end).slice(-CLOSING_LINES).some(isClosingCount);
  let [run, other, trailing] = [0, 0, 0];
  for (const [index, piece] of sampleOf(text).entries()) {
    const counts = countLines(linesOf(piece), hasBareNames, index > 0);
    if (!counts) return false;
    [run, other, trailing] = [run + counts.run, other + counts.other, counts.trailing];
  }
  return run >= MIN_RUN_LINES && run * 2 > other && trailing <= MAX_BETWEEN.all;
}

/** The few lines ahead of a run's first line and after its last, which `isRunLog` lets pass. */
export function linesAroundRun<Line extends LogLine>(lines: readonly Line[]): Line[] {
  const written = lines.filter(({ text }) => hasWords(text));
  return [written.slice(0, MAX_BETWEEN.all + 1), written.slice(-MAX_BETWEEN.all - 1).reverse()].flatMap((end) => {
    const first = end.findIndex(({ text }) => isOfRun(signOf(text.slice(0, READ_OF_A_LINE))));
    return end.slice(0, Math.max(first, 0));
  });
}

function distinct(lines: readonly string[], hash: 'template' | 'layout'): number {
  return new Set(lines.map((line) => hashesOf(line)[hash])).size;
}

/** A program's own messages repeat with other numbers and names, and prose does not. */
function areMessages(lines: readonly string[]): boolean {
  const sentences = lines.filter((line) => /\S\s+\S+\s+\S/.test(line));
  return sentences.length > LONGEST_LIST && distinct(sentences, 'template') * 2 < sentences.length;
}

/** Two plain words or more, and no columns or measurement. */
function isSentence(line: string): boolean {
  return (
    /(?:^| )\p{L}+[:,]? (?:.* )?\p{L}+(?:[:,.]? |\.*$)/u.test(line) &&
    !/\S(?: {2}|\t)/.test(line) &&
    !isMeasurement(line)
  );
}

/** Whether rows are about as many as the tests that a verdict counts, and so are their results in an unknown form. */
function areResults(rows: readonly string[], lines: readonly string[]): boolean {
  const verdict = lines.slice(-AFTER_PROBLEM.lines).find((line) => isClosingCount(line) && VERDICT.test(line));
  const tests = Number(/\d+(?= [a-z])/.exec(verdict ?? '')?.[0]);
  return rows.length > tests * 0.9 && rows.length < tests * 2;
}

/**
 * Whether most of a text is rows that a command was run to print, such as measurements or the names of tests.
 * `rows` are its lines that show no sign of a run. Sentences among them are routine if they repeat.
 */
function isAllAnswer(lines: readonly string[], rows: readonly string[], problems: readonly string[]): boolean {
  if (rows.length * 2 <= lines.length || areResults(rows, lines)) return false;
  const sentences = rows.filter(isSentence);
  const routine = areMessages(sentences) ? sentences.length : 0;
  const layouts = countBy(rows, (line) => hashesOf(line).layout);
  // A row may hold a word of failure, as the name of a test does.
  const hasFailed = problems.some(
    (line) =>
      isFailure(lineKindOf(bodyOf(line).trim())) && (layouts.get(hashesOf(line).layout) ?? 0) * 10 < rows.length,
  );
  return !hasFailed && (rows.length - routine) * 2 > lines.length;
}

/** Whether a text that someone asked to have folded is more of a log than anything else. */
export function isMostlyLog(held: readonly LogLine[]): boolean {
  const lines = held
    .filter((_, at) => at < LINES_AT_EACH_END || at >= held.length - LINES_AT_EACH_END)
    .map(({ text }) => text.slice(0, READ_OF_A_LINE))
    .filter(hasWords);
  const hasCount = lines.slice(-AFTER_PROBLEM.lines).some(isClosingCount);
  let [run, quoted, content, quotable] = [0, 0, 0, 0];
  const [rows, problems]: string[][] = [[], []];
  for (const line of lines) {
    const sign = signOf(line);
    if (sign === 'problem') problems.push(line);
    else if (sign !== 'progress' && !hasGutter(line) && bodyOf(line) === line) rows.push(line);
    if (isOfRun(sign)) quotable = sign === 'problem' ? AFTER_PROBLEM.lines : 0;
    if (isOfRun(sign) || (sign === 'name' && hasCount)) run++;
    else if (quotable-- > 0) quoted++;
    else if (/^(?:@@ -\d|commit [\da-f]{40})/.test(line)) return false;
    else if (sign !== 'name' && sign !== 'unknown') content++;
  }
  if (isAllAnswer(lines, rows, problems)) return false;
  const unknown = lines.length - run - quoted - content;
  if (!hasCount && run * 3 < lines.length && OPENS_SOURCE.test(lines[0])) return false;
  // A run may print lines that look like data. They are all alike, and it still ends in a count or a problem.
  const endsAsRun = hasCount || lines.slice(-AFTER_PROBLEM.lines).some((line) => signOf(line) === 'problem');
  if (endsAsRun && lines.length > LONGEST_LIST && distinct(lines, 'layout') * 10 < lines.length) return true;
  if (content > run + quoted && content * 2 > unknown) return false;
  if (run * 10 > lines.length || (hasCount && run > 0)) return true;
  const hasPrefixes = lines.filter((line) => bodyOf(line) !== line).length * 2 > lines.length;
  return areMessages(lines) && (run > 0 || hasPrefixes || held.some(({ text }) => mayReportTrouble(text)));
}

function mayReportTrouble(line: string): boolean {
  return /^(?:title|error|warning|suspect)$/.test(lineKindOf(bodyOf(line.slice(0, READ_OF_A_LINE)).trim()));
}
