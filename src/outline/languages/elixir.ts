// Elixir.
import { AT, isWordChar, matchAt, matchesAt } from '../../text/chars.ts';
import { withBlockDocs } from '../block-docs.ts';
import { ANNOTATION, type Declaration, IMPORT, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import { LONG_BODY, type Outliner } from '../outline.ts';
import { type Cursor, NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { comment, lineComment, startsLine, text, through } from '../scan/literals.ts';
import { closedBy, quoted } from '../scan/quotes.ts';
import { textAt, tokenAt } from '../scan/tokens.ts';
import { headOf, unquoted } from '../statement-text.ts';

const MODULES = words('defmodule defprotocol defimpl');
const FUNCTIONS = words('def defp defmacro defmacrop defguard defguardp defdelegate defn defnp');
const TYPES = words('type typep opaque callback macrocallback');
const ANNOTATIONS = words('spec impl doc typedoc deprecated tag since');
const IMPORTS = words('alias import require use');
const TESTS = words('test property feature');
const CONTROL = words('if unless else case cond for with try quote end rescue catch after');
const NAME = /^[(\s]*([\p{L}\d_.]+[?!]?)/u;
const SIGIL_OPENING = /~(?:([a-z])|[A-Z][A-Z\d]*)("""|'''|["'/|([{<])/y;
const DOC = /@(?:module|type)?doc +(?=["~])/y;

/** For each delimiter, where a sigil with code in it ends, and where one without does. */
const SIGIL_ENDS = new Map(
  ['""', "''", '//', '||', '()', '[]', '{}', '<>'].map(([open, close]) => [
    open,
    [closedBy(close, { multiline: true, hole: '#{' }), closedBy(close, { multiline: true })],
  ]),
);

/** Only three quotes at the start of a line close it. */
function heredocEnd(cursor: Cursor, from: number, quotes: string): number {
  let end = through(cursor, from, quotes);
  while (end < cursor.text.length && !startsLine(cursor.text, end - 3)) end = through(cursor, end, quotes);
  return end;
}

function sigilEnd(cursor: Cursor, at: number): number {
  const [opening, lowerCase, delimiter] = matchAt(SIGIL_OPENING, cursor.text, at) ?? [];
  if (!opening) return NO_MATCH;
  const from = at + opening.length;
  return SIGIL_ENDS.get(delimiter)?.[lowerCase ? 0 : 1](cursor, from) ?? heredocEnd(cursor, from, delimiter);
}

/** `?x` is a character, unless the `?` ends a name. */
const CHARACTER = text('?', ({ text }, at) =>
  isWordChar(text.charCodeAt(at - 1)) ? NO_MATCH : Math.min(text.length, at + (text[at + 1] === '\\' ? 3 : 2)),
);

const DOC_COMMENT = comment('@', (cursor, at) =>
  matchesAt(DOC, cursor.text, at) ? cursor.literalEnd(DOC.lastIndex) : NO_MATCH,
);

/** An attribute takes all the lines under it, and a function's head takes its guards. */
function continues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.indents[next] <= layout.indents[first]) return false;
  if (layout.firstChar(first) === AT) return true;
  if (/\bdo$/.test(layout.code(last)) || layout.code(next).startsWith('do:')) return false;
  return /^(?:when|and|or)\b/.test(layout.code(next)) || /(?:,|\band|\bor|\bwhen)$/.test(layout.code(last));
}

const nameAt = (statement: Statement, index: number): string | undefined => NAME.exec(headOf(statement, index))?.[1];

function readAttribute(statement: Statement): Declaration {
  const name = textAt(statement.tokens, 1);
  if (TYPES.has(name)) return { role: 'function', name: nameAt(statement, 2) };
  return ANNOTATIONS.has(name) ? ANNOTATION : { role: 'member', name };
}

function read(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  const first = tokens[0].text;
  if (
    scope.kind === 'data' ||
    !(first === '@' || tokens[0].isWord) ||
    /^[:=.]/.test(headOf(statement).slice(first.length))
  ) {
    return STATEMENT;
  }
  if (first === '@') return readAttribute(statement);
  if (MODULES.has(first)) return { role: 'type', name: nameAt(statement, 1) };
  if (FUNCTIONS.has(first)) return { role: 'function', name: nameAt(statement, 1) ?? textAt(tokens, 1) };
  const hasBlock = tokens[tokens.length - 1].text === 'do';
  const title = tokenAt(tokens, 1).text === '"' ? unquoted(statement, tokens[1]) : undefined;
  if (first === 'describe' && hasBlock) return { role: 'suite', name: title };
  if (TESTS.has(first) && (hasBlock || title)) return { role: 'function', name: title };
  if (IMPORTS.has(first)) return IMPORT;
  if (scope.kind === 'local' || CONTROL.has(first) || textAt(tokens, 1) === '=') return STATEMENT;
  // In a module, a macro declares something: with a block as `schema "users" do` does, or else as `field :name` does.
  const name = title ?? (textAt(tokens, 1) === ':' ? nameAt(statement, 2) : undefined) ?? first;
  return { role: hasBlock && !first.startsWith('setup') ? 'type' : 'member', name };
}

const everyClause = withBlockDocs(
  code({
    syntax: {
      literals: [
        lineComment('#'),
        DOC_COMMENT,
        ...['"""', "'''"].map((quotes) => text(quotes, (cursor, at) => heredocEnd(cursor, at + 3, quotes))),
        ...['"', "'"].map((quote) => quoted(quote, { multiline: true, hole: '#{' })),
        text('~', sigilEnd),
        CHARACTER,
      ],
    },
    continues,
    opensBlock: () => true,
    opening: /\bdo$|\bfn(?:$|\b.*->$)/,
    closing: /(?:end|(rescue|catch|else|after))\b/y,
    read,
    docs: 'any',
  }),
  /^\s*@(?:type)?doc /,
);

/** A function's later clauses rank one level down, so that every function is named before any is named twice. */
export const outline: Outliner = (source) => {
  const found = everyClause(source);
  const definitions = found.definitions.map((entry, index, all) => {
    const isLaterClause = index > 0 && entry.name === all[index - 1].name && entry.end - entry.line <= LONG_BODY;
    return isLaterClause ? { ...entry, depth: entry.depth + 1 } : entry;
  });
  return { ...found, definitions };
};
