// The two common answers to whether a statement goes on at the next line.

import {
  AMPERSAND,
  BAR,
  CLOSE_BRACE,
  COLON,
  COMMA,
  DOT,
  EQUALS,
  GREATER,
  matchesAt,
  OPEN_BRACE,
  PLUS,
  QUESTION,
  SEMICOLON,
} from '../../text/chars.ts';
import { BLANK, DIRECTIVE, type Layout } from '../scan/layout.ts';
import type { Scope } from './grammar.ts';

/** A later part of a signature, which some formatters do not indent. */
const CLAUSE = /(?:where|extends|implements|(?:async )?(?:(?:re)?throws(?:\(\w+\))?|->))\s+[\w@([{-]/y;

function hasLineBetween(layout: Layout, last: number, next: number, kind: number): boolean {
  for (let line = last + 1; line < next; line++) if (layout.kinds[line] === kind) return true;
  return false;
}

/** For languages whose statements end in `;` or `}`. A blank line ends one too, so that a macro with no semicolon does not swallow what follows. */
export function untilSemicolon(layout: Layout, first: number, last: number, next: number, scope: Scope): boolean {
  const ending = layout.lastChar(last);
  if (ending === SEMICOLON || ending === OPEN_BRACE) return false;
  const opening = layout.firstChar(next);
  const isDeeper = layout.indents[next] > layout.indents[first];
  if (ending === COMMA) return isDeeper || opening === GREATER || (scope.kind !== 'list' && scope.kind !== 'data');
  if (opening === OPEN_BRACE) return ending !== CLOSE_BRACE || layout.groups[next] !== undefined;
  if (ending === CLOSE_BRACE) return opening === COMMA || opening === DOT || opening === EQUALS;
  return isDeeper || !hasLineBetween(layout, last, next, BLANK);
}

/** For languages in which a line break ends a statement, unless an operator or indentation says otherwise. */
export function untilLineBreak(layout: Layout, first: number, last: number, next: number): boolean {
  const ending = layout.lastChar(last);
  if (ending === SEMICOLON) return false;
  const isDeeper = layout.indents[next] > layout.indents[first];
  if (ending === COMMA) return isDeeper || layout.firstChar(next) === GREATER;
  switch (layout.firstChar(next)) {
    case OPEN_BRACE:
      return ending !== CLOSE_BRACE;
    case DOT:
      return isDeeper || ending === CLOSE_BRACE;
    case QUESTION:
    case COLON:
    case EQUALS:
    case GREATER:
    case BAR:
    case AMPERSAND:
      return true;
  }
  if (ending === EQUALS || ending === BAR || ending === AMPERSAND) return true;
  if (ending === PLUS || ending === CLOSE_BRACE) return isDeeper && ending === PLUS;
  if (!isDeeper) return matchesAt(CLAUSE, layout.text, layout.from[next]);
  return !hasLineBetween(layout, last, next, BLANK) && !hasLineBetween(layout, last, next, DIRECTIVE);
}
