// src/outline/languages/java.ts
import { declaratorReader } from "../code/declarators.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { returnedClass } from "../code/nested.mjs";
import { code } from "../code/outline.mjs";
import { C_COMMENTS, CHARACTER } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
var outline = code({
  syntax: { literals: [...C_COMMENTS, quoted('"""', { multiline: true }), quoted('"'), CHARACTER] },
  continues: untilSemicolon,
  read: declaratorReader({
    types: { class: "type", interface: "type", record: "type", enum: "record" },
    imports: "import package"
  }),
  isNestedDefinition: returnedClass(/return new [^\n;]{1,300}\{\r?\n/y),
  docs: "lines"
});
export {
  outline
};
