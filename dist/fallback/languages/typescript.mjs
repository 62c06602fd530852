// src/languages/typescript.ts
import { script } from "./javascript.mjs";
var outline = script();
export {
  outline
};
