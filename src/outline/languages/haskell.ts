// Haskell. A function is its signature and all its clauses, and is shown by the first of them.
import { isWordChar, matchAt, matchesAt, OPEN_BRACE } from '../../text/chars.ts';
import { withBlockDocs } from '../block-docs.ts';
import { type Declaration, declare, IMPORT, type Role, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { CHARACTER, comment, text } from '../scan/literals.ts';
import { indexOf, type Token, textAt } from '../scan/tokens.ts';
import { headOf, textBetween, unquoted } from '../statement-text.ts';

const DATA = words('data newtype type');
const NO_DEFINITION = words('infix infixl infixr where deriving');
const TESTS = new Map<string, Role>([
  ['describe', 'suite'],
  ['context', 'suite'],
  ['it', 'function'],
  ['prop', 'function'],
]);
const SYMBOL = '[-!#$%&*+./<=>?@\\\\^|~:]';
const LINE_COMMENT = new RegExp(`(?<!${SYMBOL})--+(?!${SYMBOL})|(?<!${SYMBOL})--[|^] `, 'y');
/** A backslash before white space opens a gap, which the next backslash closes. */
const STRING_PIECE = /[^"\\\n]*(?:\\\s+\\|\\.)?/y;
/** `[name|`, unless it opens a list comprehension such as `[x|x <- xs]`. */
const QUASI_QUOTE = /\[[a-z_A-Z][\w.']{0,60}\|(?![^\n|]{0,60}<-)/y;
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
const HEAD_IS_OVER = /(?:^|\s)(?:=|where)(?:\s|$)/;

const BLOCK_COMMENT = comment('{-', (cursor, at) => {
  const marks = /\{-|-\}/g;
  marks.lastIndex = at;
  let depth = 0;
  for (let mark = marks.exec(cursor.text); mark; mark = marks.exec(cursor.text)) {
    depth += mark[0] === '{-' ? 1 : -1;
    if (depth === 0) return marks.lastIndex;
  }
  return cursor.unclosed();
});

const STRING = text('"', ({ text }, at) => {
  let end = at + 1;
  while (matchesAt(STRING_PIECE, text, end) && STRING_PIECE.lastIndex > end) end = STRING_PIECE.lastIndex;
  return text[end] === '"' ? end + 1 : end;
});

const QUOTATION = text('[', (cursor, at) => {
  const opening = matchAt(QUASI_QUOTE, cursor.text, at);
  if (!opening) return NO_MATCH;
  const close = cursor.text.indexOf('|]', at + opening[0].length);
  return close < 0 ? cursor.giveUp(at, cursor.text.length) : close + 2;
});

/** The head of a declaration goes on in the lines under it, up to its `=` or `where`. */
function continues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.code(first).startsWith('import ')) return true;
  if (layout.firstChar(next) === OPEN_BRACE && /^(?:data|newtype) /.test(layout.code(first))) return true;
  return !HEAD_IS_OVER.test(layout.code(last)) && !/^(?:[=|]\s|where\b)/.test(layout.code(next));
}

/** The name that a signature or a clause is about. */
function binderOf(head: string): string | undefined {
  const clause = head.slice(0, 240).replace(BINDER_PREFIX, '');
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

function readBinding(statement: Statement): Declaration {
  const { tokens, scope, layout, line, end } = statement;
  const at = tokens[0].text === 'foreign' ? indexOf(tokens, '::') - 1 : 0;
  const name = binderOf(headOf(statement, Math.max(0, at)));
  const mark: Token | undefined = tokens.find(({ text }) => text === '::' || text === '=' || text === '|');
  const next = layout.nextCode(end + 1, layout.source.count);
  const isClause =
    mark !== undefined ||
    tokens[0].text === 'pattern' ||
    (next <= layout.source.count && /^[=|]\s/.test(layout.code(next)));
  if (name === undefined || !isClause) return STATEMENT;
  // Inside a body, only what has a signature is worth a line.
  const isSignature = mark?.text === '::' && indexOf(tokens, '<') < 0;
  if (
    scope.kind === 'local' &&
    (!isSignature || name === scope.parent?.name || !/^[a-z_]\S*\s+::/.test(layout.code(line)))
  )
    return STATEMENT;
  return {
    role: 'function',
    name,
    opener: isSignature ? undefined : mark && { ...mark, group: undefined },
    end: clausesEnd(statement, name),
  };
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
    syntax: {
      literals: [
        comment('--', (cursor, at) => (matchesAt(LINE_COMMENT, cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH)),
        BLOCK_COMMENT,
        // A line for the C preprocessor.
        comment('#', (cursor, at) => (at === 0 || cursor.text[at - 1] === '\n' ? cursor.lineEnd(at) : NO_MATCH)),
        STRING,
        // A name may end in a prime.
        text("'", (cursor, at) => (isWordChar(cursor.text.charCodeAt(at - 1)) ? NO_MATCH : CHARACTER.end(cursor, at))),
        QUOTATION,
      ],
    },
    continues,
    opensBlock: () => true,
    read,
    docs: 'any',
  }),
  /^\s*(?:--|\{-) ?\|/,
);
