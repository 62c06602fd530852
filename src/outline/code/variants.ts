// The constants of a Java or Kotlin enum, each of which may have a body of methods: `CHILD(2) { … },`.
import { pastAnnotation, textAt, tokenAt } from '../scan/tokens.ts';
import { type Declaration, declare, type Statement, words } from './grammar.ts';

/** These look like a constant with a body, and so does a constructor, which has the enum's name. */
const BLOCK_KEYWORDS = words('static init constructor companion');

/** A statement may hold several such constants, since one can start on the line that closes another. */
export function readVariants({ tokens, scope }: Statement): Declaration | undefined {
  if (scope.kind !== 'list') return undefined;
  const found: Declaration[] = [];
  for (let at = 0; at < tokens.length; at++) {
    while (textAt(tokens, at) === '@') at = pastAnnotation(tokens, at);
    const name = tokenAt(tokens, at++);
    if (!name.isWord || BLOCK_KEYWORDS.has(name.text) || name.text === scope.parent?.name) break;
    if (textAt(tokens, at) === '(') at++;
    const body = textAt(tokens, at) === '{' ? tokens[at++] : undefined;
    if (body?.group) found.push({ ...declare('holder', name, body), end: body.group.endLine });
    if (textAt(tokens, at) !== ',') break;
  }
  return found[0] && { ...found[0], others: found.slice(1) };
}
