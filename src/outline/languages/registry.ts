// Every language, and which one a file is in: by its name, then its suffix, then its `#!` line.

import { baseName, suffixOf } from '../../text/paths.ts';
import type { Source } from '../../text/source.ts';
import type { Outline, Outliner } from '../outline.ts';

export interface Language {
  readonly name: string;
  /** These three are space-separated and in lower case. */
  readonly suffixes?: string;
  readonly fileNames?: string;
  readonly interpreters?: string;
  /** A language costs nothing until a file needs it. */
  load(): Promise<{ outline: Outliner }>;
}

const OTHER: Language = { name: 'other', load: () => import('./indented.ts') };

export const LANGUAGES: readonly Language[] = [
  {
    name: 'typescript',
    suffixes: 'ts mts cts',
    interpreters: 'deno tsx ts-node',
    load: () => import('./typescript.ts'),
  },
  { name: 'tsx', suffixes: 'tsx', load: () => import('./javascript.ts') },
  {
    name: 'javascript',
    suffixes: 'js mjs cjs jsx',
    interpreters: 'node nodejs bun',
    load: () => import('./javascript.ts'),
  },
  {
    name: 'python',
    suffixes: 'py pyi pyw bzl star',
    fileNames: 'sconstruct sconscript build.bazel',
    interpreters: 'python pypy uv',
    load: () => import('./python.ts'),
  },
  { name: 'go', suffixes: 'go', load: () => import('./go.ts') },
  { name: 'rust', suffixes: 'rs', load: () => import('./rust.ts') },
  { name: 'java', suffixes: 'java', load: () => import('./java.ts') },
  { name: 'kotlin', suffixes: 'kt kts', interpreters: 'kotlin', load: () => import('./kotlin.ts') },
  { name: 'swift', suffixes: 'swift', interpreters: 'swift', load: () => import('./swift.ts') },
  { name: 'scala', suffixes: 'scala sc sbt', interpreters: 'scala scala-cli', load: () => import('./scala.ts') },
  { name: 'csharp', suffixes: 'cs csx', load: () => import('./csharp.ts') },
  { name: 'c', suffixes: 'c h', load: () => import('./c.ts') },
  { name: 'cpp', suffixes: 'cc cpp cxx c++ hh hpp hxx h++ ipp inl tcc cu cuh ino', load: () => import('./c.ts') },
  { name: 'objc', suffixes: 'm mm', load: () => import('./c.ts') },
  {
    name: 'ruby',
    suffixes: 'rb rake gemspec ru podspec jbuilder rbi',
    fileNames: 'gemfile rakefile podfile fastfile vagrantfile guardfile brewfile capfile',
    interpreters: 'ruby jruby',
    load: () => import('./ruby.ts'),
  },
  { name: 'php', suffixes: 'php phtml', interpreters: 'php', load: () => import('./php.ts') },
  { name: 'css', suffixes: 'css pcss', load: () => import('./css.ts') },
  { name: 'scss', suffixes: 'scss less', load: () => import('./scss.ts') },
  {
    name: 'shell',
    suffixes: 'sh bash zsh ksh bats',
    fileNames: '.bashrc .bash_profile .bash_aliases .profile .zshrc .zprofile .zshenv pkgbuild',
    interpreters: 'sh bash zsh ksh dash ash bats',
    load: () => import('./shell.ts'),
  },
  { name: 'sql', suffixes: 'sql psql pgsql ddl', load: () => import('./sql.ts') },
  { name: 'markdown', suffixes: 'md markdown mdx mdown', load: () => import('./markdown.ts') },
  {
    name: 'yaml',
    suffixes: 'yaml yml',
    fileNames: 'yarn.lock pubspec.lock podfile.lock .clang-format citation.cff',
    load: () => import('./yaml.ts'),
  },
  {
    name: 'toml',
    suffixes: 'toml',
    fileNames: 'cargo.lock uv.lock poetry.lock pdm.lock gopkg.lock pipfile',
    load: () => import('./toml.ts'),
  },
  {
    name: 'json',
    suffixes: 'json jsonc json5 geojson webmanifest har',
    fileNames: 'composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelrc',
    load: () => import('./json.ts'),
  },
  { name: 'gemfile-lock', fileNames: 'gemfile.lock', load: () => import('./gemfile-lock.ts') },
  {
    name: 'text',
    suffixes: 'txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum',
    fileNames: 'license licence copying notice authors contributors readme changelog changes news',
    load: () => import('./plain.ts'),
  },
  OTHER,
];

const INTERPRETER = /^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/;
/** A file that is meant to be sourced has neither a suffix nor a `#!` line. */
const SHELL_FUNCTION = /^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m;

function listing(key: 'fileNames' | 'suffixes' | 'interpreters', word: string | undefined): Language | undefined {
  return word
    ? LANGUAGES.find((language) => language[key]?.includes(word) && language[key].split(' ').includes(word))
    : undefined;
}

export function languageOf(path: string, text: string): Language {
  const suffix = suffixOf(path);
  return (
    listing('fileNames', baseName(path).toLowerCase()) ??
    listing('suffixes', suffix) ??
    listing('interpreters', INTERPRETER.exec(text.slice(0, 200))?.[1]) ??
    (suffix === '' && SHELL_FUNCTION.test(text) ? listing('interpreters', 'sh') : undefined) ??
    OTHER
  );
}

export async function outlineOf(path: string, source: Source): Promise<Outline> {
  const { outline } = await languageOf(path, source.text).load();
  return outline(source);
}
