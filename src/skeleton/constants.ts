// Shows short constants whole, since their values are what a reader wants from them.
import type { Entry } from '../outline/outline.ts';
import { lineRange } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { type Candidates, candidatesOf } from './candidates.ts';
import type { Draft } from './draft.ts';

/** The most that a short constant takes. */
const MAX_LINES = 16;
const MAX_CHARACTERS = 800;

const BLANK_OR_COMMENT = /^\s*(?:$|\/[/*]|[*#]|--)/;
/** A line that opens the body of a function, or that is a statement in one. */
const RUNS_CODE = /(?:\)|=>|->)\s?\{\s*$|\bdo(?: \|[^|]*\|)?\s*$|^\s*(?:return|if|for|while|let|val|var|const)[ (]/;

/** A constant, or a field that a type gives a value. */
function hasValue({ source }: Draft, { kind, parent, line }: Entry): boolean {
  return kind === 'constant' || (kind === 'field' && parent?.kind === 'container' && source.line(line).includes('='));
}

/** All its lines, if it is short and plain data. A function's body or a string of several lines is not that. */
function valueLinesOf({ source, outline }: Draft, entry: Entry): number[] {
  const last = outline.endOf?.(entry) ?? entry.end;
  const length = source.end(last) - source.starts[entry.line];
  if (last - entry.line >= MAX_LINES || length > MAX_CHARACTERS || !outline.isCode(last)) return [];
  const isData = (line: number): boolean =>
    outline.isCode(line) ? !RUNS_CODE.test(source.line(line)) : BLANK_OR_COMMENT.test(source.line(line));
  return lineRange(entry.line + 1, last).every(isData) ? lineRange(entry.line, last) : [];
}

/** The constants of several lines, the outer ones first. */
export function constantValues(draft: Draft): Candidates {
  const constants = draft.members.filter(
    (entry) => entry.end > entry.line && entry.end - entry.line < MAX_LINES && hasValue(draft, entry),
  );
  return candidatesOf(constants, (entry) => valueLinesOf(draft, entry));
}

/** The short constants that the spans name. Where a type holds them, they are known by their capitals. */
export function showConstantsUsedIn(draft: Draft, spans: readonly Span[]): void {
  const { source, selection, members } = draft;
  const bodies = spans.map(({ first, last }) => source.text.slice(source.starts[first], source.end(last)));
  const words = new Set(bodies.join('\n').match(/[\w$\u00c0-\uffff]+/g));
  for (const entry of members) {
    const isConstant = entry.kind === 'constant' || /^[A-Z][A-Z\d_]+$/.test(entry.name);
    if (!isConstant || !words.has(entry.name)) continue;
    selection.show(entry.end === entry.line ? [entry.line] : valueLinesOf(draft, entry));
  }
}
