// src/outline/languages/typescript.ts
import { script } from "./ecmascript.mjs";
var outline = script();
export {
  outline
};
