// SQL. What is created is a definition, and what changes or destroys data is listed with those. Columns and alterations are members.

import { COMMA, isWordChar, matchAt, matchesAt, SEMICOLON } from '../../text/chars.ts';
import { type Declaration, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import { CONTINUED, type Layout } from '../scan/layout.ts';
import { comment, lineComment, NESTING_COMMENTS, startsLine, text, through } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { type Token, textAt, tokenAt, tokenize } from '../scan/tokens.ts';

const BEFORE_KIND = words(
  'or replace alter unique temp temporary unlogged materialized recursive constraint default foreign event trusted procedural global local virtual clustered nonclustered',
);
const BEFORE_NAME = words('if not exists concurrently class family body');
const CHANGES = words('drop delete truncate update insert replace merge copy');
const BEFORE_TARGET = words(
  'into from only ignore or replace table view materialized index function procedure trigger type schema sequence database if exists concurrently',
);
const BODY_OPENERS = words('as is begin return select');
const DOLLAR_TAG = /\$(?:[A-Za-z_]\w*)?\$/y;
const NEW_STATEMENT = /(?:create\s|alter\s+table|drop\s|go\s*$|delimiter\s|\/\s*$)/imy;
const ROUTINE = /create\b[^\n(;]{0,100}\b(?:function|proc(?:edure)?|trigger|package)\b/iy;
/** T-SQL's `GO`, or Oracle's slash under a semicolon. */
const BATCH_END = /(?:go|(?<=;\s{1,9})\/)[ \t]*\r?$/imy;
/** A routine may create a temporary table, but nothing else. */
const NEXT_OBJECT = /create\s+(?!temp|table\s+#)|delimiter\s/iy;
const CHANGE = /(?:insert\s|delete\s|truncate\s|update\s+(?!set\b))/iy;
const HOLDS_CHANGES = /(?:create|alter|with|merge|explain|prepare)\b/iy;
const INSERT_HEAD = /insert(?: ignore| or \w+)?(?: into)? [^\s(;]{1,200}[\s(]/iy;
const KEEPS_DATA = /^(?:constraint|default|not|index|key|foreign|primary|identity|expression)$/i;
const NAME = /[^\s(;]{1,200}/y;
const BLOCK_WORD = /(?:begin|declare|end\b(?!\s*(?:if|loop|while|case)))/iy;

/** MySQL escapes a quote with a backslash and standard SQL does not, so what follows the quote decides. */
const STRING = text("'", (cursor, at) => {
  const { text } = cursor;
  const escapes = /^\We$/i.test(text.slice(Math.max(0, at - 2), at));
  for (let i = at + 1; i < text.length; i++) {
    if (text[i] === '\\' && (escapes || text[i + 1] === '\\' || /^'(?:\w|'[,)])/.test(text.substr(i + 1, 3)))) i++;
    else if (text[i] === "'" && text[++i] !== "'") return i;
  }
  return cursor.unclosed();
});

const DOLLAR_QUOTED = text('$', (cursor, at) => {
  const tag = matchAt(DOLLAR_TAG, cursor.text, at)?.[0];
  // MySQL's `DELIMITER $$` and `END$$` look like the start of a body, but are not.
  const isDelimiter =
    isWordChar(cursor.text.charCodeAt(at - 1)) ||
    /(delimiter|end|;)\s*$/i.test(cursor.text.slice(Math.max(0, at - 12), at));
  return tag && !isDelimiter ? through(cursor, at + tag.length, tag) : NO_MATCH;
});

/** The rows that follow `COPY … FROM stdin;` in a dump. */
const COPIED_ROWS = text(';', (cursor, at) =>
  /^from stdin$/i.test(cursor.text.slice(Math.max(0, at - 10), at)) ? through(cursor, at, '\n\\.') : NO_MATCH,
);

/** Whether the line `next` inserts into the same table as the line `first`. A run of those is one statement. */
function insertsAlike({ text, from }: Layout, first: number, next: number): boolean {
  const head = matchAt(INSERT_HEAD, text, from[first])?.[0];
  return head !== undefined && text.startsWith(head, from[next]);
}

function continues(layout: Layout, first: number, last: number, next: number, { kind }: Statement['scope']): boolean {
  const { text, from, indents } = layout;
  const isDeeper = indents[next] > indents[first];
  if (kind === 'list') return layout.lastChar(last) !== COMMA && isDeeper;
  if (insertsAlike(layout, first, next)) return true;
  if (layout.kinds[last] === CONTINUED && text.startsWith('\\.', layout.source.starts[last])) return false;
  // A routine's body holds semicolons of its own.
  const isRoutine = (): boolean => matchesAt(ROUTINE, text, from[first]);
  if (layout.lastChar(last) !== SEMICOLON) {
    if (matchesAt(NEW_STATEMENT, text, from[next])) return isDeeper && isRoutine();
    // T-SQL needs no semicolons.
    return isDeeper || !matchesAt(CHANGE, text, from[next]) || matchesAt(HOLDS_CHANGES, text, from[first]);
  }
  return (isDeeper ? indents[last] > indents[first] : matchesAt(BLOCK_WORD, text, from[next])) && isRoutine();
}

/** How many more blocks the tokens open than they close. `BEGIN TRANSACTION` opens none, and `END IF` closes none. */
function blocksOpenedBy(tokens: readonly Token[]): number {
  let opened = 0;
  for (const [index, { text }] of tokens.entries()) {
    if (/^end\$*$/i.test(text)) opened -= Number(!/^(?:if|loop|while|repeat)$/i.test(textAt(tokens, index + 1)));
    else if (/^begin$/i.test(text))
      opened += Number(!/^(?:tran|transaction|distributed)$/i.test(textAt(tokens, index + 1)));
    else if (/^case$/i.test(text)) opened += Number(!/^end$/i.test(textAt(tokens, index - 1)));
  }
  return opened;
}

/** A routine's statements may stand at the margin. It runs to the end of its batch, or else to the `END` of its block. */
function routineEnd({ layout, tokens, end }: Statement): number {
  // A body in quotes is whole as it is.
  if (tokens.some(({ text }, index) => text === '"' && /^as$/i.test(textAt(tokens, index - 1)))) return end;
  const { text, from, to, source } = layout;
  let depth = blocksOpenedBy(tokens);
  let last = end;
  for (let line = layout.nextCode(end + 1, source.count); line <= source.count; ) {
    if (matchesAt(BATCH_END, text, from[line])) return layout.previousCode(line);
    if (matchesAt(NEXT_OBJECT, text, from[line])) break;
    const reached = layout.reach(line, source.count);
    if (depth > 0) {
      depth += blocksOpenedBy(tokenize(layout, line, from[line], to[reached]));
      if (depth <= 0) last = reached;
    }
    line = layout.nextCode(reached + 1, source.count);
  }
  return last;
}

function nameAt({ text }: Layout, { at, line }: Token): string {
  return (line > 0 && matchAt(NAME, text, at)?.[0].replace(/["`[\]]|,$/g, '')) || '';
}

/** A statement whose verb, at `verb`, changes or destroys something. It goes by the name of that. */
function readChange({ tokens, layout }: Statement, verb: number): Declaration {
  let at = verb + 1;
  while (BEFORE_TARGET.has(textAt(tokens, at).toLowerCase())) at++;
  return { role: 'action', name: nameAt(layout, tokenAt(tokens, at)), line: tokens[verb].line, opener: tokens[verb] };
}

/** `ALTER TABLE` is a member, unless it drops a column. */
function readAlteration(statement: Statement): Declaration {
  const { tokens } = statement;
  const { name } = readChange(statement, 0);
  const drop = tokens.find(({ text }, index) => /^drop$/i.test(text) && !KEEPS_DATA.test(textAt(tokens, index + 1)));
  return drop ? { role: 'action', name, line: drop.line, opener: drop } : { role: 'member', name };
}

function read(statement: Statement): Declaration {
  const { tokens, layout, scope } = statement;
  const word = (index: number): string => textAt(tokens, index).toLowerCase();
  if (scope.kind === 'list') return { role: 'statement', name: nameAt(layout, tokens[0]) };
  if (scope.kind !== 'top') return STATEMENT;
  if (word(0) === 'alter') return word(1) === 'table' ? readAlteration(statement) : STATEMENT;
  const verb = word(0) === 'with' ? tokens.findIndex((_, index) => CHANGES.has(word(index))) : 0;
  if (CHANGES.has(word(verb)) && word(verb + 1) !== '(' && word(verb - 1) !== 'for') return readChange(statement, verb);
  if (word(0) !== 'create') return STATEMENT;
  let kind = 1;
  while (BEFORE_KIND.has(word(kind))) kind++;
  if (word(kind + 1) === '=')
    kind = Math.max(
      kind,
      tokens.findIndex(({ text }) => /^(view|function|procedure|trigger|event)$/i.test(text)),
    );
  let at = kind + 1;
  while (BEFORE_NAME.has(word(at))) at++;
  const { line } = tokenAt(tokens, at);
  const name = nameAt(layout, tokenAt(tokens, at));
  const columns = tokens.find(({ group }) => group);
  if (columns && /^(table|type)$/.test(word(kind))) return { role: 'record', name, line, opener: columns };
  const opener = tokens.find(({ text }, index) => index > at && BODY_OPENERS.has(text.toLowerCase()));
  const end = /^(?:function|proc|procedure|trigger|package)$/.test(word(kind)) ? routineEnd(statement) : undefined;
  return { role: 'function', name, line, opener, end };
}

export const outline: Outliner = code({
  syntax: {
    literals: [
      lineComment('--'),
      NESTING_COMMENTS[1],
      ...['\\', '# '].map((open) =>
        comment(open, (cursor, at) => (startsLine(cursor.text, at) ? cursor.lineEnd(at) : NO_MATCH)),
      ),
      STRING,
      quoted('"', { raw: true }),
      quoted('`', { raw: true }),
      DOLLAR_QUOTED,
      COPIED_ROWS,
    ],
    brackets: '()',
  },
  continues,
  read,
  docs: 'any',
});
