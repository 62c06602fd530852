// src/outline/languages/markdown.ts
import { matchAt, matchesAt } from "../../text/chars.mjs";
import { sectionsOf } from "../data/sections.mjs";
var HEADING = / {0,3}(#{1,6})(?=\s|$)/y;
var UNDERLINE = / {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y;
var FENCE = /([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y;
var RAW_HTML = / {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy;
var FRONT_MATTER = /(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y;
var BLANK = /[ \t]*(?:\r?\n|$)/y;
var OTHER_BLOCK = / {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my;
var INDENTED = / {4}|\t/y;
function lineWhere(source, from, holds) {
  let line = from;
  while (line < source.count && !holds(source.line(line))) line++;
  return line;
}
function rawBlockEnd(source, line) {
  const at = source.starts[line];
  const matter = line === 1 && matchAt(FRONT_MATTER, source.text, 0)?.[1];
  if (matter && source.text.includes(`
${matter}`)) return lineWhere(source, 2, (text) => text.startsWith(matter));
  const html = matchAt(RAW_HTML, source.text, at);
  if (html)
    return lineWhere(
      source,
      line,
      (text) => text.toLowerCase().includes(html[1] ? `</${html[1].toLowerCase()}>` : "-->")
    );
  const [, margin, fence] = matchAt(FENCE, source.text, at) ?? [];
  if (!fence) return void 0;
  const closes = (text) => {
    const indent = text.length - text.trimStart().length;
    return indent < margin.length + 4 && text.startsWith(fence, indent) && /^(`+|~+)$/.test(text.trim());
  };
  const leaves = (text) => margin.length > 3 && /^\S/.test(text);
  const end = lineWhere(source, line + 1, (text) => closes(text) || leaves(text));
  return end <= source.count && !closes(source.line(end)) && leaves(source.line(end)) ? end - 1 : end;
}
function outline(source) {
  const { text, starts, count } = source;
  const headings = [];
  const paragraphs = /* @__PURE__ */ new Set();
  let paragraph = 0;
  for (let line = 1; line <= count; line++) {
    const at = starts[line];
    const rawEnd = rawBlockEnd(source, line);
    const heading = matchAt(HEADING, text, at);
    const underline = matchAt(UNDERLINE, text, at);
    if (heading) {
      headings.push({ name: source.line(line).slice(heading[0].length).trim(), level: heading[1].length, line });
    } else if (underline && paragraph > 0) {
      headings.push({ name: source.line(paragraph).trim(), level: underline[1] ? 1 : 2, line: paragraph });
    }
    if (rawEnd || heading || underline || matchesAt(BLANK, text, at)) paragraph = 0;
    else if (matchesAt(OTHER_BLOCK, text, at)) paragraph = -1;
    else if (paragraph === 0 && !matchesAt(INDENTED, text, at)) paragraph = line;
    if (paragraph === line) paragraphs.add(line);
    line = rawEnd ?? line;
  }
  return {
    definitions: sectionsOf(headings, count),
    members: [],
    imports: [],
    isCode: (line) => paragraphs.has(line)
  };
}
export {
  outline
};
