// CMake. Functions, macros and targets are definitions.
import { type Declaration, IMPORT, STATEMENT, type Statement, words } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import { ESCAPE } from '../scan/literals.ts';
import { quoted } from '../scan/quotes.ts';
import { headOf } from '../statement-text.ts';
import { longBrackets } from './long-brackets.ts';

const COMMAND = /^(\w+)\s*\(\s*"?([^\s")]*)/;
const CALLABLES = words('function macro');
const TARGETS = words('project add_executable add_library add_custom_target');
const VARIABLES = words('set option cmake_dependent_option');
const IMPORTS = words('include find_package add_subdirectory');

function read(statement: Statement): Declaration {
  const [, written = '', name] = COMMAND.exec(headOf(statement)) ?? [];
  const command = written.toLowerCase();
  if (CALLABLES.has(command)) return { role: 'function', name };
  if (statement.scope.kind !== 'top') return STATEMENT;
  if (TARGETS.has(command)) return { role: 'function', name, opener: statement.tokens[1] };
  if (VARIABLES.has(command)) return { role: 'member', name };
  return IMPORTS.has(command) ? IMPORT : STATEMENT;
}

export const outline: Outliner = code({
  syntax: { literals: [...longBrackets('#'), quoted('"', { multiline: true }), ESCAPE], brackets: '()' },
  opensBlock: (layout, first) =>
    /^(?:function|macro|if|else|elseif|foreach|while|block)\s*\(/i.test(layout.code(first)),
  opening: /^(?:function|macro)\s*\(/i,
  closing: /end(?:function|macro)\b/iy,
  read,
  docs: 'any',
});
