// src/outline/languages/prisma.ts
import { declare } from "../code/grammar.mjs";
import { keywordReader } from "../code/keywords.mjs";
import { code } from "../code/outline.mjs";
import { C_COMMENTS } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
var outline = code({
  syntax: { literals: [...C_COMMENTS, quoted('"')] },
  read: keywordReader({
    record: "model view type enum datasource generator",
    refine: ({ tokens, scope }, _at, found) => scope.kind === "top" ? found : declare("member", tokens[0])
  }),
  docs: "any"
});
export {
  outline
};
