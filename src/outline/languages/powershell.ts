// PowerShell, whose keywords are in any letter case.
import { OPEN_BRACE } from '../../text/chars.ts';
import { withBlockDocs } from '../block-docs.ts';
import { ANNOTATION, type Declaration, declare, IMPORT, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { blockComment, comment, text, through } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf, textAt, tokenAt } from '../scan/tokens.ts';
import { headOf, unquoted } from '../statement-text.ts';

const FUNCTION = /^(?:function|filter|workflow|configuration)\s+(?:(?:global|script|local|private):)?([^\s({=]+)/i;
const TYPE = /^(?:class|(enum))\s+(\w+)/i;
const TEST = /^(?:describe|context|(it))\s+[^\s=]/i;
const IMPORTS = /^(?:using|import-module|\.)\s/i;
const VARIABLE = /^\$(?:\w+:)?(\w+)\s*(?:=|,|;|$)/;
const IN_DOUBLE_QUOTES = /["`]|\$\(/g;

/** A `#` inside a word, as in a URL, is part of it. */
const COMMENT = comment('#', (cursor, at) => (/[\w/]/.test(cursor.text[at - 1] ?? '') ? NO_MATCH : cursor.lineEnd(at)));

/** A backtick escapes a character, or joins the next line to this one. */
const BACKTICK = text('`', ({ text }, at) => Math.min(text.length, at + (text.startsWith('\r\n', at + 1) ? 3 : 2)));

const hereString = (quote: string) =>
  text(`@${quote}`, (cursor, at) =>
    /^[ \t]*\r?\n/.test(cursor.text.slice(at + 2, at + 80)) ? through(cursor, at, `\n${quote}@`) : NO_MATCH,
  );

const DOUBLE_QUOTED = text('"', (cursor, at) => {
  for (let next = at + 1; ; ) {
    IN_DOUBLE_QUOTES.lastIndex = next;
    const mark = IN_DOUBLE_QUOTES.exec(cursor.text);
    if (!mark) return cursor.unclosed();
    if (mark[0] === '"') return mark.index + 1;
    next = mark[0] === '`' ? mark.index + 2 : cursor.groupEnd(mark.index + 1);
  }
});

function continues(layout: Layout, _first: number, last: number, next: number): boolean {
  const ending = layout.text[layout.to[last] - 1];
  return ending === '|' || ending === '=' || (layout.firstChar(next) === OPEN_BRACE && ending !== '}');
}

function read(statement: Statement): Declaration {
  const { tokens, scope } = statement;
  // Attributes and a type are in square brackets.
  let at = 0;
  while (/^(?:\[|hidden|static)$/i.test(textAt(tokens, at))) at++;
  if (at === tokens.length) return ANNOTATION;
  const head = headOf(statement, at);
  const opener = tokens[indexOf(tokens, '{')];
  const variable = VARIABLE.exec(head)?.[1];
  if (variable)
    return { role: opener && textAt(tokens, indexOf(tokens, '{') - 1) === '=' ? 'holder' : 'member', name: variable };
  if (scope.kind === 'list') return declare('member', tokens[at]);
  if (/^param\s*\(/i.test(head))
    return declare(scope.kind === 'top' && !scope.parent ? 'record' : 'member', tokens[at], tokens[at + 1]);
  if (!opener) return IMPORTS.test(head) ? IMPORT : STATEMENT;
  if (scope.kind === 'type' && textAt(tokens, at + 1) === '(') return declare('function', tokens[at], opener);
  const name = FUNCTION.exec(head)?.[1];
  if (name) return { role: 'function', name, opener };
  const type = TYPE.exec(head);
  if (type) return { role: type[1] ? 'record' : 'type', name: type[2], opener };
  const test = TEST.exec(head);
  if (!test) return STATEMENT;
  const title = unquoted(statement, tokens.find(({ text }) => text === '"') ?? tokenAt(tokens, 1));
  const body = tokens.findLast(({ text }) => text === '{') ?? opener;
  // A test often defines the functions that it stands in for, and is then opened like a suite.
  const isLeaf = test[1] && !/^[ \t]*function /im.test(statement.layout.text.slice(body.at, body.end));
  return { role: isLeaf ? 'function' : 'suite', name: title, opener: body };
}

export const outline: Outliner = withBlockDocs(
  code({
    syntax: {
      literals: [
        blockComment('<#', '#>'),
        COMMENT,
        hereString('"'),
        hereString("'"),
        DOUBLE_QUOTED,
        quoted("'", { multiline: true, raw: true }),
        BACKTICK,
      ],
    },
    continues,
    read,
    docs: 'any',
  }),
  /^\s*<#/,
  /^\s*\.[A-Za-z]+\s*$/,
);
