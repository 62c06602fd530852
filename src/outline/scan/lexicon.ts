// A language's strings and comments, and the table by which the lexer finds them.
import { escaped, isWordChar } from '../../text/chars.ts';
import type { Cursor } from './cursor.ts';

export interface Literal {
  readonly open: string;
  readonly kind: 'text' | 'comment' | 'directive';
  /** The offset past the literal whose `open` is at `at`, or `NO_MATCH`. */
  end(cursor: Cursor, at: number): number;
  /** The source of a pattern for its commonest form, which the lexer then skips like plain code. `end` must agree. */
  readonly simpleForm?: string | undefined;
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
  /**
   * Sticky. Matches code that the lexer can skip: it has only simple strings, and its brackets close on the same line.
   * If that is the rest of the line, it goes on through the spaces that indent the next one.
   */
  readonly plain: RegExp;
}

/** Each repeat takes room on the regex stack, so repeats are limited and a huge line is matched in pieces. */
const REPEATS = '{0,32}';

/** No two alternatives start with the same character, so backtracking from an unclosed bracket takes linear time. */
function plainPattern(literals: readonly Literal[], brackets: string): RegExp {
  const opens = literals.map(({ open }) => open);
  // Of two literals that open alike, the first decides.
  const strings = literals.flatMap(({ open, simpleForm }, i) =>
    simpleForm && opens.indexOf(open) === i ? simpleForm : [],
  );
  const firsts = opens.map((open) => open[0]).join('');
  const ordinary = `[^\\n${escaped(firsts + brackets)}]*`;
  const opensNothing = `(?![${escaped(brackets)}]|${opens.map(escaped).join('|')})[${escaped(firsts)}]`;
  const harmless = [...strings, opensNothing].join('|');
  const flat = `${ordinary}(?:(?:${harmless})${ordinary})${REPEATS}`;
  const pairs = (brackets.match(/../g) ?? [])
    .filter((pair) => !firsts.includes(pair[0]) && !firsts.includes(pair[1]))
    .map((pair) => `|${escaped(pair[0])}${flat}${escaped(pair[1])}`);
  return new RegExp(`${ordinary}(?:(?:${harmless}${pairs.join('')})${ordinary})${REPEATS}(?:\\n *)?`, 'y');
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
  const lexicon = { classes, literals, plain: plainPattern(syntax.literals, brackets) };
  lexicons.set(syntax, lexicon);
  return lexicon;
}
