// Haskell. A function is its signature and all its clauses, and is shown by the first of them.
import { OPEN_BRACE } from '../../text/chars.ts';
import { withBlockDocs } from '../block-docs.ts';
import { type Declaration, declare, IMPORT, type Role, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Layout } from '../scan/layout.ts';
import { indexOf, type Token, textAt } from '../scan/tokens.ts';
import { headOf, MAX_HEAD_LENGTH, textBetween, unquoted } from '../statement-text.ts';
import { HASKELL_LITERALS, SYMBOL } from './haskell-literals.ts';

const DATA = words('data newtype type');
const NO_DEFINITION = words('infix infixl infixr where deriving');
const TESTS = new Map<string, Role>([
  ['describe', 'suite'],
  ['context', 'suite'],
  ['it', 'function'],
  ['prop', 'function'],
]);
const PARENTHESES = '\\((?:[^()]|\\([^()]*\\))*\\)';
const ARGUMENT = `(?:[\\w']+@)?(?:[\\w']+|${PARENTHESES}|\\[[^\\]]*\\])`;
/** An operator in parentheses, an operator between its arguments, or a name. */
const BINDER = new RegExp(
  `^\\((${SYMBOL}+)\\)|^~?${ARGUMENT}\\s+(?:\`([\\w']+)\`|(?!(?:=|\\||::|<-)\\s)(${SYMBOL}+)\\s)|^([\\p{L}_][\\p{L}\\d_'#]*)`,
  'u',
);
/** An operator after a constructor and its arguments, as in `Sum a <> Sum b`. */
const INFIX_PATTERN = new RegExp(
  `^[A-Z](?:[\\w\\s'.{}[\\]]|${PARENTHESES})*?\\s(?:\`([\\w']+)\`|(?!(?:=|\\||::|<-)\\s)(${SYMBOL}+)\\s)`,
);
const BINDER_PREFIX = /^(?:pattern\s+(?=[A-Z(]|\w+ :[^:])|default\s+)/;
/** `name :: Type`, but not `name :: Type <- action`. */
const LOCAL_SIGNATURE = /^[a-z_][\w']*\s+::(?!.*<-)/;
const HEAD_IS_OVER = /(?:^|\s)(?:=|where)(?:\s|$)/;

/** The head of a declaration goes on in the lines under it, up to its `=` or `where`. */
function continues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.code(first).startsWith('import ')) return true;
  if (layout.firstChar(next) === OPEN_BRACE && /^(?:data|newtype) /.test(layout.code(first))) return true;
  return !HEAD_IS_OVER.test(layout.code(last)) && !/^(?:[=|]\s|where\b)/.test(layout.code(next));
}

/** The name that a signature or a clause is about. */
function binderOf(head: string): string | undefined {
  const clause = head.slice(0, MAX_HEAD_LENGTH).replace(BINDER_PREFIX, '');
  return (INFIX_PATTERN.exec(clause) ?? BINDER.exec(clause))?.slice(1).find(Boolean);
}

/** The last line of the clauses that follow a signature or a first clause. */
function clausesEnd({ layout, line, end }: Statement, name: string): number {
  const { count } = layout.source;
  const indent = layout.indents[line];
  let last = layout.blockEnd(end, indent, count);
  for (;;) {
    const next = layout.nextCode(last + 1, count);
    if (next > count || layout.indents[next] !== indent || binderOf(layout.code(next)) !== name) return last;
    last = layout.blockEnd(layout.reach(next, count), indent, count);
  }
}

/** The words of a type's head, past its context: `Tree a` in `class Eq a => Tree a where`. */
function subjectOf(statement: Statement): { subject: string; line: number } {
  const { tokens } = statement;
  const stop = tokens.findIndex(({ text }) => text === '=' || text === 'where' || text === '::');
  const head = stop < 0 ? tokens : tokens.slice(0, stop);
  let from = head.findLastIndex(({ text }) => text === '=>') + 1 || 1;
  while (/^(?:family|instance|data)$/.test(textAt(head, from))) from++;
  if (from >= head.length) return { subject: '', line: statement.line };
  const subject = textBetween(statement, head[from].at, head[head.length - 1].end);
  return { subject: subject.replace(/\s+/g, ' '), line: head[from].line };
}

/** A list's first item shares a line with its bracket, so the signature is made to end just past the bracket. */
function listOpener(tokens: readonly Token[], bracket: string): Token | undefined {
  const opener = tokens[indexOf(tokens, bracket)];
  return opener && { ...opener, at: opener.at + 1 };
}

/** Whether the `=` or the first guard of a clause is on the line below its head. */
function isDefinedBelow({ layout, end }: Statement): boolean {
  const next = layout.nextCode(end + 1, layout.source.count);
  return next <= layout.source.count && /^[=|]\s/.test(layout.code(next));
}

function readBinding(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  const name = binderOf(headOf(statement, first === 'foreign' ? Math.max(0, indexOf(tokens, '::') - 1) : 0));
  const mark = tokens.find(({ text }) => text === '::' || text === '=' || text === '|');
  if (name === undefined || !(mark || first === 'pattern' || isDefinedBelow(statement))) return STATEMENT;
  // Inside a body, only what has a signature is worth a line.
  if (scope.kind === 'local' && !LOCAL_SIGNATURE.test(headOf(statement))) return STATEMENT;
  return { role: 'function', name, opener: mark?.text === '::' ? undefined : mark, end: clausesEnd(statement, name) };
}

function read(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  if (scope.kind === 'data') return STATEMENT;
  if (scope.kind === 'list') {
    const name = tokens.find(({ isWord }) => isWord);
    return name && name.text !== 'deriving' && name.text !== 'where' ? declare('member', name) : STATEMENT;
  }
  if (first === 'import') return IMPORT;
  const test = scope.kind === 'local' && textAt(tokens, 1) === '"' && TESTS.get(first);
  if (test) return { role: test, name: unquoted(statement, tokens[1]), opener: tokens[1] };
  if (first === 'module') {
    const name = /^module\s+([\w.]*)/.exec(headOf(statement))?.[1];
    return { role: 'record', name, opener: listOpener(tokens, '('), end: statement.end };
  }
  if (first === 'class' || first === 'instance') {
    const { subject, line } = subjectOf(statement);
    return { role: 'type', name: first === 'class' ? subject.split(' ')[0] : subject, line };
  }
  if (DATA.has(first)) {
    if (textAt(tokens, 1) === 'role') return STATEMENT;
    return { role: 'record', name: subjectOf(statement).subject.split(' ')[0], opener: listOpener(tokens, '{') };
  }
  return NO_DEFINITION.has(first) ? STATEMENT : readBinding(statement);
}

export const outline: Outliner = withBlockDocs(
  code({
    syntax: { literals: HASKELL_LITERALS },
    continues,
    opensBlock: () => true,
    read,
    docs: 'any',
  }),
  /^\s*(?:--|\{-) ?\|/,
);
