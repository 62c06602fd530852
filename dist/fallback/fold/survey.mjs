// src/fold/survey.ts
import { countBy } from "./groups.mjs";
import { bodyOf } from "./margin.mjs";
import { formOf, mixed } from "./shape.mjs";
import { LONGEST_LINE } from "./terminal.mjs";
import { isFailure, toneOf } from "./tone.mjs";
import { hasWords, isFileName, isLibrary, isMention, isRule } from "./wording.mjs";
var RARE = 3;
var LIST = { shapes: 12, repeats: 8 };
var NEAR = { before: 2, after: 12 };
var BANNER_REACH = 12;
function read({ number, text, cut }, index) {
  const body = bodyOf(text.slice(0, LONGEST_LINE));
  const words = body.trim();
  const tone = toneOf(words);
  const { shape, silhouette } = formOf(body);
  return {
    number,
    text,
    cut,
    index,
    words,
    indent: body.slice(0, body.length - body.trimStart().length).replaceAll("	", "        ").length,
    // Tones can differ by a number alone, such as a status of 500.
    shape: mixed(shape, tone.charCodeAt(0)),
    silhouette,
    tone,
    occurrences: 0,
    listed: false,
    routine: false,
    foreign: tone === "frame" && isLibrary(words),
    heading: void 0
  };
}
function neighbour(lines, line, step) {
  const next = lines[line.index + step];
  return next?.number === line.number + step ? next : void 0;
}
function awayFromFailures(lines) {
  const near = new Uint8Array(lines.length);
  let last = -Infinity;
  for (const { tone, index } of lines) {
    if (isFailure(tone)) near.fill(1, Math.max(0, index - NEAR.before), index);
    if (isFailure(tone) || tone === "frame" && index - last <= NEAR.after) last = index;
    if (tone === "pass") last = -Infinity;
    if (index - last <= NEAR.after) near[index] = 1;
  }
  return lines.filter(({ index }) => !near[index]);
}
function markRoutine(lines) {
  const shapes = countBy(lines, ({ shape }) => shape);
  const quiet = awayFromFailures(lines);
  const quietShapes = countBy(quiet, ({ shape }) => shape);
  const sizes = countBy(quiet, ({ silhouette }) => silhouette);
  const varieties = countBy(new Map(quiet.map((line) => [line.shape, line])).values(), ({ silhouette }) => silhouette);
  for (const line of lines) {
    const variety = varieties.get(line.silhouette) ?? 0;
    const often = quietShapes.get(line.shape) ?? 0;
    line.occurrences = shapes.get(line.shape) ?? 0;
    line.listed = variety >= LIST.shapes && (sizes.get(line.silhouette) ?? 0) <= variety * LIST.repeats;
    line.routine = line.listed || often > RARE && often * 2 > line.occurrences;
    if (line.listed && isMention(line.words)) line.tone = "plain";
  }
}
function markForeign(lines) {
  for (const frame of lines.filter(({ foreign }) => foreign)) {
    const [above, below] = [neighbour(lines, frame, -1), neighbour(lines, frame, 1)];
    if (below && below.indent > frame.indent && !isFailure(below.tone)) below.foreign ||= below.tone !== "frame";
    else if (above && above.indent < frame.indent && /^[\d:\s]*\S+$|\)$/.test(above.words)) {
      above.foreign ||= above.tone === "plain" && lines[frame.index + 1]?.indent <= above.indent + 1;
    }
  }
}
function markHeadings(lines) {
  let open = [];
  let file;
  let banner;
  for (const line of lines) {
    const above = neighbour(lines, line, -1);
    if (!above) [open, file] = [[], void 0];
    if (!hasWords(line.words)) continue;
    while ((open.at(-1)?.indent ?? -1) >= line.indent) open.pop();
    if (banner && line.number - banner.number > BANNER_REACH) banner = void 0;
    line.heading = (/^(?:line )?\d+[: ]/i.test(line.words) ? file : void 0) ?? open.at(-1) ?? banner;
    open.push(line);
    if (isFileName(line.words)) file = line;
    if (above && isRule(above.words) && isRule(lines[line.index + 1]?.words ?? "")) banner = line;
  }
}
function survey(held) {
  const lines = held.map(read);
  markRoutine(lines);
  markForeign(lines);
  markHeadings(lines);
  return lines;
}
export {
  RARE,
  neighbour,
  survey
};
