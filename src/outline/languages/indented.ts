// The fallback for every other language: blocks by indentation, and definitions by forms that many share.

import { type Declaration, IMPORT, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { type Literal, NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { comment, heredoc, startsLine, text, through } from '../scan/literals.ts';

/** Lines are matched this far, so that no pattern meets a huge one. */
const HEAD_LENGTH = 240;
/** A signature goes on for this many lines at most. */
const MAX_SIGNATURE_LINES = 40;
const MODIFIERS =
  '(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|mutable|async|override|inline) )*';
const pattern = (source: string): RegExp => new RegExp(`^${MODIFIERS}(?:${source})`);

const TYPE = pattern(
  '(?:class|module|interface|struct|enum|trait|namespace|contract|service|describe) ("[^"]*"|[A-Z_][\\w.:]*)',
);
const FUNCTION = pattern(
  '\\(?(?:def|defn-?|defun|defmacro|function|func|fun|fn|sub|proc|procedure|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|[A-Z]|$))',
);
/** `Type name(…) {` or `name() {`, unless the brace opens a callback among the arguments. */
const SIGNATURE = /^(?:[\w<>?,.[\]* ]+ )?([\w.:$-]+)(?:<[^()]*>)? *\((?!(?:.*,)? *(?:\(|function)).*\) *(?:: [^=]*)?\{/;
/** `Type name(`, with the parameters on the lines below. */
const WRAPPED_SIGNATURE = /^[\w<>?,.[\]* ]+ ([\w.]+)\((?:[^()]*,)?$/;
/** In a type, `Type name(…);` with no body. */
const PROTOTYPE = /^[\w<>?,.[\]* ]+ ([\w.]+)\(.*\);?$/;
/** `name(…) = …` */
const EQUATION = /^([\w.!]+)\(.*\) += /;
/** The constant of an enum, whose body may hold methods. */
const VARIANT = /^[A-Z][A-Z\d_]+\(.*\) *\{$/;
const CONTROL =
  /^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/;
const IMPORTS = /^(?:import|use|using|require|include|package|source|open) .*[^.]$/;
const CONSTANT = /^(?:(?:const|final|static|local|export|let|var) [^=(]*[=;]|[A-Z_]+ *[:?+]?=)/;
const SECTION = /^\[([\w .:"-]+)\]$/;

const headAt = (layout: Layout, line: number): string =>
  layout.text.slice(layout.from[line], Math.min(layout.to[line], layout.from[line] + HEAD_LENGTH));

function read({ layout, line, scope }: Statement): Declaration {
  const head = headAt(layout, line);
  const nameIn = (form: RegExp): string | undefined => form.exec(head)?.[1];
  const type = nameIn(TYPE);
  if (type) return { role: 'type', name: type };
  if (CONTROL.test(head) || (scope.kind === 'type' && VARIANT.test(head))) return STATEMENT;
  const name = nameIn(FUNCTION) ?? nameIn(SIGNATURE);
  if (name) return { role: 'function', name };
  if (scope.kind === 'local') return STATEMENT;
  const prototype = scope.kind === 'type' ? nameIn(PROTOTYPE) : undefined;
  const other =
    prototype ?? nameIn(WRAPPED_SIGNATURE) ?? nameIn(EQUATION) ?? (layout.indents[line] === 0 && nameIn(SECTION));
  if (other) return { role: 'function', name: other };
  if (IMPORTS.test(head)) return IMPORT;
  return CONSTANT.test(head) ? { role: 'member' } : STATEMENT;
}

/** A signature goes on while its parenthesis is open, and to a brace on the next line. */
function continues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.code(next) === '{') return first === last;
  const isOpen = headAt(layout, first).endsWith('(') && last - first < MAX_SIGNATURE_LINES;
  return isOpen && layout.indents[next] > layout.indents[first] && /[,(]$/.test(headAt(layout, last));
}

/** With no language to go by, only marks that start a line, or that are hard to mistake, are trusted. */
const leading = (open: string, close?: string): Literal =>
  comment(open, (cursor, at) => {
    if (!startsLine(cursor.text, at)) return NO_MATCH;
    return close ? through(cursor, at + open.length, close) : cursor.lineEnd(at);
  });

export const outline: Outliner = code({
  syntax: {
    literals: [
      leading('/*', '*/'),
      leading('<!--', '-->'),
      ...['//', '#', '--', ';;', '% '].map((open) => leading(open)),
      ...['"""', "'''"].map((quote) => text(quote, (cursor, at) => through(cursor, at + 3, quote))),
      heredoc(/<<[-~]?["']?([A-Z_]{2,})\b/y),
    ],
    brackets: '',
  },
  continues,
  opensBlock: () => true,
  opening: /^(?![)\]}])(?:.*\{$|(?:function|macro|if|for|while)\b(?!.*(?:\bend|[;:}])$))/,
  closing: /([)\]}].*[{(]\r?$|(?:rescue|else)\b)|end\w*\b|[)\]}]/my,
  read,
  docs: 'any',
});
