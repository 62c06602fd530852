// A language's strings and comments, and the table by which the lexer finds them.
import { escaped, isWordChar } from '../../text/chars.ts';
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
export const WORD = 8;

export interface Lexicon {
  /** By UTF-16 code unit: a mix of the bits above. */
  readonly classes: Uint8Array;
  /** By the code of their first character. */
  readonly literals: readonly (readonly Literal[])[];
  /** Sticky. Matches code that the lexer can skip: it has no literal, and its brackets close on the same line. */
  readonly plain: RegExp;
}

/** Each repeat takes room on the regex stack, so repeats are limited and a huge line is matched in pieces. */
const REPEATS = '{0,32}';

/** No two alternatives start with the same character, so backtracking from an unclosed bracket takes linear time. */
function plainPattern(opens: readonly string[], brackets: string): RegExp {
  const firsts = opens.map((open) => open[0]).join('');
  const ordinary = `[^\\n${escaped(firsts + brackets)}]*`;
  const opensNothing = `(?![${escaped(brackets)}]|${opens.map(escaped).join('|')})[${escaped(firsts)}]`;
  const flat = `${ordinary}(?:${opensNothing}${ordinary})${REPEATS}`;
  const pairs = (brackets.match(/../g) ?? [])
    .filter((pair) => !firsts.includes(pair[0]) && !firsts.includes(pair[1]))
    .map((pair) => `|${escaped(pair[0])}${flat}${escaped(pair[1])}`);
  return new RegExp(`${ordinary}(?:(?:${opensNothing}${pairs.join('')})${ordinary})${REPEATS}`, 'y');
}

const lexicons = new Map<Syntax, Lexicon>();

/** Built on first use, so that a language costs nothing until a file needs it. */
export function lexiconOf(syntax: Syntax): Lexicon {
  const known = lexicons.get(syntax);
  if (known) return known;
  const classes = new Uint8Array(0x10000).fill(WORD, 0x100);
  for (let code = 0; code < 0x100; code++) if (isWordChar(code)) classes[code] = WORD;
  const literals: Literal[][] = new Array(128);
  for (const literal of syntax.literals) {
    const first = literal.open.charCodeAt(0);
    classes[first] |= LITERAL;
    literals[first] = [...(literals[first] ?? []), literal];
  }
  const { brackets = '(){}[]' } = syntax;
  for (let i = 0; i < brackets.length; i++) classes[brackets.charCodeAt(i)] |= i % 2 ? CLOSER : OPENER;
  const opens = syntax.literals.map(({ open }) => open);
  const lexicon = { classes, literals, plain: plainPattern(opens, brackets) };
  lexicons.set(syntax, lexicon);
  return lexicon;
}
