// Reads JavaScript and TypeScript, where what a name is bound to decides whether it is a definition.

import { COMMA, DOT, matchesAt, OPEN_BRACE } from '../../text/chars.ts';
import type { Group, Layout } from '../scan/layout.ts';
import { indexOf, pastAnnotation, pastGenerics, type Token, textAt, tokenAt } from '../scan/tokens.ts';
import { untilLineBreak } from './endings.ts';
import {
  ANNOTATION,
  type Contents,
  type Declaration,
  declare,
  IMPORT,
  type Role,
  STATEMENT,
  type Statement,
  words,
} from './grammar.ts';
import { callsHook, chainedRoutes, readTitledCall } from './script-calls.ts';
import { bodyAfter, callbackIn, functionAt, readFunctionValue } from './script-values.ts';

const MODIFIERS = words('export default declare abstract async');
const MEMBER_MODIFIERS = words(
  'public private protected static readonly override abstract declare async get set accessor',
);
const CONTROL = words('if else for while do switch try catch finally with case default {');
const ACCESSOR = /(?:get|set|value)(?: *: *(?:function)?)? *\(\w*\)/y;
/** An endpoint of RTK Query: `build.query<Cart, void>({ … })`. */
const ENDPOINT = /(?:b|build|builder)\.(?:query|mutation|infiniteQuery) ?[<(]/y;
/** Calls that make a method out of a function. Any other, such as `rows.map(…)`, is taken to give plain data. */
const WRAPPERS =
  /^(?:debounce|throttle|memoize|once|action|flow|thunk|computed|asyncThunk|reducer|query|mutation|subscription)$/;
/** A destructuring pattern is searched this far for names. */
const PATTERN_LENGTH = 2000;
const NESTED_CLASS = /(?:return |const \w+ = |abstract )?class [\w{]/y;
const CLASS_HEAD = /\bclass(?: [\w$]+)?(?: extends [^{]+)? *$/;
const CLASS_HEAD_LENGTH = 200;
const CHAINED = /\.[A-Za-z_$]/y;
const VARIABLES = /(?:export )?(?:var|let|const) |,/y;
const CALLED_AT_ONCE = /\}\s*\)?\s*(?:\(|\.(?:call|apply)\()/y;

function pastDecorators(tokens: readonly Token[], from: number): number {
  let at = from;
  while (textAt(tokens, at) === '@') at = pastAnnotation(tokens, at);
  return at;
}

/** The declaration of `name`, by the value at `value`. */
function readBinding(
  statement: Statement,
  name: string,
  line: number,
  value: number,
  mayBeWrapped: boolean,
): Declaration {
  const { layout, tokens } = statement;
  if (textAt(tokens, value) === 'class') return { role: 'type', name, line, opener: bodyAfter(tokens, value) };
  const functions = chainedRoutes(statement);
  if (functions) return { role: 'holder', name, line, functions };
  const opener =
    functionAt(layout, tokens, value) ??
    (mayBeWrapped && tokenAt(tokens, value).isWord && textAt(tokens, value) !== 'function'
      ? callbackIn(layout, tokens, value)
      : undefined);
  if (opener) return readFunctionValue(statement, value, { role: 'function', name, line, opener });
  if (textAt(tokens, value) === 'require') return IMPORT;
  return { role: statement.end > statement.line ? 'holder' : 'member', name, line };
}

/** The names in `{ a, b: c }` or `[a, b]`, as a list. */
function namesBoundBy({ text }: Layout, pattern: Token): string {
  const inner = text.slice(pattern.at, Math.min(pattern.end, pattern.at + PATTERN_LENGTH));
  return inner.match(/(?<=[{[,:.]\s{0,20})[\w$]+(?=\s{0,20}[,}\]=])/g)?.join(', ') ?? '';
}

/** `const a = …`, or the first of `var a = …, b = …`: the next line is then read as an assignment. */
function readVariable(statement: Statement, at: number): Declaration {
  const { tokens, layout, scope } = statement;
  const name = tokenAt(tokens, at);
  let value = at + 1;
  while (value < tokens.length && tokens[value].text !== '=' && tokens[value].text !== ',') {
    value = Math.max(value + 1, pastGenerics(tokens, value));
  }
  let comma = value;
  while (
    comma < tokens.length &&
    !(tokens[comma].text === ',' && tokens[comma].end === layout.to[tokens[comma].line])
  ) {
    comma = Math.max(comma + 1, pastGenerics(tokens, comma));
  }
  const end = tokenAt(tokens, comma).line;
  const own = end > 0 && end < statement.end ? { ...statement, tokens: tokens.slice(0, comma), end } : statement;
  // Inside a function, `total = rows.map((row) => …)` is a value, and only a hook's result is a handler.
  const mayBeWrapped =
    scope.kind !== 'local' || /^(use\w*(Callback|Event)|debounce|throttle|React|memo)$/.test(textAt(tokens, value + 1));
  const found = readBinding(
    own,
    name.isWord ? name.text : namesBoundBy(layout, name),
    name.line,
    value + 1,
    mayBeWrapped && name.isWord,
  );
  return own === statement ? found : { ...found, end };
}

/** `a.b.c = …`, with any further `d = ` ahead of the value. */
function readAssignment(statement: Statement, at: number): Declaration | undefined {
  const { tokens } = statement;
  let name = '';
  let line = statement.line;
  let value = -1;
  let target = '';
  for (let index = at; index < tokens.length; index++) {
    const { text, isWord } = tokens[index];
    if (text === '=') {
      name ||= target;
      line = tokenAt(tokens, index - 1).line;
      value = index + 1;
      target = '';
    } else if (text === '.' || text === '#' || text === '[' || (isWord && !tokenAt(tokens, index - 1).isWord)) {
      if (isWord && text !== 'prototype') target += target ? `.${text}` : text;
    } else {
      break;
    }
  }
  if (value < 0) return undefined;
  const found = readBinding(statement, name, line, value, false);
  return found.role === 'member' && name.startsWith('this.') ? STATEMENT : found;
}

function readClass(tokens: readonly Token[], at: number): Declaration {
  const name = tokenAt(tokens, at + 1);
  return declare('type', name.isWord && name.text !== 'extends' ? name : tokens[at], bodyAfter(tokens, at));
}

function readCalls(statement: Statement, at: number): Declaration {
  const functions = chainedRoutes(statement);
  return functions ? { role: 'holder', name: statement.tokens[at].text, functions } : readTitledCall(statement, at);
}

/** The value of a key in an object literal. */
function readProperty(statement: Statement, name: string, line: number, value: number): Declaration {
  const { layout, tokens } = statement;
  const start = tokenAt(tokens, value);
  if (matchesAt(ENDPOINT, layout.text, start.at)) {
    return { role: 'function', name, line, opener: tokens[indexOf(tokens, '(', value)] };
  }
  const call = tokens.findLastIndex((token) => token.text === '(');
  const mayBeWrapped = tokenAt(tokens, call).group !== undefined && WRAPPERS.test(textAt(tokens, call - 1));
  return orAccessor(statement, readBinding(statement, name, line, value, mayBeWrapped));
}

function readTypeAlias(tokens: readonly Token[], at: number): Declaration {
  const equals = indexOf(tokens, '=', pastGenerics(tokens, at + 2));
  const literal = tokens.slice(equals).find((token) => token.group && token.text === '{');
  return declare('record', tokens[at + 1], literal?.line === tokenAt(tokens, equals).line ? literal : tokens[equals]);
}

function readStatement(statement: Statement): Declaration {
  const { tokens, layout } = statement;
  let at = pastDecorators(tokens, 0);
  if (at >= tokens.length) return ANNOTATION;
  while (MODIFIERS.has(textAt(tokens, at))) at = pastDecorators(tokens, at + 1);
  if (textAt(tokens, at) === 'await' && textAt(tokens, at + 1) === 'using') at++;
  const word = textAt(tokens, at);
  const next = tokenAt(tokens, at + 1);
  const isExport = tokens[0].text === 'export';
  const isList = /^[{*]$/.test(word === 'type' ? next.text : word);
  if (isExport && isList && textAt(tokens, at - 1) !== 'default') return IMPORT;
  switch (word) {
    case 'import':
      return next.text === '(' || next.text === '.' ? STATEMENT : IMPORT;
    case 'function': {
      const name = tokenAt(tokens, next.text === '*' ? at + 2 : at + 1);
      return declare('function', name.isWord ? name : tokens[at], bodyAfter(tokens, at));
    }
    case 'class':
      return readClass(tokens, at);
    case 'const':
    case 'let':
    case 'var':
      if (next.text !== 'enum') return next.text ? readVariable(statement, at + 1) : STATEMENT;
      return declare('record', tokenAt(tokens, at + 2), bodyAfter(tokens, at));
    case 'global':
      if (next.text === '{') return declare('namespace', tokens[at], next);
  }
  if (next.isWord || next.text === '"') {
    if (word === 'using') return readVariable(statement, at + 1);
    if (word === 'type') return readTypeAlias(tokens, at);
    if (word === 'interface') return declare('type', next, bodyAfter(tokens, at));
    if (word === 'enum') return declare('record', next, bodyAfter(tokens, at));
    if (word === 'namespace' || word === 'module') return declare('namespace', next, bodyAfter(tokens, at));
  }
  if (isExport) return readBinding(statement, 'default', statement.line, at, true);
  if (CONTROL.has(word) || word === '') return STATEMENT;
  if (word === 'require') return IMPORT;
  if (word === 'return' && next.text === 'class') return readClass(tokens, at + 1);
  if (word === 'return' && statement.scope.kind === 'top') {
    const opener = functionAt(layout, tokens, at + 1);
    if (opener) return declare('function', tokenAt(tokens, at + 2), opener);
  }
  return readAssignment(statement, at) ?? readCalls(statement, at);
}

/** A member of a class, an interface or an object literal. */
function readMember(statement: Statement): Declaration {
  const { tokens, scope, layout } = statement;
  let at = pastDecorators(tokens, 0);
  if (at >= tokens.length) return ANNOTATION;
  while (MEMBER_MODIFIERS.has(textAt(tokens, at)) && !'(<:=?;,!'.includes(textAt(tokens, at + 1))) at++;
  while (textAt(tokens, at) === '*' || textAt(tokens, at) === '#') at++;
  const key = tokenAt(tokens, at);
  const name = key.text === '"' || key.text === '[' ? layout.text.slice(key.at + 1, key.end - 1) : key.text;
  const after = textAt(tokens, at + 1) === '?' || textAt(tokens, at + 1) === '!' ? at + 2 : at + 1;
  const mark = textAt(tokens, after);
  const line = key.line || statement.line;
  if (scope.kind === 'data') {
    if (mark === ':') return readProperty(statement, name, line, after + 1);
    const opener = (mark === '(' || mark === '<') && name !== 'function' ? bodyAfter(tokens, at) : undefined;
    const isMethod = opener && (key.isWord || key.text === '"' || key.text === '[') && indexOf(tokens, '=>') < 0;
    return isMethod ? orAccessor(statement, { role: 'function', name, line, opener }) : STATEMENT;
  }
  if (key.text === '{') return STATEMENT;
  if (mark === '(' || mark === '<') return { role: 'function', name, line, opener: bodyAfter(tokens, at) };
  const equals = indexOf(tokens, '=', after);
  return equals < 0 ? { role: 'member', name, line } : readBinding(statement, name, line, equals + 1, true);
}

/** In a long body, a property descriptor's `get` is not worth a line. The key that holds it is shown instead. */
function orAccessor({ scope, layout, tokens }: Statement, found: Declaration): Declaration {
  const isNameless = found.role === 'function' && scope.inLongBody && matchesAt(ACCESSOR, layout.text, tokens[0].at);
  return isNameless ? { role: 'accessor' } : found;
}

/** In comma-first style, each line of an object or of a list of variables opens with the comma of the line before. */
function withoutLeadingComma(statement: Statement): Statement {
  const { tokens } = statement;
  return tokens.length > 1 && tokens[0].text === ',' ? { ...statement, tokens: tokens.slice(1) } : statement;
}

export function scriptContinues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.firstChar(next) === DOT && matchesAt(CHAINED, layout.text, layout.from[next])) return true;
  const isNextVariable = layout.firstChar(next) === COMMA && matchesAt(VARIABLES, layout.text, layout.from[first]);
  return !isNextVariable && untilLineBreak(layout, first, last, next);
}

export function readScript(whole: Statement): Declaration {
  const statement = withoutLeadingComma(whole);
  const { kind } = statement.scope;
  if (kind === 'list') return declare('member', statement.tokens[0]);
  if (kind === 'type' || kind === 'data') return readMember(statement);
  const found = readStatement(statement);
  return statement.scope.inLongBody && callsHook(statement) ? { ...found, isLandmark: true } : found;
}

/** Whether a line in a function starts a class, which the function most likely returns. */
export function startsClass({ text, from }: Layout, line: number, _first: number, last: number): boolean {
  return line < last && matchesAt(NESTED_CLASS, text, from[line]);
}

function isObjectLiteral({ text, cursor }: Layout, group: Group): boolean {
  const before = cursor.before(group.open);
  return (
    '(,=:[?|&.'.includes(text[before - 1]) ||
    /\b(return|default|yield)$/.test(text.slice(Math.max(0, before - 8), before))
  );
}

export function scriptContents(
  { layout, tokens, scope }: Statement,
  group: Group,
  role: Role,
  isOwn: boolean,
): Contents {
  if (layout.text.charCodeAt(group.open) !== OPEN_BRACE) return 'data';
  const first = tokens[0].text;
  if (scope.kind === 'data' && first === '{') return 'data';
  if (isOwn && role === 'statement' && scope.kind !== 'data' && CONTROL.has(first)) return 'block';
  if (isObjectLiteral(layout, group)) return 'data';
  const head = layout.text.slice(Math.max(layout.from[group.line], group.open - CLASS_HEAD_LENGTH), group.open);
  if (scope.kind !== 'local' && !scope.inLongBody && CLASS_HEAD.test(head)) return 'class';
  const isWrapper = '(!;'.includes(first) || first === 'define' || matchesAt(CALLED_AT_ONCE, layout.text, group.close);
  return isWrapper && scope.kind !== 'local' && !scope.inLongBody && (scope.kind !== 'data' || first !== '(')
    ? 'module'
    : 'closure';
}
