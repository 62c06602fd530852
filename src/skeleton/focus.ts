// Shows whole the definitions that the reader is known to be after. Only an exact match with few answers counts.
import { functionAround, spanOf, spansNamed } from '../outline/lookup.ts';
import { lineAt, lineRange, type Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { showConstantsUsedIn } from './constants.ts';
import type { Draft } from './draft.ts';
import { type Budget, shareOf } from './selection.ts';

export interface Focus {
  /** Identifiers, which may be qualified, as in `Class.method`. */
  readonly names: readonly string[];
  /** Texts to find in the file as they are. */
  readonly strings: readonly string[];
}

/** A name or a string that leads to more definitions than this does not say which one is wanted. */
const MAX_MATCHES = 3;
/** Nor does a string that is on more lines than this. */
const MAX_LINES_WITH_STRING = 12;
/** The longest bodies that are shown, docs included. Of a long class or section, a reader mostly wants one part. */
const MAX_FUNCTION_LINES = 200;
const MAX_CONTAINER_LINES = 80;
/** What the first body may take of the budget ahead of the names, and what several may take together. */
const FIRST_BODY_SHARE = 0.95;
const BODIES_SHARE = 2 / 3;

/** The lines on which `text` starts. It stops looking once there are too many. */
function linesWith(source: Source, text: string): number[] {
  const wanted = text.replace(/\r?\n/g, source.text.includes('\r\n') ? '\r\n' : '\n');
  const lines: number[] = [];
  let at = source.text.indexOf(wanted);
  while (at >= 0 && lines.length <= MAX_LINES_WITH_STRING) {
    const line = lineAt(source, at);
    lines.push(line);
    at = source.text.indexOf(wanted, source.starts[line + 1]);
  }
  return lines;
}

/** The lines of code that define a function of this name, by their look alone. It stops once there are too many. */
function linesDefining({ source, outline }: Draft, name: string): number[] {
  if (!/^\w+$/.test(name)) return [];
  const declared = String.raw`\b(?:function|def|func|fun|fn) ${name} ?\(`;
  const assigned = String.raw`\b${name} ?:?[=:] ?(?:async )?(?:func(?:tion)?\b|\([^()\n]{0,200}\) ?=>)`;
  const lines: number[] = [];
  for (const { index } of source.text.matchAll(new RegExp(`${declared}|${assigned}`, 'g'))) {
    const line = lineAt(source, index);
    if (outline.isCode(line) && lines.push(line) > MAX_LINES_WITH_STRING) break;
  }
  return lines;
}

function functionsAround({ outline }: Draft, lines: readonly number[]): Span[] {
  if (lines.length > MAX_LINES_WITH_STRING) return [];
  const functions = new Set(lines.flatMap((line) => functionAround(outline, line) ?? []));
  return [...functions].map((entry) => spanOf(outline, entry));
}

/** A function inside a short one has no entry, so the outer one stands for it. */
function definitionsNamed(draft: Draft, name: string): Span[] {
  const { outline, definitions, members } = draft;
  // A lookup walks the whole outline, so it is skipped for a name whose last part no entry has.
  const ownName = name.split(/::|[.#]/).at(-1) || name;
  const isListed = [definitions, members].some((entries) => entries.some((entry) => entry.name.includes(ownName)));
  const spans = isListed ? spansNamed(outline, name) : [];
  return spans.length > 0 ? spans : functionsAround(draft, linesDefining(draft, name));
}

function isShortEnough({ definitions }: Draft, { first, last }: Span): boolean {
  const outermost = definitions.find(({ line }) => line >= first && line <= last);
  return last - first < (outermost?.kind === 'function' ? MAX_FUNCTION_LINES : MAX_CONTAINER_LINES);
}

/** Those of the names and strings with the fewest matches come first. */
function bodiesOf(draft: Draft, focus: Focus): Span[] {
  const matches = [
    ...focus.strings.map((text) => (text.trim() === '' ? [] : functionsAround(draft, linesWith(draft.source, text)))),
    ...focus.names.map((name) => definitionsNamed(draft, name)),
  ];
  const precise = matches.filter(({ length }) => length <= MAX_MATCHES).sort((a, b) => a.length - b.length);
  return precise.flat().filter((span) => isShortEnough(draft, span));
}

/** A body comes whole, with its docs and the names of what holds it, or not at all. */
function showBody({ selection, definitions }: Draft, { first, last }: Span, limit: Budget): boolean {
  const holders = definitions.filter(({ line, end }) => line < first && last <= end).map(({ line }) => line);
  return selection.show([...new Set(holders.sort((a, b) => a - b)), ...lineRange(first, last)], limit);
}

/** Runs ahead of the names, so it leaves them room. */
export function showFocus(draft: Draft, focus: Focus | undefined): void {
  const { selection, budget } = draft;
  const before = selection.bytes;
  let share = FIRST_BODY_SHARE;
  draft.bodies = focus ? bodiesOf(draft, focus) : [];
  for (const body of draft.bodies) if (showBody(draft, body, shareOf(budget, share))) share = BODIES_SHARE;
  draft.focusBytes = selection.bytes - before;
}

/** The bodies that had to wait for the names, and then the short constants that the shown ones use. */
export function showRestOfFocus(draft: Draft): void {
  const { selection, budget, bodies } = draft;
  const before = selection.bytes;
  const shown = bodies.filter((body) => showBody(draft, body, budget));
  showConstantsUsedIn(draft, shown);
  draft.focusBytes += selection.bytes - before;
}
