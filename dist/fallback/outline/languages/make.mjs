// src/outline/languages/make.ts
import { matchAt, matchesAt } from "../../text/chars.mjs";
import { IMPORT, STATEMENT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { NO_MATCH } from "../scan/cursor.mjs";
import { ESCAPE, lineComment, startsLine, terminatorEnd, text } from "../scan/literals.mjs";
import { headOf } from "../statement-text.mjs";
var DEFINE = /^define\s+([^\s=:]+)/;
var VARIABLE = /^(?:(?:export|override) +)*([^\s:=?+!]+)\s*(?::{1,3}|[?+!])?=/;
var DIRECTIVE = /^(?:ifn?(?:eq|def)|else|endif|vpath|(-?include))(?![\w:-])/;
var RULE = /^((?:[^:=$]|\$\((?:[^()]|\([^()]*\))*\)|\$\{[^{}]*\})+):/;
var RECIPE = /(?:@\w+@)*\t/y;
var WITHIN_RECIPE = /(?:[.!] *)?(?:(if(?:n?(?:eq|def|make))?)|else|elif|(endif))(?![\w.-]| *[:=])|\$\((?:error|warning|info) /iy;
var isRecipe = ({ text: text2, source }, line) => matchesAt(RECIPE, text2, source.starts[line]);
function recipeEnd({ layout, end }) {
  const { count } = layout.source;
  let last = end;
  let depth = 0;
  let depthAtLast = 0;
  for (let line = layout.nextCode(end + 1, count); line <= count; line = layout.nextCode(line + 1, count)) {
    const directive = isRecipe(layout, line) ? void 0 : matchAt(WITHIN_RECIPE, layout.text, layout.from[line]);
    if (directive === null) break;
    if (directive?.[1]) depth++;
    if (directive?.[2]) depth = Math.max(0, depth - 1);
    if (directive && depth >= depthAtLast) continue;
    last = layout.reach(line, count);
    depthAtLast = depth;
  }
  return last;
}
var DEFINE_BLOCK = text(
  "define ",
  (cursor, at) => startsLine(cursor.text, at) && cursor.text[at - 1] !== "	" ? terminatorEnd(cursor, at, "endef", false) : NO_MATCH
);
function read(statement) {
  const { layout, scope, line, tokens } = statement;
  if (scope.kind === "local" || isRecipe(layout, line)) return STATEMENT;
  const head = headOf(statement);
  const macro = DEFINE.exec(head)?.[1];
  if (macro) return { role: "function", name: macro, opener: tokens[0] };
  const variable = VARIABLE.exec(head)?.[1];
  if (variable) return { role: "member", name: variable };
  const directive = DIRECTIVE.exec(head);
  if (directive) return directive[1] ? IMPORT : STATEMENT;
  const name = RULE.exec(head)?.[1].split(/\s/)[0];
  if (!name || /^\.[A-Z_]+$/.test(name)) return STATEMENT;
  return { role: "function", name, opener: tokens[0], end: recipeEnd(statement) };
}
var outline = code({
  syntax: { literals: [lineComment("#"), DEFINE_BLOCK, ESCAPE], brackets: "" },
  opensBlock: (layout, _first, last) => isRecipe(layout, layout.nextCode(last + 1, layout.source.count)),
  read,
  docs: "any"
});
export {
  outline
};
