// Ruby.

import { COMMA, matchAt } from '../../text/chars.ts';
import { type Declaration, STATEMENT, type Statement } from '../code/grammar.ts';
import { keywordReader } from '../code/keywords.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Layout } from '../scan/layout.ts';
import { indexOf, textAt, tokenAt } from '../scan/tokens.ts';
import { RUBY_LITERALS } from './ruby-literals.ts';

const METHOD_NAME = /def\s+((?:\w+\.)?[^\s(;]+)/y;
const FIRST_NAME = /[ (]+(?::(\w+[?!=]?)|:?["']([^"'\n]{1,200})["']|(\w+):)/y;
const NEXT_NAME = /,\s*:(\w+[?!=]?)/y;
/** A `def` that is not endless, a keyword that is no modifier, or a `do`, unless an `end` is on the same line. */
const OPENING =
  /^(?!.*\bend$)(?:(?:\w+ )*def (?![^\s(]+(?:\(.*\) *| +)=(?: |$))|(?:.*= )?(?:class|module|if|unless|case|while|until|for|begin)(?:[ (]|$)|.* do(?: *\|.*\|)?$)/;
const TASKS = /^(task|namespace|define_method|define_singleton_method)$/;

/** The symbols or strings that a call starts with, as in `attr_reader :a, :b`, or the key of `task build: :clean`. */
function namesGiven({ layout, tokens, end }: Statement, call: number): string[] {
  const names: string[] = [];
  let found = matchAt(FIRST_NAME, layout.text, tokenAt(tokens, call).end);
  while (found && found.index < layout.to[end]) {
    names.push(found[1] ?? found[2] ?? found[3]);
    found = matchAt(NEXT_NAME, layout.text, found.index + found[0].length);
  }
  return names;
}

function refine(statement: Statement, at: number, found: Declaration): Declaration {
  const { tokens, layout, scope } = statement;
  const first = tokens[0].text;
  // `def` gives the method's name, so any call may stand ahead of it, as in `memoize def total`.
  const def = tokens.find(({ text, isWord }) => text === 'def' || !isWord);
  const method = def?.isWord && matchAt(METHOD_NAME, layout.text, def.at)?.[1];
  if (method) return { role: 'function', name: method, line: def.line };
  if (found.name?.startsWith('<')) return { role: 'type', name: tokens[tokens.length - 1].text };
  if (found.role !== 'statement') return textAt(tokens, at + 1) === ':' ? STATEMENT : { ...found, opener: undefined };
  if (scope.kind === 'local' || scope.kind === 'data') return STATEMENT;
  const brace = indexOf(tokens, '{');
  const hasBlock = indexOf(tokens, 'do') > 0 || (brace > 0 && textAt(tokens, brace - 1) !== '=');
  if (hasBlock && TASKS.test(first)) {
    return { role: first === 'namespace' ? 'namespace' : 'function', name: namesGiven(statement, 0)[0] ?? first };
  }
  if (textAt(tokens, 1) === '=') return { role: hasBlock ? 'holder' : 'member', name: first };
  // In a class, `private`, `attr_reader :name` and `has_many :rows` declare as much as a field does.
  const isMacro =
    scope.kind === 'type' && tokens[0].isWord && !/^(end|if|unless|els\w+|begin|rescue|ensure|case|when)$/.test(first);
  if (!isMacro) return STATEMENT;
  return {
    role: hasBlock ? 'holder' : 'member',
    name: [first, ...namesGiven(statement, tokenAt(tokens, at).isWord ? at : 0)].join(', '),
  };
}

/** The methods under `private` are often indented, though it opens no block. */
const opensBlock = (layout: Layout, first: number): boolean => !/^(private|protected|public)$/.test(layout.code(first));

export const outline: Outliner = code({
  syntax: { literals: RUBY_LITERALS },
  continues: (layout, _first, last, _next, scope) => layout.lastChar(last) === COMMA && scope.kind !== 'data',
  opensBlock,
  opening: OPENING,
  closing: /(?:end|(rescue|else|ensure|private|protected|public))\b/y,
  read: keywordReader({
    function: 'def',
    type: 'class module',
    import: 'require require_relative gem',
    modifiers: 'private protected public',
    refine,
  }),
  docs: 'lines',
});
