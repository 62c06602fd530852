// Lua.
import { type Declaration, IMPORT, type Role, STATEMENT, type Statement } from '../code/grammar.ts';
import { code } from '../code/outline.ts';
import type { Outliner } from '../outline.ts';
import type { Layout } from '../scan/layout.ts';
import { quoted } from '../scan/quotes.ts';
import { indexOf, textAt, tokensInside } from '../scan/tokens.ts';
import { headOf, readKnownCall, textBetween } from '../statement-text.ts';
import { longBrackets } from './long-brackets.ts';

const FUNCTION = /^(?:(?:local|global|export)\s+)?function\s+([\w.:]+)/;
const KEYWORD = /^(?:if|elseif|else|for|while|repeat|until|do|return|end)$/;
const TESTS = new Map<string, Role>([
  ['describe', 'suite'],
  ['context', 'suite'],
  ['it', 'function'],
  ['test', 'function'],
]);

/** A value may start on the line after its `=`. */
const continues = (layout: Layout, _first: number, last: number): boolean => layout.text[layout.to[last] - 1] === '=';

/** `name = …`, `local a.b = …` and `["name"] = …`. */
function readAssignment(statement: Statement, equals: number): Declaration {
  const { tokens, layout, scope } = statement;
  const target = textBetween(statement, tokens[tokens[0].text === 'local' ? 1 : 0].at, tokens[equals].at);
  const name = target.match(/[^\s"'[\].,]+/g)?.join('.');
  const value = textAt(tokens, equals + 1);
  // `name = name or function(…)` supplies one that is missing.
  if (value === 'function' || /^(?:or|and)$/.test(textAt(tokens, indexOf(tokens, 'function', equals) - 1))) {
    return { role: 'function', name };
  }
  if (value === 'require') return scope.kind === 'data' ? STATEMENT : IMPORT;
  const call = tokens.findLast(({ text, group }) => text === '(' && group);
  const wrapsFunction = scope.kind === 'top' && call && indexOf(tokensInside(layout, call), 'function') >= 0;
  if (wrapsFunction) return { role: 'function', name, opener: call };
  return { role: statement.end > statement.line ? 'holder' : 'member', name };
}

function read(statement: Statement): Declaration {
  const { tokens } = statement;
  const name = FUNCTION.exec(headOf(statement))?.[1];
  if (name) return { role: 'function', name: name.replace(':', '.') };
  const first = tokens[0].text;
  if (first === 'return' && textAt(tokens, 1) === 'function' && statement.scope.kind === 'top') {
    return { role: 'function', name: 'return' };
  }
  if (first === 'require') return IMPORT;
  if (KEYWORD.test(first) || first === 'function') return STATEMENT;
  const equals = indexOf(tokens, '=');
  if (equals > 0) return readAssignment(statement, equals);
  // `local name do` declares a name ahead of the block that sets it.
  if (first === 'local' && tokens[tokens.length - 1].text !== 'do') return { role: 'member', name: textAt(tokens, 1) };
  return readKnownCall(statement, TESTS) ?? STATEMENT;
}

export const outline: Outliner = code({
  syntax: { literals: [...longBrackets('--'), quoted('"'), quoted("'")] },
  continues,
  opensBlock: (layout, _first, last) => !',;}'.includes(layout.text[layout.to[last] - 1]),
  opening: /^(?!.*\bend\W*$)(?:if\b|.*(?:\bfunction\b[\w .:]*[(<]|\bdo$))/,
  closing: /end\b/y,
  read,
  contents: () => 'data',
  docs: 'any',
});
