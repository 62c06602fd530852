// A language's strings and comments, and the table by which the lexer finds them.
import type { Cursor } from './cursor.ts';

export interface Literal {
  readonly open: string;
  readonly kind: 'text' | 'comment' | 'directive';
  /** The offset past the literal whose `open` is at `at`, or `NO_MATCH`. */
  end(cursor: Cursor, at: number): number;
}

export interface Syntax {
  /** Tried in order, so `"""` comes before `"`. */
  readonly literals: readonly Literal[];
  /** The pairs that nest. All three by default. */
  readonly brackets?: string;
}

export const LITERAL = 1;
export const OPENER = 2;
export const CLOSER = 4;

export interface Lexicon {
  /** By UTF-16 code unit: a mix of the three bits above, and 0 for most. */
  readonly classes: Uint8Array;
  /** By the code of their first character. */
  readonly literals: readonly (readonly Literal[])[];
}

const lexicons = new Map<Syntax, Lexicon>();

/** Built on first use, so that a language costs nothing until a file needs it. */
export function lexiconOf(syntax: Syntax): Lexicon {
  const known = lexicons.get(syntax);
  if (known) return known;
  const classes = new Uint8Array(0x10000);
  const literals = Array.from({ length: 128 }, (): Literal[] => []);
  for (const literal of syntax.literals) {
    const first = literal.open.charCodeAt(0);
    classes[first] = LITERAL;
    literals[first].push(literal);
  }
  const { brackets = '(){}[]' } = syntax;
  for (let i = 0; i < brackets.length; i++) classes[brackets.charCodeAt(i)] |= i % 2 ? CLOSER : OPENER;
  const lexicon = { classes, literals };
  lexicons.set(syntax, lexicon);
  return lexicon;
}
