// Every language, and which one a file is in: by its name, then its suffix, then its `#!` line.

import { baseName, suffixOf } from '../../text/paths.ts';
import type { Source } from '../../text/source.ts';
import type { Page } from '../embedded.ts';
import type { Outline } from '../outline.ts';

export interface Language {
  readonly name: string;
  /** These three are space-separated and in lower case. */
  readonly suffixes?: string;
  readonly fileNames?: string;
  readonly interpreters?: string;
  /** A language costs nothing until a file needs it. */
  load(): Promise<{ outline(source: Source): Page }>;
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
  {
    name: 'cpp',
    suffixes: 'cc cpp cxx c++ cppm ccm cxxm ixx hh hpp hxx h++ ipp inl tcc cu cuh ino',
    load: () => import('./c.ts'),
  },
  { name: 'objc', suffixes: 'm mm', load: () => import('./c.ts') },
  {
    name: 'ruby',
    suffixes: 'rb rake gemspec ru podspec jbuilder rbi',
    fileNames: 'gemfile rakefile podfile fastfile vagrantfile guardfile brewfile capfile',
    interpreters: 'ruby jruby',
    load: () => import('./ruby.ts'),
  },
  { name: 'php', suffixes: 'php phtml', interpreters: 'php', load: () => import('./php.ts') },
  { name: 'dart', suffixes: 'dart', interpreters: 'dart', load: () => import('./dart.ts') },
  { name: 'zig', suffixes: 'zig', load: () => import('./zig.ts') },
  { name: 'elixir', suffixes: 'ex exs', interpreters: 'elixir', load: () => import('./elixir.ts') },
  { name: 'haskell', suffixes: 'hs hsc', interpreters: 'runghc runhaskell', load: () => import('./haskell.ts') },
  { name: 'lua', suffixes: 'lua luau nse', interpreters: 'lua luajit', load: () => import('./lua.ts') },
  { name: 'perl', suffixes: 'pl pm t psgi', interpreters: 'perl', load: () => import('./perl.ts') },
  { name: 'r', suffixes: 'r', fileNames: '.rprofile', interpreters: 'rscript', load: () => import('./r.ts') },
  { name: 'powershell', suffixes: 'ps1 psm1', interpreters: 'pwsh', load: () => import('./powershell.ts') },
  { name: 'html', suffixes: 'html htm xhtml ejs erb hbs liquid njk twig', load: () => import('./html.ts') },
  { name: 'vue', suffixes: 'vue', load: () => import('./vue.ts') },
  { name: 'svelte', suffixes: 'svelte', load: () => import('./svelte.ts') },
  { name: 'astro', suffixes: 'astro', load: () => import('./astro.ts') },
  {
    name: 'xml',
    suffixes: 'xml pom csproj fsproj vbproj vcxproj proj props targets xsd xsl xslt wsdl xaml resx',
    load: () => import('./xml.ts'),
  },
  { name: 'graphql', suffixes: 'graphql graphqls gql', load: () => import('./graphql.ts') },
  { name: 'protobuf', suffixes: 'proto', load: () => import('./protobuf.ts') },
  { name: 'prisma', suffixes: 'prisma', load: () => import('./prisma.ts') },
  { name: 'hcl', suffixes: 'tf tfvars tofu hcl nomad', load: () => import('./hcl.ts') },
  {
    name: 'make',
    suffixes: 'mk mak am',
    fileNames: 'makefile gnumakefile makefile.in',
    interpreters: 'make',
    load: () => import('./make.ts'),
  },
  { name: 'cmake', suffixes: 'cmake', fileNames: 'cmakelists.txt', load: () => import('./cmake.ts') },
  {
    name: 'dockerfile',
    suffixes: 'dockerfile',
    fileNames: 'dockerfile containerfile',
    load: () => import('./dockerfile.ts'),
  },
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

const INTERPRETER = /^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/i;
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
    listing('interpreters', INTERPRETER.exec(text.slice(0, 200))?.[1].toLowerCase()) ??
    (suffix === '' && SHELL_FUNCTION.test(text) ? listing('interpreters', 'sh') : undefined) ??
    OTHER
  );
}

/** The languages that a page hands its scripts and styles to. */
export function languagesIn({ embedded = [] }: Page): Language[] {
  return LANGUAGES.filter(({ name }) => embedded.some(({ language }) => language === name));
}

export async function outlineOf(path: string, source: Source): Promise<Outline> {
  const page = (await languageOf(path, source.text).load()).outline(source);
  if (!page.embedded) return page;
  const loading = languagesIn(page).map(async ({ name, load }) => [name, (await load()).outline] as const);
  const { withEmbedded } = await import('../embedded.ts');
  return withEmbedded(source, page, new Map(await Promise.all(loading)));
}
