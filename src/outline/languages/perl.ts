// Perl.
import { CLOSE_BRACE, OPEN_BRACE } from '../../text/chars.ts';
import { untilSemicolon } from '../code/endings.ts';
import { type Declaration, IMPORT, type Scope, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Layout } from '../scan/layout.ts';
import { indexOf, textAt, tokenAt, tokenize } from '../scan/tokens.ts';
import { headOf, unquoted } from '../statement-text.ts';
import { PERL_LITERALS } from './perl-literals.ts';

const SUB = /^(?:(?:my|our|state|async) +)?(?:sub|method|fun)\s+([\w:]+)/;
const PACKAGE = /^(?:package|class|role)$/;
const VARIABLE = /^(?:(?:my|our|state|field|Readonly\S*|const) +)+\(?\s*[$@%]([\w:]+)/;
/** Constants, and the attributes of Moose and its kin. */
const DECLARED = /^(?:use constant|has)\b[\s({['"+]*(\w*)/;
const IMPORTS = /^(?:use|no|require|extends|with)\s/;
/** The target of an assignment has no more tokens than this. */
const TARGET_TOKENS = 16;

/** `package Name;` holds all that follows it, up to the next package or the end of its block. */
function packageEnd({ layout, end }: Statement): number {
  const { count } = layout.source;
  let last = end;
  for (let next = layout.nextCode(last + 1, count); next <= count; next = layout.nextCode(last + 1, count)) {
    if (/^(?:package\s|class\s|role\s|\})/.test(layout.code(next))) break;
    last = layout.reach(next, count);
  }
  return last;
}

/** `package Name;`, `package Name {`, and a block that opens with a package on its first line. */
function readPackage(statement: Statement): Declaration | undefined {
  const opener = statement.tokens[indexOf(statement.tokens, '{')];
  const isBlock = opener === statement.tokens[0];
  const tokens = isBlock
    ? tokenize(statement.layout, opener.line, opener.at + 1, statement.layout.to[opener.line])
    : statement.tokens;
  if (!PACKAGE.test(textAt(tokens, 0)) || !tokenAt(tokens, 1).isWord) return undefined;
  const name = /^[\w:]*/.exec(headOf({ ...statement, tokens }, 1))?.[0];
  return { role: 'namespace', name, line: tokens[1].line, opener, end: opener ? undefined : packageEnd(statement) };
}

/** A block that follows another stands alone. */
function continues(layout: Layout, first: number, last: number, next: number, scope: Scope): boolean {
  const startsBlock = layout.lastChar(last) === CLOSE_BRACE && layout.firstChar(next) === OPEN_BRACE;
  return !startsBlock && untilSemicolon(layout, first, last, next, scope);
}

/** `$name = sub {`, `*name = sub {`, `name => sub {` and `subtest "title" => sub {`. */
function readBoundSub(statement: Statement): Declaration | undefined {
  const { tokens } = statement;
  const sub = indexOf(tokens, 'sub');
  if (sub < 2 || !/^=>?$/.test(tokens[sub - 1].text)) return undefined;
  const key = tokens[sub - 2];
  const name = key.isWord ? key.text.replace('$', '') : unquoted(statement, key);
  return { role: 'function', name, opener: tokens[indexOf(tokens, '{', sub)] };
}

function read(statement: Statement): Declaration {
  const { tokens } = statement;
  const head = headOf(statement);
  const opener = tokens[indexOf(tokens, '{')];
  const sub = SUB.exec(head)?.[1];
  if (sub) return { role: 'function', name: sub, opener };
  const found = readPackage(statement);
  if (found) return found;
  const declared = DECLARED.exec(head);
  if (declared) return { role: 'member', name: declared[1] };
  if (IMPORTS.test(head)) return IMPORT;
  const bound = readBoundSub(statement);
  if (bound) return bound;
  const variable = VARIABLE.exec(head)?.[1];
  return variable ? { role: statement.end > statement.line ? 'holder' : 'member', name: variable } : STATEMENT;
}

export const outline: Outliner = code({
  syntax: { literals: PERL_LITERALS },
  continues,
  read,
  contents: ({ layout, tokens }, { open }) => {
    const isValue = tokens.slice(0, TARGET_TOKENS).some(({ text, at }) => at < open && /^=>?$/.test(text));
    return layout.text[open] === '{' && !isValue ? 'block' : 'data';
  },
  docs: 'any',
});
