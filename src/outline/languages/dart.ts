// Dart.
import { untilSemicolon } from '../code/endings.ts';
import {
  ANNOTATION,
  type Declaration,
  declare,
  IMPORT,
  type Role,
  STATEMENT,
  type Statement,
  words,
} from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Literal } from '../scan/cursor.ts';
import { NESTING_COMMENTS, text, wordBefore } from '../scan/literals.ts';
import { closedBy } from '../scan/quotes.ts';
import { indexOf, pastAnnotation, pastGenerics, type Token, textAt, tokenAt } from '../scan/tokens.ts';
import { readKnownCall } from '../statement-text.ts';

const TYPE_MODIFIERS = words('abstract base final interface sealed augment');
const TYPES = words('class mixin enum extension');
const IMPORTS = words('import export part library');
const CONTROL = words('if else for while do switch case default try catch finally return throw await yield assert');
/** These may stand ahead of a record type, whose parentheses are no parameters. */
const NOT_A_NAME = words('Function static final const late var external abstract covariant typedef');
const TESTS = new Map<string, Role>([
  ['group', 'suite'],
  ['test', 'function'],
  ['testWidgets', 'function'],
]);

function string(quote: string): Literal {
  const multiline = quote.length > 1;
  const plainEnd = closedBy(quote, { multiline, hole: '${' });
  const rawEnd = closedBy(quote, { multiline, raw: true });
  return text(quote, (cursor, at) =>
    (wordBefore(cursor.text, at) === 'r' ? rawEnd : plainEnd)(cursor, at + quote.length),
  );
}

function readType(tokens: readonly Token[], keyword: number): Declaration {
  let name = keyword + 1;
  // `mixin class Name`, `extension type const Name`
  while (/^(?:class|type|const)$/.test(textAt(tokens, name))) name++;
  const isNameless = !tokenAt(tokens, name).isWord || tokens[name].text === 'on';
  const role = tokens[keyword].text === 'enum' ? 'record' : 'type';
  return declare(role, tokens[isNameless ? keyword : name], tokens[indexOf(tokens, '{', name)]);
}

/** Where a function's signature stops: at its body, or at a constructor's initialisers. */
function openerAfter(tokens: readonly Token[], name: number): Token | undefined {
  const last = tokens[tokens.length - 1];
  const mark = tokens.slice(name).find(({ text }) => text === '=>' || text === ':');
  return last.text === '{' ? last : mark;
}

/** The index of a function's name, or else of the token that ends a variable's name. */
function nameSearch(tokens: readonly Token[], from: number): { index: number; isFunction: boolean } {
  let index = from;
  for (; index < tokens.length && !'=;,:{'.includes(tokens[index].text); index = pastGenerics(tokens, index + 1)) {
    const { text, isWord } = tokens[index];
    if (text === 'get' && tokenAt(tokens, index + 1).isWord) return { index: index + 1, isFunction: true };
    if (text === 'operator' && !'=;,'.includes(textAt(tokens, index + 1) || ';')) return { index, isFunction: true };
    const hasParameters = isWord && textAt(tokens, pastGenerics(tokens, index + 1)) === '(';
    if (hasParameters && !NOT_A_NAME.has(text)) return { index, isFunction: true };
  }
  return { index, isFunction: false };
}

function readFunction({ tokens, scope }: Statement, from: number, index: number): Declaration {
  const opener = openerAfter(tokens, index);
  // In a body `name(…);` is a call, and in an enum it is a variant.
  if (scope.kind === 'local' && (!opener || opener.text === ':')) return STATEMENT;
  const isVariant = !opener && (index === from || tokens[from + 1].text === '.');
  if (scope.kind === 'list' && isVariant) return declare('member', tokens[from]);
  let name = tokens[index].text;
  if (name === 'operator')
    for (const { text } of tokens.slice(index + 1, indexOf(tokens, '(', index))) name += text === '[' ? '[]' : text;
  return { role: 'function', name, line: tokens[index].line, opener };
}

function read(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  if (scope.kind === 'data') return STATEMENT;
  let from = 0;
  while (textAt(tokens, from) === '@') from = pastAnnotation(tokens, from);
  if (from >= tokens.length) return ANNOTATION;
  const first = tokens[from].text;
  if (CONTROL.has(first) || (!tokens[from].isWord && first !== '(')) return STATEMENT;
  if (scope.kind === 'top') {
    let keyword = from;
    while (TYPE_MODIFIERS.has(textAt(tokens, keyword))) keyword++;
    if (TYPES.has(textAt(tokens, keyword))) return readType(tokens, keyword);
    if (IMPORTS.has(first)) return IMPORT;
  }
  const test = scope.kind === 'local' && readKnownCall(statement, TESTS);
  if (test) return test;
  const { index, isFunction } = nameSearch(tokens, from);
  if (isFunction) return readFunction(statement, from, index);
  const name = first === 'typedef' ? tokens[from + 1] : tokens[index - 1];
  if (!name?.isWord || scope.kind === 'local') return STATEMENT;
  return declare(first === 'typedef' ? 'function' : 'member', name);
}

export const outline: Outliner = code({
  syntax: { literals: [...NESTING_COMMENTS, ...['"""', "'''", '"', "'"].map(string)] },
  continues: untilSemicolon,
  read,
  docs: 'lines',
});
