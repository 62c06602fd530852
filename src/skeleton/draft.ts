// A skeleton while its lines are being chosen: what each pass is given, and adds to.
import { compareLevels, type Entry, type Outline } from '../outline/outline.ts';
import { hasLetters } from '../text/chars.ts';
import type { Source } from '../text/source.ts';
import type { Span } from '../text/spans.ts';
import { conflictMarkersOf } from './conflicts.ts';
import { type Budget, Selection } from './selection.ts';

export interface Draft {
  readonly source: Source;
  readonly outline: Outline;
  readonly budget: Budget;
  readonly selection: Selection;
  /** Every definition, and every member, with the outer ones first. */
  readonly definitions: readonly Entry[];
  readonly members: readonly Entry[];
  /** The lines that name a definition, in order and each once. */
  readonly nameLines: readonly number[];
  readonly conflictMarkers: readonly number[];
  /** The definitions whose names fit, with the outer ones first. */
  named: readonly Entry[];
  /** Holds 1 for each line of a signature after the line of its name, if that name is shown. */
  readonly inSignature: Uint8Array;
  /** The definitions that the focus asks for, whether or not they fit. */
  bodies: readonly Span[];
  /** How much the focus added. */
  focusBytes: number;
  /** A pass sets this to skip all the later ones. */
  isFinished: boolean;
}

const outerFirst = (a: Entry, b: Entry): number => compareLevels(a, b) || a.line - b.line;

function nameLinesOf({ definitions }: Outline): number[] {
  const lines = definitions.map(({ line }) => line).sort((a, b) => a - b);
  return lines.filter((line, i) => i === 0 || line !== lines[i - 1]);
}

export function emptyDraft(source: Source, outline: Outline, budget: Budget): Draft {
  const nameLines = nameLinesOf(outline);
  return {
    source,
    outline,
    budget,
    selection: new Selection(source, nameLines, budget),
    definitions: outline.definitions.toSorted(outerFirst),
    members: outline.members.toSorted(outerFirst),
    nameLines,
    conflictMarkers: conflictMarkersOf(source),
    named: [],
    inSignature: new Uint8Array(source.count + 2),
    bodies: [],
    focusBytes: 0,
    isFinished: false,
  };
}

export function hasWords(source: Source, line: number): boolean {
  return hasLetters(source.text, source.starts[line], source.end(line));
}
