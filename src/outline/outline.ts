// What a language finds in a file. It says what is there; `choose.ts` decides what is shown.
import type { Source } from '../text/source.ts';

/** A body of more lines than this is opened one level. */
export const LONG_BODY = 120;

export type Kind =
  /** A class, type, module or test suite, or an object that holds functions. */
  | 'container'
  /** A function, method, macro or test. Also any other definition that is read as one piece, such as a CSS rule. */
  | 'function'
  /** A constant or variable outside any type or function. */
  | 'constant'
  /** A field or variant of a type, or a row of a literal. */
  | 'field'
  /** A statement that defines nothing, but helps a reader to find their way through a long stretch of code. */
  | 'landmark'
  | 'import'
  /** A heading or a table, with all that stands under it. */
  | 'section'
  /** A key or a list item in a data file. */
  | 'key';

/** Where an entry stands among the others. */
export interface Place {
  /** The innermost entry that holds it. */
  readonly parent: Entry | undefined;
  /**
   * How deeply it is nested, from 0. Brackets that have no entry count too, and a heading has its own level.
   * In a long body, a short landmark counts as deeper than a long one.
   */
  readonly depth: number;
  /** Whether it was found only because the function or value around it is longer than `LONG_BODY`. */
  readonly inLongBody: boolean;
}

export const TOP_LEVEL: Place = { parent: undefined, depth: 0, inLongBody: false };

/** Line numbers, in order: `start` ≤ `line` ≤ `signatureEnd` ≤ `end`. */
export interface Entry extends Place {
  readonly kind: Kind;
  /** May be qualified, as in `Basket.total`. Empty for an import. */
  readonly name: string;
  /** The first decorator or attribute. */
  readonly start: number;
  /** The line that holds the name. */
  readonly line: number;
  readonly signatureEnd: number;
  readonly end: number;
}

/** Groups of lines, each in order, and each to be shown whole or not at all. */
export type Highlights = (readonly number[])[];

export interface Outline {
  readonly definitions: readonly Entry[];
  /** Constants, fields, variants, and the landmarks of long bodies. */
  readonly members: readonly Entry[];
  readonly imports: readonly Entry[];
  /** What matters more than the names, such as a lockfile's own dependencies. The most important come first. */
  highlights?(): Highlights;
  /** Whether a line starts with code, and not inside a comment or a string. */
  isCode(line: number): boolean;
  /** How far each line of code is indented, by line number, where the language has measured that anyway. */
  readonly indents?: Int32Array;
  /** Every line of an entry's doc comment. */
  docOf?(entry: Entry): number[];
  /** An entry's last line with whatever closes it, such as `end`. */
  endOf?(entry: Entry): number;
  /** The lines of a signature that each name a parameter. */
  parametersOf?(entry: Entry): number[];
}

/** What each language's file exports, as `outline`. */
export type Outliner = (source: Source) => Outline;

/** An entry whose signature is one line. */
export function entryAt(kind: Kind, name: string, place: Place, line: number, end = line): Entry {
  const { parent, depth, inLongBody } = place;
  return { kind, name, parent, depth, inLongBody, start: line, line, signatureEnd: line, end };
}

/** The place of what `parent` holds directly. */
export function inside(parent: Entry): Place {
  return { parent, depth: parent.depth + 1, inLongBody: parent.inLongBody };
}

/** Orders outer before inner. What is in a long body comes after everything that is not. */
export function compareLevels(a: Place, b: Place): number {
  return Number(a.inLongBody) - Number(b.inLongBody) || a.depth - b.depth;
}
