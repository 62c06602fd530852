// The fallback for every other language: blocks by indentation, and definitions by forms that many share.

import { matchesAt } from '../../text/chars.ts';
import { type Declaration, IMPORT, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import { LONG_BODY, type Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import type { Literal } from '../scan/lexicon.ts';
import { comment, heredoc, startsLine, terminatorEnd, text, through } from '../scan/literals.ts';

/** Lines are matched this far, so that no pattern meets a huge one. */
const HEAD_LENGTH = 240;
const MODIFIERS =
  '(?:(?:export|default|local|pub|public|private|protected|static|abstract|final|sealed|base|async|override|inline|my|our) )*';
const pattern = (source: string): RegExp => new RegExp(`^${MODIFIERS}(?:${source})`);

const TYPE = pattern(
  '(?:class|module|defmodule|defprotocol|defimpl|interface|struct|enum|mixin|extension|trait|namespace|contract|service|message|describe) ("[^"]*"|[A-Z_][\\w.:]*)',
);
const FUNCTION = pattern(
  '\\(?(?:def|defp|defn-?|defun|defmacrop?|defguardp?|defdelegate|function|func|fun|fn|sub|proc|procedure|rpc|typedef|test) +("[^"]*"|[\\w.:?!-]+)(?: *(?:[(<[{,:=]|do\\b|when\\b|[A-Z]|$))' +
    '|([\\w.:[\\]"\'$]+) *[=:] *(?:async )?(?:function\\b|sub\\b|\\([^()]*\\) *=>)' +
    '|(?:const|let|var) +([\\w$]+).*= *(?:\\w+\\()?(?:async )?(?:function\\b|\\([^()]*\\)[^=]*=>|\\w+ =>)' +
    '|(?:resource|data|module|variable|output) (".*") \\{',
);
/** `Type name(…) {`, `name(…) =>`, `Type get name {`, `name() {`, or a signature that goes on below. */
const SIGNATURE =
  /^(?:[\w<>?,.[\]* ]+ )?(?:get (\w+) *(?:\{|=>|async)|([\w.:$-]+)(?:<[^()]*>)? *\((?:.*\) *(?:async\*? *|: [^=]*)?(?:\{|=>)|\{?$))/;
/** In a type: a constructor, or a method or getter with no body. Anywhere: one whose parameters go on below. */
const PROTOTYPE = /^(?:[\w<>?,.[\] ]+ ([\w.]+)|([A-Z][\w.]*))\(.*\)(?: *:.*|;)?$|^[\w<>?,.[\] ]+ get (\w+);$/;
const WRAPPED = /^(?:[\w<>?,.[\] ]+ ([\w.]+)\(|([A-Z][\w.]*)\((?=.*\bthis\.))[^()]*,$/;
const CONTROL =
  /^(?:if|else|elsif|elseif|elif|for|foreach|while|until|unless|switch|case|catch|try|do|return|await|throw|new|assert)\b/;
const IMPORTS =
  /^(?:import|use|require|alias|include|package|source|part|open) .*[^.]$|^(?:local|const) .*= *require\b/;
const CONSTANT =
  /^(?:(?:const|final|static|late|local|my|our|export|let|var) [^=(]*[=;]|@(?!doc|moduledoc|impl)\w+ |[A-Z_]+ *[:?+]?=|[A-Z][\w<>?, ]* \w+;|defstruct )/;
const TARGET = /^([\w%$][^\s:=]*):(?!=)(?: |$)|^\[([\w .:"-]+)\]$/;
const TAG = /^<([A-Za-z][\w.:-]*)/;
const GOES_ON = /[)\]}]/y;

function isSignature({ layout, line, scope }: Statement, head: string): boolean {
  if (!/\(\{?$/.test(head)) return !/[(,] *(?:\(.*\)|function.*) *(?:async *)?(?:\{|=>)/.test(head);
  // Its parameters are on the lines below, and the line that closes them opens the body.
  const { count } = layout.source;
  const closer = layout.nextCode(layout.blockEnd(line, layout.indents[line], count) + 1, count);
  return (
    closer <= count && (/^\}?\).*(?:\{|=>|:)/.test(layout.code(closer).slice(0, HEAD_LENGTH)) || scope.kind === 'type')
  );
}

function read(statement: Statement): Declaration {
  const { layout, line, scope } = statement;
  const head = layout.text.slice(layout.from[line], Math.min(layout.to[line], layout.from[line] + HEAD_LENGTH));
  const nameIn = (form: RegExp): string | undefined => form.exec(head)?.slice(1).find(Boolean);
  const type = nameIn(TYPE);
  if (type) return { role: 'type', name: type };
  const name = nameIn(FUNCTION) ?? (CONTROL.test(head) || !head.match(/[({]|=>/) ? undefined : nameIn(SIGNATURE));
  if (name && (FUNCTION.test(head) || isSignature(statement, head))) return { role: 'function', name };
  if (scope.kind === 'local') return STATEMENT;
  const prototype = !CONTROL.test(head) && ((scope.kind === 'type' && nameIn(PROTOTYPE)) || nameIn(WRAPPED));
  if (prototype) return { role: 'function', name: prototype };
  if (IMPORTS.test(head)) return IMPORT;
  if (CONSTANT.test(head)) return { role: 'member' };
  const below = layout.source.starts[line + 1];
  const target = layout.indents[line] === 0 && (head[0] === '[' || layout.text[below] === '\t') && nameIn(TARGET);
  if (target) return { role: 'function', name: target };
  const tag = nameIn(TAG);
  const length = layout.blockEnd(line, layout.indents[line], layout.source.count) - line;
  if (tag && (/^(script|style|template)$/.test(tag) ? layout.indents[line] === 0 : length > LONG_BODY))
    return { role: 'namespace', name: tag };
  return length > 0 && /^[\w$]+: *\{$|^export default /.test(head) ? { role: 'holder' } : STATEMENT;
}

/** A signature goes on while its parenthesis is open. */
function continues(layout: Layout, first: number, last: number, next: number): boolean {
  if (layout.code(next) === '{') return first === last;
  const head = layout.text.slice(layout.from[first], Math.min(layout.to[first], layout.from[first] + HEAD_LENGTH));
  const isOpen = /\(\{?$/.test(head) && last - first < 40 && !matchesAt(GOES_ON, layout.text, layout.from[last]);
  return (
    isOpen &&
    layout.indents[next] > layout.indents[first] &&
    layout.code(last).length < HEAD_LENGTH &&
    /[,({]$/.test(layout.code(last)) &&
    (last === first || layout.indents[next] === layout.indents[last])
  );
}

/** With no language to go by, only marks that start a line, or that are hard to mistake, are trusted. */
const leading = (open: string, close?: string): Literal =>
  comment(open, (cursor, at) => {
    if (!startsLine(cursor.text, at)) return NO_MATCH;
    return close ? through(cursor, at + open.length, close) : cursor.lineEnd(at);
  });

const ELIXIR_DOC = /@\w*doc (?:~[sS])?"""/y;
const POD = /=(?:pod|head\d|over|item|begin|encoding)\b/y;

export const outline: Outliner = code({
  syntax: {
    literals: [
      leading('--[[', ']]'),
      leading('/*', '*/'),
      leading('<!--', '-->'),
      ...['//', '#', '--', ';;', '% '].map((open) => leading(open)),
      ...['"""', "'''"].map((quote) => text(quote, (cursor, at) => through(cursor, at + 3, quote))),
      text('[[', (cursor, at) => (/^\[\[\r?\n/.test(cursor.text.substr(at, 4)) ? through(cursor, at, ']]') : NO_MATCH)),
      comment('=', (cursor, at) =>
        cursor.text[at - 1] === '\n' && matchesAt(POD, cursor.text, at)
          ? terminatorEnd(cursor, at, '=cut', false)
          : NO_MATCH,
      ),
      comment('@', (cursor, at) =>
        matchesAt(ELIXIR_DOC, cursor.text, at) ? through(cursor, ELIXIR_DOC.lastIndex, '"""') : NO_MATCH,
      ),
      heredoc(/<<[-~]?["']?([A-Z_]{2,})\b/y),
    ],
    brackets: '',
  },
  continues,
  opensBlock: () => true,
  closing: /([)\]}].*[{(]\r?$|(?:rescue|after|else)\b)|end\w*\b|[)\]}]|<\//my,
  read,
  docs: 'any',
});
