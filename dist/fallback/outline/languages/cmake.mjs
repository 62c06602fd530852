// src/outline/languages/cmake.ts
import { IMPORT, STATEMENT, words } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { ESCAPE } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { headOf } from "../statement-text.mjs";
import { longBrackets } from "./long-brackets.mjs";
var COMMAND = /^(\w+)\s*\(\s*"?([^\s")]*)/;
var CALLABLES = words("function macro");
var TARGETS = words("project add_executable add_library add_custom_target");
var VARIABLES = words("set option cmake_dependent_option");
var IMPORTS = words("include find_package add_subdirectory");
function read(statement) {
  const [, written = "", name] = COMMAND.exec(headOf(statement)) ?? [];
  const command = written.toLowerCase();
  if (CALLABLES.has(command)) return { role: "function", name };
  if (statement.scope.kind !== "top") return STATEMENT;
  if (TARGETS.has(command)) return { role: "function", name, opener: statement.tokens[1] };
  if (VARIABLES.has(command)) return { role: "member", name };
  return IMPORTS.has(command) ? IMPORT : STATEMENT;
}
var outline = code({
  syntax: { literals: [...longBrackets("#"), quoted('"', { multiline: true }), ESCAPE], brackets: "()" },
  opensBlock: (layout, first) => /^(?:function|macro|if|else|elseif|foreach|while|block)\s*\(/i.test(layout.code(first)),
  opening: /^(?:function|macro)\s*\(/i,
  closing: /end(?:function|macro)\b/iy,
  read,
  docs: "any"
});
export {
  outline
};
