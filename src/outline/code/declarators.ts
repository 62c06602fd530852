// Reads declarations that open with a type and have no keyword of their own: C, C++, Objective-C, Java, C#.

import { isDigit } from '../../text/chars.ts';
import { indexOf, pastAnnotation, pastGenerics, type Token, textAt, tokenAt, tokensInside } from '../scan/tokens.ts';
import {
  ANNOTATION,
  type Declaration,
  declare,
  IMPORT,
  type Role,
  STATEMENT,
  type Statement,
  words,
} from './grammar.ts';
import { pastPrefix } from './prefixes.ts';
import { readTitledCall, titleAt } from './tests.ts';

export interface Dialect {
  /** The keywords that name a type or a namespace. */
  readonly types: Readonly<Record<string, Role>>;
  readonly imports: string;
  /** A type keyword may also just use a type, as `struct stat *find(void)` does, and macros stand anywhere. */
  readonly isC?: boolean;
}

interface TypeRules {
  readonly types: ReadonlyMap<string, Role>;
  readonly isC: boolean;
}

const CONTROL = words(
  'if else for foreach while do switch case return throw try catch finally goto break continue yield await assert lock static_assert _Static_assert',
);
/** Words that take parentheses without being the name of a function. */
const NOT_A_NAME = words(
  '__attribute__ __attribute __declspec alignas _Alignas decltype typeof typeof_unqual __typeof__ __typeof_unqual__ _BitInt noexcept throw requires explicit asm __asm__ __asm _Atomic sizeof public private protected internal static async readonly override virtual abstract sealed unsafe extern new void int char const',
);
/** Words that may follow the name of a class. */
const AFTER_A_NAME = words('final trivially_relocatable_if_eligible replaceable_if_eligible');
const MACRO = /^(?:_*[A-Z][A-Z\d_]*|__\w+|_[A-Z]\w*_)$/;
const TEST_MACRO = /^(?:[A-Z]+_)*(?:TEST(?:_F|_P|_CASE)?|SCENARIO)$/;

export const isMacro = (word: string): boolean => MACRO.test(word);

/** `Outer::Inner::~name`, read backwards from its last word. */
function qualifiedName(tokens: readonly Token[], index: number): string {
  let name = tokens[index].text;
  let at = index - 1;
  if (textAt(tokens, at) === '~') name = `${tokens[at--].text}${name}`;
  while (textAt(tokens, at) === '::') {
    if (textAt(tokens, --at) === '>') while (at >= 0 && tokens[at--].text !== '<');
    name = `${textAt(tokens, at--)}.${name}`;
  }
  return name;
}

/** An operator's name has its symbol, as in `operator+`. A test macro goes by its arguments, as in `TEST(Cart, Adds)`. */
function functionName({ layout, tokens }: Statement, index: number): string {
  const { text, end } = tokens[index];
  const next = tokenAt(tokens, index + 1);
  if (text === 'operator') {
    const parameters = tokenAt(tokens, indexOf(tokens, '(', index + 2));
    return qualifiedName(tokens, index) + layout.text.slice(end, Math.max(end, parameters.at)).trimEnd();
  }
  if (next.text !== '(' || !TEST_MACRO.test(text)) return qualifiedName(tokens, index);
  const names = tokensInside(layout, next).flatMap((token) => (token.isWord ? token.text : []));
  return titleAt(layout.text, next) ?? (names.join('.') || text);
}

/** The brace of a function's body: not one that initialises a member, as in `: size{0} {`. */
function bodyOf(tokens: readonly Token[], from: number): Token | undefined {
  for (let index = from; index < tokens.length; index++) {
    const { text } = tokens[index];
    const next = textAt(tokens, index + 1);
    if (text === '=>' || (text === '{' && next !== ',' && next !== '{')) return tokens[index];
    if (text === ';' && next !== '{') break;
  }
  return undefined;
}

/** Where the parts of a declaration are, up to its initialiser or its body. */
interface Parts {
  keyword: number;
  /** The name ahead of the parameters. One that looks like a macro counts only if there is no other. */
  callable: number;
  macro: number;
  /** The last word, and the token that the declarators stop at. */
  lastWord: number;
  stop: number;
}

function partsOf(statement: Statement, from: number, { types, isC }: TypeRules): Parts {
  const { tokens } = statement;
  const parts = { keyword: -1, callable: -1, macro: -1, lastWord: -1, stop: from };
  for (let index = from; index < tokens.length; parts.stop = ++index) {
    const { text, isWord } = tokens[index];
    if (text === '=' || text === '{' || text === ';' || text === '=>') break;
    if (text === ':' && parts.keyword >= 0) break;
    if (text === '@' && textAt(tokens, index + 1) !== 'interface') index = pastAnnotation(tokens, index) - 1;
    else if (text === '<') index = pastGenerics(tokens, index) - 1;
    // These two are names too, unless a tuple type and a name follow: `partial (int, int) Size()`.
    const isModifier = (text === 'partial' || text === 'required') && /^[A-Z?[]/.test(textAt(tokens, index + 2));
    if (!isWord || (isModifier && !isC && textAt(tokens, index + 1) === '(')) continue;
    let next = pastGenerics(tokens, index + 1);
    // `name [[attribute]] (…)`
    if (isC && textAt(tokens, next) === '[' && statement.layout.text[tokens[next].at + 1] === '[') next++;
    if (types.has(text) && parts.keyword < 0 && (isC || tokenAt(tokens, index + 1).isWord)) {
      parts.keyword = index;
      if (!isC) break;
    } else if (text === 'operator' && indexOf(tokens, '(', index) > 0) {
      parts.callable = index;
      break;
    } else if (textAt(tokens, next) !== '(' || NOT_A_NAME.has(text) || startsDeclarator(statement, next)) {
      if (!NOT_A_NAME.has(text)) parts.lastWord = index;
    } else if (isC && (isMacro(text) || isDigit(statement.layout.text.charCodeAt(tokens[next].at + 1)))) {
      parts.macro = index;
    } else {
      parts.callable = index;
      break;
    }
  }
  return parts;
}

/** `(*name)(…)` and `(^name)(…)` declare a pointer, and `(name)(…)` a function. */
function startsDeclarator({ tokens, layout }: Statement, index: number): boolean {
  const next = textAt(tokens, index + 1);
  return (next === '(' || next === '[') && /^\(\s*(\w+\s*)?[*^&)]/.test(layout.text.substr(tokens[index].at, 80));
}

function typeName(tokens: readonly Token[], keyword: number, brace: number, { types, isC }: TypeRules): Token {
  let name = keyword + 1;
  if (types.has(textAt(tokens, name))) name++;
  if (textAt(tokens, name) === '[') name++;
  // `enum : uint8_t {` has no name.
  if (textAt(tokens, name) === ':') return tokens[keyword];
  // `class EXPORT Widget`, `struct alignas(8) Slot`, `class Outer::Inner`
  for (let next = name + 1; isC && next < brace && !':<'.includes(tokens[next].text); next++) {
    if (tokens[next].isWord && !AFTER_A_NAME.has(tokens[next].text) && !isMacro(tokens[next].text)) name = next;
  }
  return name === brace ? tokens[keyword] : tokenAt(tokens, name);
}

/** `Shop.Carts`, from its first word. */
function dottedName(tokens: readonly Token[], first: Token): string {
  let name = first.text;
  for (let dot = tokens.indexOf(first) + 1; textAt(tokens, dot) === '.'; dot += 2)
    name += `.${textAt(tokens, dot + 1)}`;
  return name;
}

/** The name in `typedef int (*name)(void)`, `typedef NS_ENUM(int, name) {` and `int (name)(void)`. */
function innerName({ layout, tokens }: Statement, from: number): Token | undefined {
  const parens = indexOf(tokens, '(', from);
  if (parens < 0 || /typeof|decltype/.test(textAt(tokens, parens - 1))) return undefined;
  return tokensInside(layout, tokens[parens]).findLast((token) => token.isWord);
}

function readFunction(statement: Statement, from: number, name: number): Declaration {
  const { tokens, scope } = statement;
  const opener = bodyOf(tokens, name + 1);
  const isCall = name === from || '.->'.includes(textAt(tokens, name - 1)) || textAt(tokens, name - 1) === 'new';
  // Inside a body `name(…);` is a call, and in an enum it is a variant.
  if (scope.kind === 'local' || scope.kind === 'data') {
    if (!opener || (isCall && textAt(tokens, name - 1) !== '>')) return STATEMENT;
  } else if (name === from && isMacro(tokens[name].text)) {
    // In a class, `NAME(…);` is a constructor or a macro that declares something.
    const declares = opener !== undefined || (scope.kind === 'type' && indexOf(tokens, ';') > 0);
    if (scope.kind === 'list' || !declares) return declare('member', tokens[name]);
  }
  return { role: 'function', name: functionName(statement, name), line: tokens[name].line, opener };
}

export function declaratorReader({
  types,
  imports: importWords,
  isC = false,
}: Dialect): (statement: Statement) => Declaration {
  const imports = words(importWords);
  const rules: TypeRules = { types: new Map(Object.entries(types)), isC };
  return (statement) => {
    const { tokens, scope } = statement;
    const from = pastPrefix(tokens);
    if (from >= tokens.length) return ANNOTATION;
    const first = tokens[from].text;
    if (CONTROL.has(first) || first === '{') return STATEMENT;
    const isAlias = isC && (first === 'concept' || imports.has(first)) && textAt(tokens, from + 2) === '=';
    if (isAlias) return declare('function', tokens[from + 1], first === 'concept' ? bodyOf(tokens, from) : undefined);
    if (imports.has(first)) return scope.kind === 'local' ? STATEMENT : IMPORT;
    if (isC && first === 'export' && textAt(tokens, from + 1) === '{')
      return { role: 'holder', opener: tokens[from + 1] };
    const titled = statement.end > statement.line ? readTitledCall(statement, from) : undefined;
    if (titled) return titled;
    const { keyword, callable, macro, lastWord, stop } = partsOf(statement, from, rules);
    const brace = indexOf(tokens, '{', stop);
    const isTypedef = isC && (first === 'typedef' || textAt(tokens, from + 1) === 'typedef');
    if (keyword >= 0 && callable < 0 && (!isC || (brace >= 0 && textAt(tokens, stop) !== '='))) {
      const role = types[tokens[keyword].text];
      const name = typeName(tokens, keyword, brace, rules);
      const alias = isTypedef
        ? tokens.slice(brace).find((token) => token.isWord && !/^__/.test(token.text))
        : undefined;
      const text = role === 'namespace' ? dottedName(tokens, name) : name.text;
      return { role, name: text, line: name.line, opener: tokens[brace], alias };
    }
    if (isTypedef) {
      const name = callable >= 0 ? tokens[callable] : (innerName(statement, from) ?? tokenAt(tokens, lastWord));
      return declare(brace < 0 ? 'function' : 'record', name, tokens[brace]);
    }
    if (first === 'extern' && textAt(tokens, from + 2) === '{') return { role: 'holder', opener: tokens[from + 2] };
    if (first === 'friend' && callable < 0) return STATEMENT;
    if (callable >= 0) return readFunction(statement, from, callable);
    const stopsAt = textAt(tokens, stop);
    const endsWithMacro = lastWord < macro || (macro > from && isMacro(tokens[lastWord].text));
    const isPrototype = endsWithMacro && (stopsAt !== '=' || macro === from);
    if (macro >= 0 && (stopsAt === '{' || isPrototype)) return readFunction(statement, from, macro);
    const parens = indexOf(tokens, '(', from);
    const name = parens >= 0 && parens < stop && textAt(tokens, parens + 1) === '(' && innerName(statement, from);
    if (name)
      return declare(
        /[*^]/.test(statement.layout.text.slice(tokens[parens].at, name.at)) ? 'member' : 'function',
        name,
        tokens[brace],
      );
    if (lastWord < 0 || (stopsAt === '{' && first === 'static' && stop === from + 1)) return STATEMENT;
    // A property with a block of accessors, or the compact constructor of a record.
    const isAccessor = stopsAt === '{' && !isC && scope.kind === 'type' && tokens[stop].group !== undefined;
    return isAccessor ? declare('function', tokens[lastWord], tokens[stop]) : declare('member', tokens[lastWord]);
  };
}
