// src/outline/languages/java.ts
import { matchesAt } from "../../text/chars.mjs";
import { declaratorReader } from "../code/declarators.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { STATEMENT } from "../code/grammar.mjs";
import { returnedClass, withAnonymousClass } from "../code/nested.mjs";
import { code } from "../code/outline.mjs";
import { readVariants } from "../code/variants.mjs";
import { C_COMMENTS, CHARACTER } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
var CALL = /[\w$.]+\(/y;
var readJava = declaratorReader({
  types: { class: "type", interface: "type", record: "type", enum: "record" },
  imports: "import package"
});
function read(statement) {
  const found = readVariants(statement) ?? readJava(statement);
  const isCall = found.role === "function" && !found.opener && matchesAt(CALL, statement.layout.text, statement.tokens[0].at);
  if (isCall) return statement.scope.kind === "list" ? { ...found, role: "member" } : STATEMENT;
  return found.role === "member" ? withAnonymousClass(statement, found, "new") : found;
}
var outline = code({
  syntax: { literals: [...C_COMMENTS, quoted('"""', { multiline: true }), quoted('"'), CHARACTER] },
  continues: untilSemicolon,
  read,
  isNestedDefinition: returnedClass(/return new [^\n;]{1,300}\{\r?\n/y),
  docs: "lines"
});
export {
  outline
};
