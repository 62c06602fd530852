// Reads declarations that open with a keyword, after any modifiers: `pub fn`, `data class`, `def`.
import { indexOf, pastAnnotation, pastGenerics, type Token, textAt, tokenAt } from '../scan/tokens.ts';
import { unquoted } from '../statement-text.ts';
import { ANNOTATION, type Declaration, IMPORT, type Role, STATEMENT, type Statement, words } from './grammar.ts';
import { readTest } from './tests.ts';

/** Each value is a list of space-separated words. */
export interface Vocabulary extends Partial<Record<Role, string>> {
  /** A word that is a keyword too counts as a modifier only ahead of another, as in `const fn`. */
  readonly modifiers?: string;
  /** A word whose parentheses stand ahead of a definition as an annotation does, like Kotlin's `context(…)`. */
  readonly clause?: string;
  /** Keywords that need no name after them, such as `init`. */
  readonly nameless?: string;
  /** Whether `=` starts a function's body. */
  readonly expressionBodies?: boolean;
  /** May correct what was `found`. `at` is the index of the first token past the modifiers. */
  refine?(statement: Statement, at: number, found: Declaration): Declaration;
}

const SYMBOL = /^[-+*/\\%&|^~!=<>?:]+$/;
const ROLES = ['function', 'type', 'record', 'namespace', 'member', 'import'] as const;

/** The index past any annotation at `at`: `@name(…)`, `#[…]` or `clause(…)`. */
function pastAttribute(tokens: readonly Token[], at: number, clause: string | undefined): number {
  if (tokens[at].text === clause && textAt(tokens, at + 1) === '(') {
    // Ahead of a block or an operator it is a call.
    return /^(?:[\w@]|$)/.test(textAt(tokens, at + 2)) ? at + 2 : at;
  }
  if (tokens[at].text === '@') return textAt(tokens, at + 1) === '[' ? at + 2 : pastAnnotation(tokens, at);
  return tokens[at].text === '#' && textAt(tokens, at + 1) === '[' ? at + 2 : at;
}

function continuesOperator(name: string, next: string): boolean {
  return SYMBOL.test(next) && (SYMBOL.test(name) || (/.[a-z]_$/.test(name) && /^[-+=!~]$/.test(next)));
}

/** The name after a keyword, with any path ahead of it: `self.build`, `List<T>?.sum`. It may be in backticks. */
function nameAfter(statement: Statement, keyword: number): { name: string; index: number } {
  const { tokens } = statement;
  let index = pastGenerics(tokens, keyword + 1);
  // A `<` is part of the name if nothing closes it, or if a symbol follows it, as in `<*>`.
  if (index === keyword + 2 || SYMBOL.test(textAt(tokens, keyword + 2))) index = keyword + 1;
  if (textAt(tokens, index) === '&' && tokenAt(tokens, index + 1).isWord) index++;
  let name = textAt(tokens, index) === '"' ? unquoted(statement, tokens[index]) : textAt(tokens, index);
  // The name of an operator, such as `+=` or Scala's `size_=`, is several tokens.
  while (
    tokenAt(tokens, index + 1).at === tokenAt(tokens, index).end &&
    continuesOperator(name, textAt(tokens, index + 1))
  ) {
    name += tokens[++index].text;
  }
  for (;;) {
    let dot = pastGenerics(tokens, index + 1);
    if (textAt(tokens, dot) === '?') dot++;
    const mark = textAt(tokens, dot);
    if ((mark !== '.' && mark !== '::' && mark !== '\\') || !tokenAt(tokens, dot + 1).isWord) return { name, index };
    index = dot + 1;
    name += `.${tokens[index].text}`;
  }
}

function openerOf(tokens: readonly Token[], from: number, expressionBody: boolean): Token | undefined {
  for (let index = from; index < tokens.length; index = Math.max(index + 1, pastGenerics(tokens, index))) {
    const { text } = tokens[index];
    if (text === '{') return tokens[index];
    if (text === '=' && expressionBody) {
      const block = tokens[indexOf(tokens, '{', index)];
      return block?.line === tokens[index].line ? block : tokens[index];
    }
  }
  return undefined;
}

export function keywordReader(vocabulary: Vocabulary): (statement: Statement) => Declaration {
  const { refine, clause, expressionBodies = false } = vocabulary;
  const roles = new Map(ROLES.flatMap((role) => vocabulary[role]?.split(' ').map((word) => [word, role]) ?? []));
  const modifiers = words(vocabulary.modifiers ?? '-');
  const nameless = words(vocabulary.nameless ?? '-');

  function keywordIndex(tokens: readonly Token[]): number {
    let at = 0;
    while (at < tokens.length) {
      let next = pastAttribute(tokens, at, clause);
      if (next === at) {
        const { text } = tokens[at];
        if (!modifiers.has(text)) break;
        next = at + 1;
        // `pub(crate)`, `private[shop]`, `extern "C"`
        if ('(["'.includes(textAt(tokens, next) || ' ') && tokenAt(tokens, next + 1).isWord) next++;
        const following = textAt(tokens, next);
        const isName = textAt(tokens, next + 1) === '(' && !nameless.has(following);
        if (roles.has(text) && (isName || !(roles.has(following) || modifiers.has(following)))) break;
      }
      at = next;
    }
    return at;
  }

  function read(statement: Statement, at: number): Declaration {
    const { tokens, scope } = statement;
    const keyword = scope.keyword || textAt(tokens, at);
    const role = roles.get(keyword);
    // A field or a variant has no keyword.
    if (role === undefined && scope.kind === 'list' && tokenAt(tokens, at).isWord)
      return { ...STATEMENT, name: keyword };
    if (role === undefined) {
      const isAnnotation = at >= tokens.length && (!tokens[0].isWord || tokens[0].text === clause);
      return isAnnotation ? ANNOTATION : (readTest(statement) ?? STATEMENT);
    }
    if (role === 'import') return IMPORT;
    const { name, index } = nameless.has(keyword)
      ? { name: keyword, index: at }
      : nameAfter(statement, scope.keyword ? -1 : at);
    // A keyword may be a mere name, as in `type = 1` or `record.save()`.
    if (name === '' || (index === at + 1 && role !== 'function' && '=.,:'.includes(name))) return STATEMENT;
    // PHP's `namespace {` has no name.
    if (name === '{' && role === 'namespace') return { role, name: keyword, opener: tokens[index] };
    const opener = openerOf(tokens, index + 1, role === 'function' && expressionBodies);
    const isEnum = role === 'type' && textAt(tokens, at - 1) === 'enum';
    return { role: isEnum ? 'record' : role, name, line: tokens[index].line, opener };
  }

  return (statement) => {
    const at = keywordIndex(statement.tokens);
    const found = read(statement, at);
    return refine ? refine(statement, at, found) : found;
  };
}

/** `NAME = …` and `name: Type`, in the languages that declare neither. */
export function readAssignment({ tokens }: Statement, at: number): Declaration {
  const name = tokenAt(tokens, at);
  const mark = textAt(tokens, at + 1);
  const assigns =
    mark === '=' || (mark === ':' && at + 2 < tokens.length) || (mark === ',' && indexOf(tokens, '=') > 0);
  return name.isWord && assigns ? { role: 'member', name: name.text, line: name.line } : STATEMENT;
}

/** A property with a block of accessors counts as a function. */
export function asAccessor({ tokens, scope }: Statement, found: Declaration): Declaration {
  if (found.role !== 'member' || !found.opener?.group || scope.kind === 'local') return found;
  const assigned = tokens[indexOf(tokens, '=')];
  return assigned && assigned.at < found.opener.at ? found : { ...found, role: 'function' };
}
