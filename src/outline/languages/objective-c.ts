// What Objective-C adds to C: sections from `@interface` to `@end`, and methods that open with a sign.

import { AT, matchesAt, OPEN_BRACE } from '../../text/chars.ts';
import { type Declaration, declare, IMPORT, STATEMENT, type Statement } from '../code/grammar.ts';
import type { Layout } from '../scan/layout.ts';
import { indexOf, type Token, textAt, tokenAt, tokensInside } from '../scan/tokens.ts';

const SECTION_MARK = /@(?:end|interface|implementation|protocol)\b/y;
const DIRECTIVE = /@(?:end|interface|implementation|protocol|optional|required|p(?:ublic|rivate|rotected|ackage))\b/y;
const MEMBER = /[-+] *\(|@(?:end|interface|implementation|protocol|property|class)\b/y;

/** Whether the statement at `first` is over by `next`, though no semicolon says so. */
export function endsDirective(layout: Layout, first: number, next: number): boolean {
  if (matchesAt(MEMBER, layout.text, layout.from[next])) return true;
  if (layout.firstChar(first) !== AT || !matchesAt(DIRECTIVE, layout.text, layout.from[first])) return false;
  return layout.firstChar(next) !== OPEN_BRACE && !'<:'.includes(layout.text[layout.from[next]]);
}

function sectionEnd({ layout, end }: Statement): number {
  const { count } = layout.source;
  let last = end;
  for (let line = layout.nextCode(end + 1, count); line <= count; line = layout.nextCode(last + 1, count)) {
    if (matchesAt(SECTION_MARK, layout.text, layout.from[line])) return layout.code(line) === '@end' ? line : last;
    last = layout.reach(line, count);
  }
  return last;
}

export function readObjectiveC(statement: Statement): Declaration | undefined {
  const { tokens, scope } = statement;
  if (scope.kind === 'local' || scope.kind === 'data') return undefined;
  const brace = (): number => indexOf(tokens, '{');
  if (tokens[0].text === '-' || tokens[0].text === '+') {
    return declare('function', tokenAt(tokens, textAt(tokens, 1) === '(' ? 2 : 1), tokens[brace()]);
  }
  if (tokens[0].text !== '@') return undefined;
  switch (textAt(tokens, 1)) {
    case 'interface':
    case 'implementation':
    case 'protocol':
      if (tokens[tokens.length - 1].text === ';') return IMPORT;
      return { ...declare('type', tokenAt(tokens, 2), tokens[brace()]), end: sectionEnd(statement) };
    case 'import':
    case 'class':
      return IMPORT;
    case 'end':
      return STATEMENT;
    default:
      return declare('member', propertyName(statement));
  }
}

/** The last word, or for a block the one in `(^name)`. */
function propertyName({ layout, tokens }: Statement): Token {
  const block = tokens.find(({ at }) => layout.text.startsWith('(^', at));
  return (block ? tokensInside(layout, block) : tokens).findLast((token) => token.isWord) ?? tokens[0];
}
