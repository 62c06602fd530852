// Markdown. Headings are the definitions, and nothing in a fence, a comment or the front matter is one.

import { matchAt, matchesAt } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import { type Heading, sectionsOf } from '../data/sections.ts';
import type { Outline } from '../outline.ts';

const HEADING = / {0,3}(#{1,6})(?=\s|$)/y;
const UNDERLINE = / {0,3}(?:(=+)|-+)[ \t]*(?:\r?\n|$)/y;
const FENCE = /([ \t]*(?:[-*+] +|\d+[.)] +)?)(`{3,}(?![^\n]*`)|~{3,})/y;
const RAW_HTML = / {0,3}<(?:!--|(pre|script|style|textarea)\b)/iy;
const FRONT_MATTER = /(---|\+\+\+)[ \t]*\r?\n(?![ \t]*\r?\n)/y;
const BLANK = /[ \t]*(?:\r?\n|$)/y;
/** What is no paragraph, and so cannot be underlined: a list, a quote, a table, a tag, a rule, indented code. */
const OTHER_BLOCK = / {0,3}(?:[-*+][ \t]|\d+[.)][ \t]|[>|]|<\/?(?:div|p|table|details|h\d)\b|\*\*\*+\s*$|___)/my;
const INDENTED = / {4}|\t/y;

function lineWhere(source: Source, from: number, holds: (text: string) => boolean): number {
  let line = from;
  while (line < source.count && !holds(source.line(line))) line++;
  return line;
}

/** If a block whose lines are not Markdown opens on `line`, its last line. */
function rawBlockEnd(source: Source, line: number): number | undefined {
  const at = source.starts[line];
  const matter = line === 1 && matchAt(FRONT_MATTER, source.text, 0)?.[1];
  if (matter && source.text.includes(`\n${matter}`)) return lineWhere(source, 2, (text) => text.startsWith(matter));
  const html = matchAt(RAW_HTML, source.text, at);
  if (html)
    return lineWhere(source, line, (text) =>
      text.toLowerCase().includes(html[1] ? `</${html[1].toLowerCase()}>` : '-->'),
    );
  const [, margin, fence] = matchAt(FENCE, source.text, at) ?? [];
  if (!fence) return undefined;
  const closes = (text: string): boolean => {
    const indent = text.length - text.trimStart().length;
    return indent < margin.length + 4 && text.startsWith(fence, indent) && /^(`+|~+)$/.test(text.trim());
  };
  // A fence inside a list item ends with the item.
  const leaves = (text: string): boolean => margin.length > 3 && /^\S/.test(text);
  const end = lineWhere(source, line + 1, (text) => closes(text) || leaves(text));
  return end <= source.count && !closes(source.line(end)) && leaves(source.line(end)) ? end - 1 : end;
}

export function outline(source: Source): Outline {
  const { text, starts, count } = source;
  const headings: Heading[] = [];
  const paragraphs = new Set<number>();
  // The first line of the paragraph that is open, 0 for none, and -1 inside another kind of block.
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
    isCode: (line) => paragraphs.has(line),
  };
}
