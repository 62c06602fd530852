// src/languages/registry.ts
import { baseName, suffixOf } from "../text/paths.mjs";
import { c, cpp, objc } from "./c.mjs";
import { csharp } from "./csharp.mjs";
import { css, scss } from "./css.mjs";
import { go } from "./go.mjs";
import { indented } from "./indented.mjs";
import { java } from "./java.mjs";
import { javascript, tsx, typescript } from "./javascript.mjs";
import { json } from "./json.mjs";
import { kotlin } from "./kotlin.mjs";
import { markdown } from "./markdown.mjs";
import { php } from "./php.mjs";
import { gemLock, plain } from "./plain.mjs";
import { python } from "./python.mjs";
import { ruby } from "./ruby.mjs";
import { rust } from "./rust.mjs";
import { scala } from "./scala.mjs";
import { shell } from "./shell.mjs";
import { sql } from "./sql.mjs";
import { swift } from "./swift.mjs";
import { toml } from "./toml.mjs";
import { yaml } from "./yaml.mjs";
var LANGUAGES = [
  typescript,
  tsx,
  javascript,
  python,
  go,
  rust,
  java,
  kotlin,
  swift,
  scala,
  csharp,
  c,
  cpp,
  objc,
  ruby,
  php,
  css,
  scss,
  shell,
  sql,
  markdown,
  yaml,
  toml,
  json,
  gemLock,
  plain
];
var INTERPRETER = /^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/;
var SHELL_FUNCTION = /^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m;
function listing(key, word) {
  return word && !word.includes(" ") ? LANGUAGES.find((language) => ` ${language[key] ?? ""} `.includes(` ${word} `)) : void 0;
}
function languageOf(path, text) {
  return listing("fileNames", baseName(path).toLowerCase()) ?? listing("suffixes", suffixOf(path)) ?? listing("interpreters", INTERPRETER.exec(text.slice(0, 200))?.[1]) ?? (suffixOf(path) === "" && SHELL_FUNCTION.test(text) ? shell : indented);
}
export {
  LANGUAGES,
  languageOf
};
