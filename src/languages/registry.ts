// Every language, and which one a file is in: by its name, then its suffix, then its `#!` line.
import type { Language } from '../skeleton/outline.ts';
import { baseName, suffixOf } from '../text/paths.ts';
import { c, cpp, objc } from './c.ts';
import { csharp } from './csharp.ts';
import { css, scss } from './css.ts';
import { go } from './go.ts';
import { indented } from './indented.ts';
import { java } from './java.ts';
import { javascript, tsx, typescript } from './javascript.ts';
import { json } from './json.ts';
import { kotlin } from './kotlin.ts';
import { markdown } from './markdown.ts';
import { php } from './php.ts';
import { gemLock, plain } from './plain.ts';
import { python } from './python.ts';
import { ruby } from './ruby.ts';
import { rust } from './rust.ts';
import { scala } from './scala.ts';
import { shell } from './shell.ts';
import { sql } from './sql.ts';
import { swift } from './swift.ts';
import { toml } from './toml.ts';
import { yaml } from './yaml.ts';

export const LANGUAGES: readonly Language[] = [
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
  plain,
];

const INTERPRETER = /^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/;
/** A file that is meant to be sourced has neither a suffix nor a `#!` line. */
const SHELL_FUNCTION = /^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m;

function listing(key: 'fileNames' | 'suffixes' | 'interpreters', word: string | undefined): Language | undefined {
  return word && !word.includes(' ')
    ? LANGUAGES.find((language) => ` ${language[key] ?? ''} `.includes(` ${word} `))
    : undefined;
}

export function languageOf(path: string, text: string): Language {
  return (
    listing('fileNames', baseName(path).toLowerCase()) ??
    listing('suffixes', suffixOf(path)) ??
    listing('interpreters', INTERPRETER.exec(text.slice(0, 200))?.[1]) ??
    (suffixOf(path) === '' && SHELL_FUNCTION.test(text) ? shell : indented)
  );
}
