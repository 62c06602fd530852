// What a language finds in a file. It says what is there; `choose.ts` decides what is shown.
import type { Source } from '../text/source.ts';

/** A body of more lines than this is opened one level. */
export const LONG_BODY = 120;

/** Added to the depth of what lies inside an opened body, so that it yields to everything outside one. */
export const OPENED = 1000;

/** Line numbers, in order: `start` ≤ `line` ≤ `signatureEnd` ≤ `end`. */
export interface Entry {
  /** May be qualified, as in `Basket.total`. Empty for an import. */
  readonly name: string;
  readonly depth: number;
  /** The first decorator or attribute. */
  readonly start: number;
  /** The line that holds the name. */
  readonly line: number;
  readonly signatureEnd: number;
  readonly end: number;
}

export interface Outline {
  readonly definitions: readonly Entry[];
  /** Constants, fields, variants, and the landmarks of long bodies. */
  readonly members: readonly Entry[];
  readonly imports: readonly Entry[];
  /** Whether a line starts with code, and not inside a comment or a string. */
  isCode(line: number): boolean;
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
export function entryAt(name: string, depth: number, line: number, end = line): Entry {
  return { name, depth, start: line, line, signatureEnd: line, end };
}
