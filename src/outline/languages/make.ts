// Makefiles. Rules and `define` blocks are definitions, and variables are members.

import { matchAt, matchesAt } from '../../text/chars.ts';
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

/** Automake writes its conditions ahead of the tab. */
const RECIPE = /(?:@\w+@)*\t/y;
/** What may stand between the lines of a recipe: a conditional, in the dialect of GNU, BSD or nmake, or a message. */
const WITHIN_RECIPE =
  /(?:[.!] *)?(?:(if(?:n?(?:eq|def|make))?)|else|elif|(endif))(?![\w.-]| *[:=])|\$\((?:error|warning|info) /iy;

const isRecipe = ({ text, source }: Layout, line: number): boolean => matchesAt(RECIPE, text, source.starts[line]);

/** The last line of a rule's recipe, or the `endif` that closes a conditional around that line. */
function recipeEnd({ layout, end }: Statement): number {
  const { count } = layout.source;
  let last = end;
  let depth = 0;
  let depthAtLast = 0;
  for (let line = layout.nextCode(end + 1, count); line <= count; line = layout.nextCode(line + 1, count)) {
    const directive = isRecipe(layout, line) ? undefined : matchAt(WITHIN_RECIPE, layout.text, layout.from[line]);
    if (directive === null) break;
    if (directive?.[1]) depth++;
    if (directive?.[2]) depth = Math.max(0, depth - 1);
    if (directive && depth >= depthAtLast) continue;
    last = layout.reach(line, count);
    depthAtLast = depth;
  }
  return last;
}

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
  if (!name || /^\.[A-Z_]+$/.test(name)) return STATEMENT;
  return { role: 'function', name, opener: tokens[0], end: recipeEnd(statement) };
}

export const outline: Outliner = code({
  syntax: { literals: [lineComment('#'), DEFINE_BLOCK, ESCAPE], brackets: '' },

  opensBlock: (layout, _first, last) => isRecipe(layout, layout.nextCode(last + 1, layout.source.count)),
  read,
  docs: 'any',
});
