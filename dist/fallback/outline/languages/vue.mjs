// src/outline/languages/vue.ts
import { HTML, pageOf } from "../markup/page.mjs";
var outline = (source) => pageOf(source, { dialect: { ...HTML, code: "mustaches" } });
export {
  outline
};
