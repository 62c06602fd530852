// Ranks the lines of a text that is no log and does not fit: its structure first, and then its start.
import type { Line } from './annotate.ts';
import { type Plan, priority, unbroken } from './choose.ts';
import { groupBy } from './groups.ts';
import { isFailure } from './line-kind.ts';
import { countedAs } from './markers.ts';
import { findOutliers } from './outliers.ts';
import { summaryOf } from './summary.ts';
import { findTables } from './tables.ts';
import { hasWords, isFileName } from './wording.ts';

/** The shares of the byte limit up to which each part may fill the output. The text's start takes the rest. */
const SHARE = { end: 0.5, files: 0.9, unusual: 0.6, headings: 0.7 };
/** The end is kept in case another command printed it. */
const END_LINES = 12;
/** A text repeats itself if its templates have this many lines each on average. */
const REPEATS = 10;
const MAX_FAILURES = 10;
const MAX_RECORD_LINES = 20;
const MAX_HEADER_LINES = 8;

/** The lines that open each file's part of a diff. */
function diffHeaders(lines: readonly Line[]): Line[][] {
  const isGit = lines.some(({ text }) => text.startsWith('diff -'));
  const opensFile = ({ text, index }: Line): boolean =>
    isGit ? text.startsWith('diff -') : text.startsWith('--- ') && !!lines[index + 1]?.text.startsWith('+++ ');
  return lines.filter(opensFile).map(({ index }) => {
    const header = lines.slice(index, index + MAX_HEADER_LINES);
    const end = header.findIndex((line, at) => at > 0 && (line.text.startsWith('@@') || opensFile(line)));
    return end < 0 ? header : header.slice(0, end);
  });
}

/** The first hit in each file of a search, or the file's name where that stands above its hits. */
function searchedFiles(lines: readonly Line[]): Line[] {
  const fileOf = ({ text }: Line): string => /^[^\s:./]*[./][^\s:]*(?=:.)/.exec(text)?.[0] ?? '';
  const hits = lines.filter(fileOf);
  if (hits.length * 2 > lines.length) return groupBy(hits, fileOf).map(([first]) => first);
  return lines.filter(({ text, index }) => isFileName(text) && /^\d+[:-]/.test(lines[index + 1]?.text ?? ''));
}

/** Commits with their subjects, the folders of a listing, the top keys of JSON or YAML, and a document's headings. */
function headingsOf(lines: readonly Line[]): Line[][] {
  const jsonIndent = lines[0]?.words === '{' ? lines[1]?.indent : undefined;
  return lines.flatMap((line) => {
    const { text, words, index, indent } = line;
    if (/^commit [\da-f]{7}/.test(text)) {
      const subject = lines.slice(index, index + MAX_HEADER_LINES).find((below) => below.indent > 0);
      return [subject ? [line, subject] : [line]];
    }
    const isTopKey = indent === jsonIndent && words.startsWith('"');
    return isTopKey || /^(?:[\w./].*:|#{1,3} \S.*|==> .* <==)$/.test(text) ? [[line]] : [];
  });
}

/** The JSON object that a line opens, if it is small. */
function objectAt(lines: readonly Line[], opening: Line): readonly Line[] | undefined {
  const following = lines.slice(opening.index, opening.index + MAX_RECORD_LINES);
  const end = following.findIndex(({ indent, words }) => indent <= opening.indent && words.startsWith('}'));
  return end < 0 ? undefined : following.slice(0, end + 1);
}

/** The JSON object around a line if it is small, or else the line alone. */
function recordAround(lines: readonly Line[], line: Line): readonly Line[] {
  const above = lines.slice(Math.max(0, line.index - MAX_RECORD_LINES), line.index);
  const opening = above.findLast(({ indent }) => indent < line.indent);
  return (opening?.words.endsWith('{') && objectAt(lines, opening)) || [line];
}

/** The last lines, last first, from the start of a record if there is one among them. */
function lastLines(lines: readonly Line[]): Line[] {
  const end = lines.slice(-END_LINES);
  const record = end.findIndex(({ words }) => words === '{');
  return end.slice(Math.max(record, 0)).reverse();
}

/**
 * In records or rows that mostly repeat, those with a line that few others are like, the rarest first. In any other
 * text, a few lines of failure, in case it is a log after all.
 */
function unusualOf(lines: readonly Line[]): (readonly Line[])[] {
  const templates = new Set(lines.map(({ template }) => template));
  const failures = lines.filter(({ kind }) => isFailure(kind));
  if (templates.size * REPEATS > lines.length) return failures.slice(0, MAX_FAILURES).map((line) => [line]);
  const commonest = lines.reduce((most, { occurrences }) => Math.max(most, occurrences), 0);
  const unusual = lines.filter(({ occurrences, kind }) => occurrences * REPEATS <= commonest || isFailure(kind));
  return unusual.sort((a, b) => a.occurrences - b.occurrences).map((line) => recordAround(lines, line));
}

/** The lines from the first on, up to any that the sampler dropped. A small JSON object is kept in one piece. */
function firstLines(lines: readonly Line[]): (readonly Line[])[] {
  const start = lines.filter(({ number, index }) => number === index + 1);
  return start.map((line) => (line.words === '{' ? objectAt(lines, line) : undefined) ?? [line]);
}

/** The lines that open the objects of the outermost lists of JSON. */
function recordsOf(lines: readonly Line[]): Line[] {
  const objects = lines.filter(({ words, indent }) => words === '{' && indent > 0);
  return /^[[{]$/.test(lines[0]?.text ?? '') ? objects.filter(({ indent }) => indent === objects[0].indent) : [];
}

export function planContent(lines: readonly Line[], maxBytes: number): Plan {
  const headers = diffHeaders(lines);
  const files = headers.length > 0 ? headers.map(([first]) => first) : searchedFiles(lines);
  const tables = files.length > 0 ? [] : findTables(lines);
  const rows = tables.flatMap(({ unusual }) => unusual);
  const { start, verdict } = summaryOf(lines);
  const records = recordsOf(lines);
  const outliers = files.length > 0 ? [] : findOutliers(lines);
  // Without files or records to count, the lines that are like many others are rows.
  const alike =
    files.length + records.length > 0 ? [] : lines.filter(({ routine, words }) => routine && hasWords(words));
  return {
    priorities: [
      priority(Infinity, verdict, start),
      unbroken(maxBytes * SHARE.end, lastLines(lines)),
      priority(Infinity, ...tables.map(({ frame }) => frame)),
      unbroken(maxBytes * SHARE.files, files, rows),
      priority(maxBytes * SHARE.unusual, files.length > 0 ? [] : unusualOf(lines)),
      priority(
        maxBytes * SHARE.unusual,
        outliers.map((line) => recordAround(lines, line)),
      ),
      unbroken(maxBytes * SHARE.headings, headingsOf(lines), headers),
      unbroken(Infinity, firstLines(lines)),
    ],
    counted: [
      ...countedAs('row', alike),
      ...countedAs('unusual line', rows),
      ...countedAs('file', files),
      ...countedAs('record', records),
    ],
  };
}
