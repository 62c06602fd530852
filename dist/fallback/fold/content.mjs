// src/fold/content.ts
import { priority, unbroken } from "./choose.mjs";
import { groupBy } from "./groups.mjs";
import { isFailure } from "./line-kind.mjs";
import { countedAs } from "./markers.mjs";
import { findOutliers } from "./outliers.mjs";
import { summaryOf } from "./summary.mjs";
import { findTables } from "./tables.mjs";
import { hasWords, isFileName } from "./wording.mjs";
var SHARE = { end: 0.5, files: 0.9, unusual: 0.6, headings: 0.7 };
var END_LINES = 12;
var REPEATS = 10;
var MAX_FAILURES = 10;
var MAX_RECORD_LINES = 20;
var MAX_HEADER_LINES = 8;
function diffHeaders(lines) {
  const isGit = lines.some(({ text }) => text.startsWith("diff -"));
  const opensFile = ({ text, index }) => isGit ? text.startsWith("diff -") : text.startsWith("--- ") && !!lines[index + 1]?.text.startsWith("+++ ");
  return lines.filter(opensFile).map(({ index }) => {
    const header = lines.slice(index, index + MAX_HEADER_LINES);
    const end = header.findIndex((line, at) => at > 0 && (line.text.startsWith("@@") || opensFile(line)));
    return end < 0 ? header : header.slice(0, end);
  });
}
function searchedFiles(lines) {
  const fileOf = ({ text }) => /^[^\s:./]*[./][^\s:]*(?=:.)/.exec(text)?.[0] ?? "";
  const hits = lines.filter(fileOf);
  if (hits.length * 2 > lines.length) return groupBy(hits, fileOf).map(([first]) => first);
  return lines.filter(({ text, index }) => isFileName(text) && /^\d+[:-]/.test(lines[index + 1]?.text ?? ""));
}
function headingsOf(lines) {
  const jsonIndent = lines[0]?.words === "{" ? lines[1]?.indent : void 0;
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
function objectAt(lines, opening) {
  const following = lines.slice(opening.index, opening.index + MAX_RECORD_LINES);
  const end = following.findIndex(({ indent, words }) => indent <= opening.indent && words.startsWith("}"));
  return end < 0 ? void 0 : following.slice(0, end + 1);
}
function recordAround(lines, line) {
  const above = lines.slice(Math.max(0, line.index - MAX_RECORD_LINES), line.index);
  const opening = above.findLast(({ indent }) => indent < line.indent);
  return opening?.words.endsWith("{") && objectAt(lines, opening) || [line];
}
function lastLines(lines) {
  const end = lines.slice(-END_LINES);
  const record = end.findIndex(({ words }) => words === "{");
  return end.slice(Math.max(record, 0)).reverse();
}
function unusualOf(lines) {
  const templates = new Set(lines.map(({ template }) => template));
  const failures = lines.filter(({ kind }) => isFailure(kind));
  if (templates.size * REPEATS > lines.length) return failures.slice(0, MAX_FAILURES).map((line) => [line]);
  const commonest = lines.reduce((most, { occurrences }) => Math.max(most, occurrences), 0);
  const unusual = lines.filter(({ occurrences, kind }) => occurrences * REPEATS <= commonest || isFailure(kind));
  return unusual.sort((a, b) => a.occurrences - b.occurrences).map((line) => recordAround(lines, line));
}
function firstLines(lines) {
  const start = lines.filter(({ number, index }) => number === index + 1);
  return start.map((line) => (line.words === "{" ? objectAt(lines, line) : void 0) ?? [line]);
}
function recordsOf(lines) {
  const objects = lines.filter(({ words, indent }) => words === "{" && indent > 0);
  return /^[[{]$/.test(lines[0]?.text ?? "") ? objects.filter(({ indent }) => indent === objects[0].indent) : [];
}
function planContent(lines, maxBytes) {
  const headers = diffHeaders(lines);
  const files = headers.length > 0 ? headers.map(([first]) => first) : searchedFiles(lines);
  const tables = files.length > 0 ? [] : findTables(lines);
  const rows = tables.flatMap(({ unusual }) => unusual);
  const { start, verdict } = summaryOf(lines);
  const records = recordsOf(lines);
  const outliers = files.length > 0 ? [] : findOutliers(lines);
  const alike = files.length + records.length > 0 ? [] : lines.filter(({ routine, words }) => routine && hasWords(words));
  return {
    priorities: [
      priority(Infinity, verdict, start),
      unbroken(maxBytes * SHARE.end, lastLines(lines)),
      priority(Infinity, ...tables.map(({ frame }) => frame)),
      unbroken(maxBytes * SHARE.files, files, rows),
      priority(maxBytes * SHARE.unusual, files.length > 0 ? [] : unusualOf(lines)),
      priority(
        maxBytes * SHARE.unusual,
        outliers.map((line) => recordAround(lines, line))
      ),
      unbroken(maxBytes * SHARE.headings, headingsOf(lines), headers),
      unbroken(Infinity, firstLines(lines))
    ],
    counted: [
      ...countedAs("row", alike),
      ...countedAs("unusual line", rows),
      ...countedAs("file", files),
      ...countedAs("record", records)
    ]
  };
}
export {
  planContent
};
