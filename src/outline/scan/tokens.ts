// The tokens at the top level of a statement. A bracketed run is one token, so a body costs nothing.
import { BANG, COLON, DASH, EQUALS, GREATER, LESS, SPACE } from '../../text/chars.ts';
import { LITERAL, NO_MATCH, OPENER, WORD } from './cursor.ts';
import { CODE, CONTINUED, type Group, type Layout } from './layout.ts';

export interface Token {
  /** A word, an operator, the opener of a bracketed run, or `"` for any string. */
  readonly text: string;
  readonly at: number;
  readonly end: number;
  readonly line: number;
  readonly isWord: boolean;
  /** For a bracketed run that spans lines. */
  readonly group: Group | undefined;
  /** For a `<`, how many tokens run from it through its `>`, or 1 if nothing closes it. For any other token, 0. */
  reach: number;
}

/** What `tokens[i]` is past either end. */
const NONE: Token = { text: '', at: 0, end: 0, line: 0, isWord: false, group: undefined, reach: 0 };
/** A statement is read only this far. Longer ones are generated or minified code. */
const MAX_TOKENS = 4000;

export function tokenAt(tokens: readonly Token[], index: number): Token {
  return index >= 0 && index < tokens.length ? tokens[index] : NONE;
}

export function textAt(tokens: readonly Token[], index: number): string {
  return index >= 0 && index < tokens.length ? tokens[index].text : '';
}

export function indexOf(tokens: readonly Token[], text: string, from = 0): number {
  for (let index = from; index < tokens.length; index++) if (tokens[index].text === text) return index;
  return -1;
}

/** The index past the `>` that closes the `<` at `index`, or `index` if there is no `<`. */
export function pastGenerics(tokens: readonly Token[], index: number): number {
  const { reach } = tokenAt(tokens, index);
  return index + reach > tokens.length ? index + 1 : index + reach;
}

/** The index past `@name.name(arguments)`. */
export function pastAnnotation(tokens: readonly Token[], index: number): number {
  let next = index + 2;
  const touches = (): boolean => tokenAt(tokens, next).at === tokenAt(tokens, next - 1).end;
  while (touches() && /^(?:\.|::?)$/.test(textAt(tokens, next))) next += 2;
  if (touches()) next = pastGenerics(tokens, next);
  while (touches() && (textAt(tokens, next) === '(' || textAt(tokens, next) === '[')) next++;
  return Math.min(next, tokens.length);
}

function operatorLength(code: number, next: number): number {
  if (next === GREATER) return code === EQUALS || code === DASH ? 2 : 1;
  if (next === EQUALS) return code === EQUALS || code === BANG || code === LESS ? 2 : 1;
  return code === COLON && next === COLON ? 2 : 1;
}

/** Where the code of a line stops, at `limit` at the latest. 0 if it has none. */
function codeEnd({ kinds, to }: Layout, line: number, limit: number): number {
  return kinds[line] === CODE || kinds[line] === CONTINUED ? Math.min(to[line], limit) : 0;
}

/** The tokens from the offset `from`, which is on `firstLine`, up to the offset `to`. */
export function tokenize(layout: Layout, firstLine: number, from: number, to: number): Token[] {
  const { text, cursor } = layout;
  const { starts, count } = layout.source;
  const { classes } = cursor.lexicon;
  const tokens: Token[] = [];
  let openAngles: number[] | undefined;
  let line = firstLine;
  let at = from;
  let lineEnd = codeEnd(layout, line, to);
  while (tokens.length < MAX_TOKENS) {
    if (at >= lineEnd) {
      if (at >= to || ++line > count || starts[line] >= to) break;
      if (at < layout.from[line]) at = layout.from[line];
      lineEnd = codeEnd(layout, line, to);
      continue;
    }
    const code = text.charCodeAt(at);
    let end = at + 1;
    if (code <= SPACE) {
      at = end;
      continue;
    }
    const role = classes[code];
    const literalEnd = role & LITERAL ? cursor.literalEnd(at) : NO_MATCH;
    let group: Group | undefined;
    if (literalEnd !== NO_MATCH) {
      end = literalEnd;
      if (end > to) cursor.giveUp(to, end);
      if (cursor.literal?.kind === 'text') tokens.push({ text: '"', at, end, line, isWord: false, group, reach: 0 });
    } else if (role & OPENER) {
      for (group = layout.groups[line]; group !== undefined && group.open < at; ) group = group.inner;
      if (group?.open !== at) group = undefined;
      end = group ? group.close + 1 : cursor.groupEnd(at, layout.to[line]);
      tokens.push({ text: text[at], at, end, line, isWord: false, group, reach: 0 });
      if (group) {
        line = group.endLine;
        lineEnd = codeEnd(layout, line, to);
      }
    } else if (role & WORD) {
      while (end < to && classes[text.charCodeAt(end)] & WORD) end++;
      tokens.push({ text: text.slice(at, end), at, end, line, isWord: true, group, reach: 0 });
    } else {
      end = at + operatorLength(code, text.charCodeAt(end));
      const operator = end === at + 1 ? text[at] : text.slice(at, end);
      const reach = code === LESS && end === at + 1 ? 1 : 0;
      tokens.push({ text: operator, at, end, line, isWord: false, group, reach });
      if (reach) {
        openAngles ??= [];
        openAngles.push(tokens.length - 1);
      }
      const opened = code === GREATER ? openAngles?.pop() : undefined;
      if (opened !== undefined) tokens[opened].reach = tokens.length - opened;
    }
    // A space follows most tokens, and is not worth a turn of the loop.
    at = end < lineEnd && text.charCodeAt(end) === SPACE ? end + 1 : end;
  }
  cursor.heredocs = undefined;
  return tokens;
}

/** The tokens between the brackets of a run. */
export function tokensInside(layout: Layout, { line, at, end }: Token): Token[] {
  return tokenize(layout, line, at + 1, end - 1);
}
