// Tells whether a JavaScript value is a function, and where its body opens.
import { matchAt } from '../../text/chars.ts';
import type { Layout } from '../scan/layout.ts';
import { pastGenerics, type Token, textAt, tokenAt, tokenize, tokensInside } from '../scan/tokens.ts';
import type { Declaration, Statement } from './grammar.ts';

/** Parentheses and calls around a function are looked through this deep. */
const MAX_WRAPPING = 4;
/** After one of these a brace opens a type, as in `(): { done: boolean } {`. */
const TYPE_FOLLOWS = new Set([':', '|', '&', '=>', '?', 'is', 'keyof', 'extends', 'readonly']);
/** What an arrow function returns at once: an object literal, or with a first group a class. */
const RETURNED = /=>\s*(?:\(\s*\{|(class)\s)/y;
/** What comes ahead of the body of a store's function: Zustand's `(set, get) =>`, or a call such as Pinia's `defineStore`. */
const STORE = /\(set, _?get\b|\(\s*\(set\)|^(?:create|define)\w*Store\b/;
const STORE_HEAD_LENGTH = 400;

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

/** Makes a function whose value starts at `value` a container, if what matters in it is what it returns. */
export function readFunctionValue(statement: Statement, value: number, found: Declaration): Declaration {
  const { layout, tokens, line, end } = statement;
  const { opener } = found;
  if (!opener || end === line) return found;
  if (opener.text === '{') {
    const { at } = tokens[value];
    const isStore = opener.at - at < STORE_HEAD_LENGTH && STORE.test(layout.text.slice(at, opener.at));
    return isStore ? { ...found, role: 'suite' } : found;
  }
  const returned = matchAt(RETURNED, layout.text, opener.at);
  if (!returned) return found;
  if (!returned[1]) return { ...found, role: 'factory' };
  return { ...found, role: 'type', opener: bodyAfter(tokenize(layout, opener.line, opener.end, layout.to[end]), 0) };
}
