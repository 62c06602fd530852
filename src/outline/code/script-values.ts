// Tells whether a JavaScript value is a function, and where its body opens.
import type { Layout } from '../scan/layout.ts';
import { pastGenerics, type Token, textAt, tokenAt, tokensInside } from '../scan/tokens.ts';

/** Parentheses and calls around a function are looked through this deep. */
const MAX_WRAPPING = 4;
/** After one of these a brace opens a type, as in `(): { done: boolean } {`. */
const TYPE_FOLLOWS = new Set([':', '|', '&', '=>', '?', 'is', 'keyof', 'extends', 'readonly']);

/** The brace that opens the body of the function, method or class at `at`. */
export function bodyAfter(tokens: readonly Token[], at: number): Token | undefined {
  for (let index = at + 1; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text } = tokens[index];
    if (text === '{' && !TYPE_FOLLOWS.has(tokens[index - 1].text)) return tokens[index];
    if (text === ';') break;
  }
  return undefined;
}

function arrowAfter(tokens: readonly Token[], parameters: number): Token | undefined {
  let arrow = parameters + 1;
  if (textAt(tokens, arrow) === ':' && tokens[parameters].text === '(') {
    while (arrow < tokens.length && tokens[arrow].text !== '=>' && tokens[arrow].text !== ',') {
      arrow = Math.max(arrow + 1, pastGenerics(tokens, arrow));
    }
  }
  if (textAt(tokens, arrow) !== '=>') return undefined;
  const body = tokenAt(tokens, arrow + 1);
  // A curried function's signature runs to its last arrow.
  const curried = body.isWord || body.text === '(' ? arrowAfter(tokens, arrow + 1) : undefined;
  return curried ?? (body.text === '{' ? body : tokens[arrow]);
}

/** If the value at `at` is a function that is not called on the spot, the token that opens its body. */
export function functionAt(layout: Layout, tokens: readonly Token[], at: number, wrapping = 0): Token | undefined {
  const start = pastGenerics(tokens, textAt(tokens, at) === 'async' && textAt(tokens, at + 1) !== '=>' ? at + 1 : at);
  const token = tokenAt(tokens, start);
  if (token.text === 'function') {
    const body = bodyAfter(tokens, start);
    return body && isCalledOrAccessed(tokens, tokens.indexOf(body) + 1) ? undefined : body;
  }
  if (!token.isWord && token.text !== '(') return undefined;
  const arrow = arrowAfter(tokens, start);
  if (arrow || token.isWord || wrapping >= MAX_WRAPPING || isCalledOrAccessed(tokens, start + 1)) return arrow;
  return functionAt(layout, tokensInside(layout, token), 0, wrapping + 1);
}

function isCalledOrAccessed(tokens: readonly Token[], after: number): boolean {
  return textAt(tokens, after) === '(' || textAt(tokens, after) === '.';
}

/** The body of a function that the call at `at` is given, directly or through further calls: `memo(forwardRef(() => {`. */
export function callbackIn(layout: Layout, tokens: readonly Token[], at: number, wrapping = 0): Token | undefined {
  let call = -1;
  for (let index = at; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text } = tokens[index];
    if (text === ',' || text === ';' || text === 'as') break;
    if (text === '(' && index > at) call = index;
  }
  if (call < 0 || wrapping >= MAX_WRAPPING) return undefined;
  const inside = tokensInside(layout, tokens[call]);
  for (let index = 0; index < inside.length; index++) {
    if (index > 0 && inside[index - 1].text !== ',') continue;
    const body = functionAt(layout, inside, index) ?? callbackIn(layout, inside, index, wrapping + 1);
    if (body) return body;
  }
  return undefined;
}
