// Makefiles. Rules and `define` blocks are definitions, and variables are members.

import { type Declaration, IMPORT, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { NO_MATCH } from '../scan/cursor.ts';
import type { Layout } from '../scan/layout.ts';
import { ESCAPE, lineComment, startsLine, terminatorEnd, text } from '../scan/literals.ts';
import { headOf } from '../statement-text.ts';

const DEFINE = /^define\s+([^\s=:]+)/;
const VARIABLE = /^(?:(?:export|override) +)*([^\s:=?+!]+)\s*(?::{1,3}|[?+!])?=/;
const DIRECTIVE = /^(?:ifn?(?:eq|def)|else|endif|vpath|(-?include))(?![\w:-])/;
/** Targets, up to a colon that is outside any `$(…)`. */
const RULE = /^((?:[^:=$]|\$\((?:[^()]|\([^()]*\))*\)|\$\{[^{}]*\})+):/;

const isRecipe = ({ text, source }: Layout, line: number): boolean => text[source.starts[line]] === '\t';

const DEFINE_BLOCK = text('define ', (cursor, at) =>
  startsLine(cursor.text, at) && cursor.text[at - 1] !== '\t' ? terminatorEnd(cursor, at, 'endef', false) : NO_MATCH,
);

function read(statement: Statement): Declaration {
  const { layout, scope, line, tokens } = statement;
  if (scope.kind === 'local' || isRecipe(layout, line)) return STATEMENT;
  const head = headOf(statement);
  const macro = DEFINE.exec(head)?.[1];
  if (macro) return { role: 'function', name: macro, opener: tokens[0] };
  const variable = VARIABLE.exec(head)?.[1];
  if (variable) return { role: 'member', name: variable };
  const directive = DIRECTIVE.exec(head);
  if (directive) return directive[1] ? IMPORT : STATEMENT;
  const name = RULE.exec(head)?.[1].split(/\s/)[0];
  // `.PHONY` and its kin only say something of other targets.
  return name && !/^\.[A-Z_]+$/.test(name) ? { role: 'function', name, opener: tokens[0] } : STATEMENT;
}

export const outline: Outliner = code({
  syntax: { literals: [lineComment('#'), DEFINE_BLOCK, ESCAPE], brackets: '' },

  opensBlock: (layout, _first, last) => isRecipe(layout, layout.nextCode(last + 1, layout.source.count)),
  read,
  docs: 'any',
});
