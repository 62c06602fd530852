// src/outline/languages/scss.ts
import { lineComment, text } from "../scan/literals.mjs";
import { quoted } from "../scan/quotes.mjs";
import { stylesheet } from "./css.mjs";
var outline = stylesheet(
  lineComment("//"),
  quoted('"', { hole: "#{" }),
  quoted("'", { hole: "#{" }),
  text("#{", (cursor, at) => cursor.groupEnd(at + 1))
);
export {
  outline
};
