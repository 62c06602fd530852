// src/fold/classify.ts
import { countBy } from "./groups.mjs";
import { hashesOf } from "./hashes.mjs";
import { isFailure, lineKindOf } from "./line-kind.mjs";
import { bodyOf } from "./prefix.mjs";
import { hasGutter, isClosingCount, READ_OF_A_LINE, signOf } from "./signs.mjs";
import { eachVisibleLine } from "./terminal.mjs";
import { hasWords, isMeasurement } from "./wording.mjs";
var SAMPLE = { start: 32e3, end: 16e3, windows: 4, window: 4e3 };
var MAX_BETWEEN = { printed: 0, content: 2, setting: 5, all: 12 };
var AFTER_PROBLEM = { lines: 40, content: 12 };
var MIN_RUN_LINES = 5;
var END_CHARACTERS = 4e3;
var CLOSING_LINES = 20;
var PASS_MARK = /[\u2713\u2714\u221a]|\bok\b|\bPASS/;
var VERDICT = /pass|fail|error|assertion|\bOK\b/i;
var OPENS_SOURCE = /^(?:#[! ]|\/[/*]|"""|--|(?:import|from|package) )/;
var LINES_AT_EACH_END = 1e3;
var LONGEST_LIST = 130;
function sampleOf(text) {
  const { start, end, windows, window } = SAMPLE;
  if (text.length <= start + end + windows * window) return [text];
  const step = (text.length - start - end) / windows;
  const starts = Array.from({ length: windows }, (_, i) => start + Math.floor(i * step));
  const later = [...starts.map((at) => text.slice(at, at + window)), text.slice(-end)];
  return [text.slice(0, start), ...later.map((piece) => piece.slice(piece.indexOf("\n") + 1))];
}
function linesOf(text) {
  const lines = [];
  eachVisibleLine(text, (line) => {
    if (hasWords(line) || /^[[\]{}]/.test(line)) lines.push(line.slice(0, READ_OF_A_LINE));
  });
  return lines;
}
function isOfRun(sign) {
  return sign === "progress" || sign === "problem";
}
function countLines(lines, hasBareNames, mayStartInProblem) {
  const counts = { run: 0, other: 0, trailing: 0 };
  let quotable = mayStartInProblem ? { ...AFTER_PROBLEM } : void 0;
  let allowed = { ...MAX_BETWEEN };
  for (const line of lines) {
    const sign = signOf(line);
    const isRun = isOfRun(sign) || sign === "name" && hasBareNames;
    counts.run += +isRun;
    counts.trailing = isRun ? 0 : counts.trailing + 1;
    if (isOfRun(sign)) {
      quotable = sign === "problem" ? { ...AFTER_PROBLEM } : void 0;
      allowed = { ...MAX_BETWEEN };
    } else if (isRun) allowed.all = MAX_BETWEEN.all;
    else if (!quotable || !isQuoted(line, sign, quotable)) {
      counts.other++;
      if (sign === "content") quotable = void 0;
      if (--allowed.all < 0 || sign in allowed && --allowed[sign] < 0) return void 0;
    }
  }
  return counts;
}
function isQuoted(line, sign, quotable) {
  if (--quotable.lines < 0) return false;
  if (hasGutter(line)) return true;
  return /^[\s>]|^E /.test(bodyOf(line)) && (sign !== "content" || --quotable.content >= 0) && sign !== "printed";
}
function isRunLog(text) {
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
function linesAroundRun(lines) {
  const written = lines.filter(({ text }) => hasWords(text));
  return [written.slice(0, MAX_BETWEEN.all + 1), written.slice(-MAX_BETWEEN.all - 1).reverse()].flatMap((end) => {
    const first = end.findIndex(({ text }) => isOfRun(signOf(text.slice(0, READ_OF_A_LINE))));
    return end.slice(0, Math.max(first, 0));
  });
}
function distinct(lines, hash) {
  return new Set(lines.map((line) => hashesOf(line)[hash])).size;
}
function areMessages(lines) {
  const sentences = lines.filter((line) => /\S\s+\S+\s+\S/.test(line));
  return sentences.length > LONGEST_LIST && distinct(sentences, "template") * 2 < sentences.length;
}
function isSentence(line) {
  return new RegExp("(?:^| )\\p{L}+[:,]? (?:.* )?\\p{L}+(?:[:,.]? |\\.*$)", "u").test(line) && !/\S(?: {2}|\t)/.test(line) && !isMeasurement(line);
}
function areResults(rows, lines) {
  const verdict = lines.slice(-AFTER_PROBLEM.lines).find((line) => isClosingCount(line) && VERDICT.test(line));
  const tests = Number(/\d+(?= [a-z])/.exec(verdict ?? "")?.[0]);
  return rows.length > tests * 0.9 && rows.length < tests * 2;
}
function isAllAnswer(lines, rows, problems) {
  if (rows.length * 2 <= lines.length || areResults(rows, lines)) return false;
  const sentences = rows.filter(isSentence);
  const routine = areMessages(sentences) ? sentences.length : 0;
  const layouts = countBy(rows, (line) => hashesOf(line).layout);
  const hasFailed = problems.some(
    (line) => isFailure(lineKindOf(bodyOf(line).trim())) && (layouts.get(hashesOf(line).layout) ?? 0) * 10 < rows.length
  );
  return !hasFailed && (rows.length - routine) * 2 > lines.length;
}
function isMostlyLog(held) {
  const lines = held.filter((_, at) => at < LINES_AT_EACH_END || at >= held.length - LINES_AT_EACH_END).map(({ text }) => text.slice(0, READ_OF_A_LINE)).filter(hasWords);
  const hasCount = lines.slice(-AFTER_PROBLEM.lines).some(isClosingCount);
  let [run, quoted, content, quotable] = [0, 0, 0, 0];
  const [rows, problems] = [[], []];
  for (const line of lines) {
    const sign = signOf(line);
    if (sign === "problem") problems.push(line);
    else if (sign !== "progress" && !hasGutter(line) && bodyOf(line) === line) rows.push(line);
    if (isOfRun(sign)) quotable = sign === "problem" ? AFTER_PROBLEM.lines : 0;
    if (isOfRun(sign) || sign === "name" && hasCount) run++;
    else if (quotable-- > 0) quoted++;
    else if (/^(?:@@ -\d|commit [\da-f]{40})/.test(line)) return false;
    else if (sign !== "name" && sign !== "unknown") content++;
  }
  if (isAllAnswer(lines, rows, problems)) return false;
  const unknown = lines.length - run - quoted - content;
  if (!hasCount && run * 3 < lines.length && OPENS_SOURCE.test(lines[0])) return false;
  const endsAsRun = hasCount || lines.slice(-AFTER_PROBLEM.lines).some((line) => signOf(line) === "problem");
  if (endsAsRun && lines.length > LONGEST_LIST && distinct(lines, "layout") * 10 < lines.length) return true;
  if (content > run + quoted && content * 2 > unknown) return false;
  if (run * 10 > lines.length || hasCount && run > 0) return true;
  const hasPrefixes = lines.filter((line) => bodyOf(line) !== line).length * 2 > lines.length;
  return areMessages(lines) && (run > 0 || hasPrefixes || held.some(({ text }) => mayReportTrouble(text)));
}
function mayReportTrouble(line) {
  return /^(?:title|error|warning|suspect)$/.test(lineKindOf(bodyOf(line.slice(0, READ_OF_A_LINE)).trim()));
}
export {
  isMostlyLog,
  isRunLog,
  linesAroundRun
};
