// src/outline/languages/html.ts
import { HTML, pageOf } from "../markup/page.mjs";
var outline = (source) => pageOf(source, { dialect: HTML, isDocument: true });
export {
  outline
};
