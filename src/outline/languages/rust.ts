// Rust. A macro call that holds items is looked into.
import { COMMA, OPEN_BRACE } from '../../text/chars.ts';
import { untilSemicolon } from '../code/endings.ts';
import { type Declaration, declare, IMPORT, type Statement } from '../code/grammar.ts';
import { keywordReader } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { CHARACTER, NESTING_COMMENTS, text, through, wordBefore } from '../scan/literals.ts';
import { closedBy, simpleString } from '../scan/quotes.ts';
import { indexOf, pastGenerics, type Token, textAt, tokenAt } from '../scan/tokens.ts';

const stringEnd = closedBy('"', { multiline: true });

const STRING = text(
  '"',
  (cursor, at) => {
    let hashes = at;
    while (cursor.text[hashes - 1] === '#') hashes--;
    const isRaw = /^[bc]?r$/.test(wordBefore(cursor.text, hashes));
    return isRaw ? through(cursor, at + 1, `"${'#'.repeat(at - hashes)}`) : stringEnd(cursor, at + 1);
  },
  `(?<!#)${simpleString('"')}`,
);

/** An `impl` goes by the type that it is for. */
function implemented(tokens: readonly Token[], at: number): Token {
  let name = tokens[at];
  for (let index = pastGenerics(tokens, at + 1); index < tokens.length; index = pastGenerics(tokens, index + 1)) {
    const token = tokens[index];
    if (token.text === '{' || token.text === 'where') break;
    if (token.isWord || token.text === '(' || token.text === '[') name = token;
  }
  return name;
}

function refine({ tokens, scope }: Statement, at: number, found: Declaration): Declaration {
  const keyword = textAt(tokens, at);
  if (keyword === 'impl') return declare('type', implemented(tokens, at), tokens[indexOf(tokens, '{', at)]);
  if (keyword === 'macro_rules') return declare('function', tokenAt(tokens, at + 2), tokens[at + 3]);
  if (keyword === '#') return IMPORT;
  // `static mut NAME`, and `r#name` for a name that is a keyword.
  if (found.role === 'member' && (found.name === 'mut' || found.name === 'ref'))
    return { ...found, name: textAt(tokens, at + 2) };
  if (found.name === 'r' && textAt(tokens, at + 2) === '#') return { ...found, name: textAt(tokens, at + 3) };
  // `const _: () = { … };` is there for the items in it.
  if (found.role === 'member' && found.name === '_') return { ...found, role: 'holder' };
  if (found.role !== 'statement' || scope.kind === 'list' || scope.kind === 'data') return found;
  const isMacroCall = scope.kind !== 'local' && indexOf(tokens, '!', at) > 0;
  const opener = tokens.findLast((token, index) => token.group && index >= at);
  if ((keyword === '{' || keyword === '"') && at > 0) return { role: 'holder', opener };
  return isMacroCall ? { role: 'holder', name: keyword, line: tokens[at]?.line, opener } : found;
}

/** In a body, a comma ends an arm of a `match`. */
const continues: typeof untilSemicolon = (layout, first, last, next, scope) =>
  scope.kind === 'local' && layout.lastChar(last) === COMMA
    ? layout.indents[next] > layout.indents[first] || layout.firstChar(next) === OPEN_BRACE
    : untilSemicolon(layout, first, last, next, scope);

export const outline: Outliner = code({
  syntax: { literals: [...NESTING_COMMENTS, STRING, CHARACTER] },
  continues,
  read: keywordReader({
    function: 'fn type macro',
    type: 'trait impl',
    record: 'struct enum union',
    namespace: 'mod',
    member: 'const static',
    import: 'use crate',
    modifiers: 'pub async gen unsafe safe extern const default final auto',
    refine,
  }),
  docs: 'marked',
});
