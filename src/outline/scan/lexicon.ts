// From a language's strings and comments, builds the table by which the cursor finds them.
import { escaped, isWordChar } from '../../text/chars.ts';
import { CLOSER, type Lexicon, LITERAL, type Literal, OPENER, WORD } from './cursor.ts';

export interface Syntax {
  /** Tried in order, so `"""` comes before `"`. */
  readonly literals: readonly Literal[];
  /** The pairs that nest. All three by default. */
  readonly brackets?: string;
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
