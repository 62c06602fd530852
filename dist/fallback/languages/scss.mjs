// src/languages/scss.ts
import { lineComment, quoted, text } from "../scan/literals.mjs";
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
