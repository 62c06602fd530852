// The parts of a long JSX element. The lexer skips it as one literal, so they are found by indentation.
import { matchAt, matchesAt } from '../../text/chars.ts';
import type { Source } from '../../text/source.ts';
import type { Token } from '../scan/tokens.ts';
import type { Part, Statement } from './grammar.ts';

/** An element longer than this is split into its children. */
const LONG_ELEMENT = 40;
/** A child of fewer lines is not worth one. */
const SHORTEST_PART = 4;
/** An element's first lines are searched for the attribute that tells it from its siblings. */
const ATTRIBUTE_LINES = 6;

const INDENT = /[ \t]*/y;
/** An element, an expression among the children, or an attribute whose value is an expression. */
const PART_START = /<([A-Za-z][\w.]*)|\{(?!\/\*)(?=.*\w)|(\w+)=\{/y;
const PART_END = /<\/|\/?>|[)\]}]/y;
const BARE_TAG = /<[\w.]+\r?\n/y;
const NAMING_ATTRIBUTE = /(?:id|name|title|label|heading|header|value|path|data-testid)=/y;

interface Block {
  readonly line: number;
  readonly indent: number;
  readonly outer: Block | undefined;
  end: number;
}

function indentOf({ text, starts }: Source, line: number): number {
  matchesAt(INDENT, text, starts[line]);
  return INDENT.lastIndex - starts[line];
}

/** Each line of the element with the lines that are indented under it, or close it. */
function blocksOf(source: Source, element: Token): Block[] {
  const blocks: Block[] = [];
  let open: Block | undefined;
  let line = element.line;
  for (; line <= source.count && source.starts[line] < element.end; line++) {
    const indent = indentOf(source, line);
    const at = source.starts[line] + indent;
    if (at >= source.end(line)) continue;
    const deepestKept = matchesAt(PART_END, source.text, at) ? indent : indent - 1;
    for (; open && open.indent > deepestKept; open = open.outer) open.end = line - 1;
    if (open?.indent === indent) continue;
    open = { line, indent, outer: open, end: line };
    blocks.push(open);
  }
  for (; open; open = open.outer) open.end = line - 1;
  return blocks;
}

/** The line that says what a part is for, if its own does not: a comment just above it, or an attribute below. */
function labelLine(source: Source, { line, indent, end }: Block): number | undefined {
  const { text, starts } = source;
  if (text.startsWith('{/*', starts[line - 1] + indent)) return line - 1;
  if (!matchesAt(BARE_TAG, text, starts[line] + indent)) return undefined;
  for (let next = line + 1; next <= Math.min(end, line + ATTRIBUTE_LINES); next++) {
    if (matchesAt(NAMING_ATTRIBUTE, text, starts[next] + indentOf(source, next))) return next;
  }
  return undefined;
}

export function markupParts({ layout, tokens }: Statement): Part[] {
  const { source, text } = layout;
  const parts: Part[] = [];
  for (const token of tokens) {
    if (token.text !== '"' || text[token.at] !== '<') continue;
    for (const block of blocksOf(source, token)) {
      const { line, end, outer, indent } = block;
      if ((outer && outer.end - outer.line <= LONG_ELEMENT) || end - line < SHORTEST_PART) continue;
      const start = matchAt(PART_START, text, source.starts[line] + indent);
      if (!start) continue;
      parts.push({ name: start[1] ?? start[2] ?? '', line, end });
      const label = labelLine(source, block);
      if (label) parts.push({ name: '', line: label, end });
    }
  }
  return parts;
}
