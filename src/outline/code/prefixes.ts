// What stands ahead of a declaration in C, C++, Java and C#: annotations, attributes, labels, templates and constraints.
import { pastAnnotation, pastGenerics, type Token, textAt, tokenAt } from '../scan/tokens.ts';

/** The index past one term of a constraint: `(N > 1)`, `std::integral<T>` or `requires (T a) { … }`. */
function pastTerm(tokens: readonly Token[], from: number): number {
  if (textAt(tokens, from) === 'requires') return from + (textAt(tokens, from + 1) === '(' ? 3 : 2);
  let at = textAt(tokens, from) === '::' ? from + 1 : from;
  while (tokenAt(tokens, at).isWord) {
    at = pastGenerics(tokens, at + 1);
    if (textAt(tokens, at) !== '::') return at;
    at++;
  }
  return at + 1;
}

/** The index past the clause whose `requires` is at `keyword`. */
function pastConstraint(tokens: readonly Token[], keyword: number): number {
  let at = pastTerm(tokens, keyword + 1);
  while (/^(?:[&|]|and|or)$/.test(textAt(tokens, at))) at = pastTerm(tokens, at + (tokens[at].isWord ? 1 : 2));
  return at;
}

export function pastPrefix(tokens: readonly Token[]): number {
  let at = 0;
  for (;;) {
    const text = textAt(tokens, at);
    const next = textAt(tokens, at + 1);
    if (text === '@' && next !== 'interface') at = pastAnnotation(tokens, at);
    else if (text === 'template') at = pastGenerics(tokens, at + 1);
    else if (text === 'requires' && textAt(tokens, at - 1) === '>') at = pastConstraint(tokens, at);
    else if (text === '[' || text === ';' || (text === 'export' && tokenAt(tokens, at + 1).isWord)) at++;
    else if (next === ':' && /^(public|private|protected)$/.test(text) && at + 2 < tokens.length) at += 2;
    else return at;
  }
}
