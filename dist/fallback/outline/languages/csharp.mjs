// src/outline/languages/csharp.ts
import { declaratorReader } from "../code/declarators.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { declare, IMPORT } from "../code/grammar.mjs";
import { code } from "../code/outline.mjs";
import { pastPrefix } from "../code/prefixes.mjs";
import { DIRECTIVES } from "../scan/directives.mjs";
import { C_COMMENTS, CHARACTER, lineComment, text, through } from "../scan/literals.mjs";
import { closedBy, simpleString } from "../scan/quotes.mjs";
import { indexOf, textAt } from "../scan/tokens.mjs";
var VERBATIM = { multiline: true, raw: true };
var plainEnd = closedBy('"');
var verbatimEnd = closedBy('"', VERBATIM);
var interpolatedEnd = closedBy('"', { hole: "{" });
var bothEnd = closedBy('"', { ...VERBATIM, hole: "{" });
var STRING = text(
  '"',
  (cursor, at) => {
    const { text: text2 } = cursor;
    const prefix = /[$@]*$/.exec(text2.slice(Math.max(0, at - 2), at))?.[0] ?? "";
    const isVerbatim = prefix.includes("@");
    let opened = at;
    while (text2[opened] === '"') opened++;
    if (opened - at >= 3 && !isVerbatim) return through(cursor, opened, text2.slice(at, opened));
    if (!isVerbatim) return (prefix === "" ? plainEnd : interpolatedEnd)(cursor, at + 1);
    let end = at;
    while (text2[end] === '"') end = (prefix.includes("$") ? bothEnd : verbatimEnd)(cursor, end + 1);
    return end;
  },
  `(?<![@$])${simpleString('"')}`
);
var readDeclarator = declaratorReader({
  types: {
    class: "type",
    struct: "type",
    interface: "type",
    record: "type",
    union: "type",
    enum: "record",
    namespace: "namespace"
  },
  imports: "using global"
});
function readAlias({ tokens }) {
  const equals = indexOf(tokens, "=");
  const isAlias = /^(?:using|unsafe)$/.test(textAt(tokens, equals - 2));
  const definesType = isAlias && tokens.slice(equals).some(({ text: text2 }) => "([<*?".includes(text2));
  return definesType ? declare("function", tokens[equals - 1]) : IMPORT;
}
function read(statement) {
  const { tokens, scope } = statement;
  const found = readDeclarator(statement);
  if (found.role === "import") return readAlias(statement);
  const isExtension = found.name === "extension" && scope.kind === "type" && tokens[pastPrefix(tokens)].text === "extension";
  return isExtension ? { ...found, role: "type" } : found;
}
var outline = code({
  syntax: { literals: [...C_COMMENTS, STRING, CHARACTER, lineComment("#!"), DIRECTIVES] },
  continues: untilSemicolon,
  read,
  docs: "lines"
});
export {
  outline
};
