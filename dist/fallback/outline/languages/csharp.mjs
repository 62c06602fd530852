// src/outline/languages/csharp.ts
import { declaratorReader } from "../code/declarators.mjs";
import { untilSemicolon } from "../code/endings.mjs";
import { code } from "../code/outline.mjs";
import { DIRECTIVES } from "../scan/directives.mjs";
import { C_COMMENTS, CHARACTER, text, through } from "../scan/literals.mjs";
import { closedBy, simpleString } from "../scan/quotes.mjs";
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
var outline = code({
  syntax: { literals: [...C_COMMENTS, STRING, CHARACTER, DIRECTIVES] },
  continues: untilSemicolon,
  read: declaratorReader({
    types: {
      class: "type",
      struct: "type",
      interface: "type",
      record: "type",
      enum: "record",
      namespace: "namespace"
    },
    imports: "using global"
  }),
  docs: "lines"
});
export {
  outline
};
