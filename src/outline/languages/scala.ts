// Scala 2 and 3: a body stands in braces, or is indented under a line that ends in `:`, `=` or `with`.

import { isWordChar, matchesAt, OPEN_BRACE } from '../../text/chars.ts';
import { untilLineBreak } from '../code/endings.ts';
import { type Declaration, STATEMENT, type Statement } from '../code/grammar.ts';
import { keywordReader } from '../code/keywords.ts';
import { returnedClass, withAnonymousClass } from '../code/nested.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Literal } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { CHARACTER, NESTING_COMMENTS, text } from '../scan/literals.ts';
import { closedBy, closedByThreeQuotes, quoted, type StringEnd } from '../scan/quotes.ts';
import { indexOf, textAt } from '../scan/tokens.ts';

const MODIFIERS =
  'private protected override final sealed abstract implicit lazy case inline transparent opaque open into infix package';
const DECLARATION = new RegExp(
  `(?:${MODIFIERS.replaceAll(' ', '|')}|def|val|var|type|class|trait|object)[ [](?!val )`,
  'y',
);
const ANONYMOUS_CLASS = /\bnew [^{]{0,300}(?:\{|:$)/m;
const EXTENSION = /extension *[([]/y;

/** A string has holes only after an interpolator, such as `s`. */
function string(quote: string, endWith: (hole?: string) => StringEnd): Literal {
  const [plainEnd, interpolatedEnd] = [endWith(), endWith('${')];
  return text(quote, (cursor, at) =>
    (isWordChar(cursor.text.charCodeAt(at - 1)) ? interpolatedEnd : plainEnd)(cursor, at + quote.length),
  );
}

function opensBlock(layout: Layout, first: number, last: number): boolean {
  const ending = layout.text.slice(Math.max(layout.from[last], layout.to[last] - 5), layout.to[last]);
  return /(?:[\w)\]"] ?:|[^=!<>]=|=>| with)$/.test(ending) || matchesAt(EXTENSION, layout.text, layout.from[first]);
}

/** Modifiers are often aligned, so that a deeper line may well be the next declaration. */
function continues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.firstChar(next) !== OPEN_BRACE && opensBlock(layout, first, last)) return false;
  return untilLineBreak(layout, first, last, next) && !matchesAt(DECLARATION, layout.text, layout.from[next]);
}

function refine(statement: Statement, at: number, found: Declaration): Declaration {
  const { tokens, scope } = statement;
  const keyword = textAt(tokens, at);
  if (keyword === 'case' && scope.kind !== 'list') return STATEMENT;
  if (keyword === 'given') {
    const opener = tokens[indexOf(tokens, '{', at)];
    return { role: indexOf(tokens, '=') < 0 ? 'type' : 'function', name: textAt(tokens, at + 1), opener };
  }
  if (found.role === 'member') return withAnonymousClass(statement, found, ANONYMOUS_CLASS);
  if (keyword === 'package') {
    return '{:'.includes(tokens[tokens.length - 1].text) ? found : { role: 'import' };
  }
  return keyword === 'extension' && !'(['.includes(textAt(tokens, at + 1) || ' ') ? STATEMENT : found;
}

export const outline: Outliner = code({
  syntax: {
    literals: [
      ...NESTING_COMMENTS,
      string('"""', closedByThreeQuotes),
      string('"', (hole) => closedBy('"', { hole })),
      quoted('`', { raw: true }),
      CHARACTER,
    ],
  },
  continues,
  opensBlock,
  closing: /end\b/y,
  read: keywordReader({
    function: 'def type',
    type: 'class trait object extension',
    record: 'enum',
    namespace: 'package',
    member: 'val var case',
    import: 'import export',
    modifiers: MODIFIERS,
    nameless: 'extension',
    expressionBodies: true,
    refine,
  }),
  // The body of `def make = new Cart {` holds the overrides itself.
  isNestedDefinition: returnedClass(/new [^\n]{1,300}\{\r?\n|override def /y),
  docs: 'lines',
});
