// src/fold/annotate.ts
import { LONGEST_LINE } from "./clip.mjs";
import { countBy } from "./groups.mjs";
import { hashesOf, mixHash } from "./hashes.mjs";
import { isFailure, LINE_KINDS, lineKindOf } from "./line-kind.mjs";
import { bodyOf } from "./prefix.mjs";
import { hasWords, isFileName, isLibrary, isMention, isPointer, isRule } from "./wording.mjs";
var RARE = 3;
var LIST = { templates: 12, repeats: 8 };
var NEAR = { before: 2, after: 12 };
var BANNER_LINES = 12;
function read({ number, text, cut, resumed }, index) {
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
    indent: body.slice(0, body.length - body.trimStart().length).replaceAll("	", "        ").length,
    // Kinds can differ by a number alone, such as a status of 500.
    template: mixHash(template, LINE_KINDS.indexOf(kind)),
    layout,
    kind,
    occurrences: 0,
    listed: false,
    routine: false,
    inLibrary: kind === "frame" && isLibrary(words),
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
  for (const { kind, index } of lines) {
    if (isFailure(kind)) near.fill(1, Math.max(0, index - NEAR.before), index);
    if (isFailure(kind) || kind === "frame" && index - last <= NEAR.after) last = index;
    if (kind === "pass") last = -Infinity;
    if (index - last <= NEAR.after) near[index] = 1;
  }
  return lines.filter(({ index }) => !near[index]);
}
function markRoutine(lines) {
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
    line.routine = line.listed || often > RARE && often * 2 > line.occurrences;
    if (line.listed && isMention(line.words)) line.kind = "plain";
  }
}
function markLibraryFrames(lines) {
  for (const frame of lines.filter(({ inLibrary }) => inLibrary)) {
    const [above, below] = [neighbour(lines, frame, -1), neighbour(lines, frame, 1)];
    if (below && below.indent > frame.indent && !isFailure(below.kind)) below.inLibrary ||= below.kind !== "frame";
    else if (above && above.indent < frame.indent && /^[\d:\s]*\S+$|\)$/.test(above.words)) {
      above.inLibrary ||= above.kind === "plain" && lines[frame.index + 1]?.indent <= above.indent + 1;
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
    if (banner && line.number - banner.number > BANNER_LINES) banner = void 0;
    line.heading = (/^(?:line )?\d+[: ]/i.test(line.words) ? file : void 0) ?? open.at(-1) ?? banner;
    open.push(line);
    if (isFileName(line.words)) file = line;
    if (above && isRule(above.words) && isRule(lines[line.index + 1]?.words ?? "")) banner = line;
  }
}
function markComplaints(lines) {
  for (const line of lines) {
    const isUnmarked = line.kind === "plain" && !/^(?:note|help)\b/.test(line.words) || line.kind === "suspect";
    if (isUnmarked && isPointer(neighbour(lines, line, 1)?.words ?? "")) line.kind = "warning";
  }
}
function annotate(held) {
  const lines = held.map(read);
  markComplaints(lines);
  markRoutine(lines);
  markLibraryFrames(lines);
  markHeadings(lines);
  return lines;
}
export {
  RARE,
  annotate,
  neighbour
};
