// src/outline/languages/registry.ts
import { baseName, suffixOf } from "../../text/paths.mjs";
var OTHER = { name: "other", load: () => import("./indented.mjs") };
var LANGUAGES = [
  {
    name: "typescript",
    suffixes: "ts mts cts",
    interpreters: "deno tsx ts-node",
    load: () => import("./typescript.mjs")
  },
  { name: "tsx", suffixes: "tsx", load: () => import("./javascript.mjs") },
  {
    name: "javascript",
    suffixes: "js mjs cjs jsx",
    interpreters: "node nodejs bun",
    load: () => import("./javascript.mjs")
  },
  {
    name: "python",
    suffixes: "py pyi pyw bzl star",
    fileNames: "sconstruct sconscript build.bazel",
    interpreters: "python pypy uv",
    load: () => import("./python.mjs")
  },
  { name: "go", suffixes: "go", load: () => import("./go.mjs") },
  { name: "rust", suffixes: "rs", load: () => import("./rust.mjs") },
  { name: "java", suffixes: "java", load: () => import("./java.mjs") },
  { name: "kotlin", suffixes: "kt kts", interpreters: "kotlin", load: () => import("./kotlin.mjs") },
  { name: "swift", suffixes: "swift", interpreters: "swift", load: () => import("./swift.mjs") },
  { name: "scala", suffixes: "scala sc sbt", interpreters: "scala scala-cli", load: () => import("./scala.mjs") },
  { name: "csharp", suffixes: "cs csx", load: () => import("./csharp.mjs") },
  { name: "c", suffixes: "c h", load: () => import("./c.mjs") },
  {
    name: "cpp",
    suffixes: "cc cpp cxx c++ cppm ccm cxxm ixx hh hpp hxx h++ ipp inl tcc cu cuh ino",
    load: () => import("./c.mjs")
  },
  { name: "objc", suffixes: "m mm", load: () => import("./c.mjs") },
  {
    name: "ruby",
    suffixes: "rb rake gemspec ru podspec jbuilder rbi",
    fileNames: "gemfile rakefile podfile fastfile vagrantfile guardfile brewfile capfile",
    interpreters: "ruby jruby",
    load: () => import("./ruby.mjs")
  },
  { name: "php", suffixes: "php phtml", interpreters: "php", load: () => import("./php.mjs") },
  { name: "dart", suffixes: "dart", interpreters: "dart", load: () => import("./dart.mjs") },
  { name: "zig", suffixes: "zig", load: () => import("./zig.mjs") },
  { name: "elixir", suffixes: "ex exs", interpreters: "elixir", load: () => import("./elixir.mjs") },
  { name: "haskell", suffixes: "hs hsc", interpreters: "runghc runhaskell", load: () => import("./haskell.mjs") },
  { name: "lua", suffixes: "lua luau nse", interpreters: "lua luajit", load: () => import("./lua.mjs") },
  { name: "perl", suffixes: "pl pm t psgi", interpreters: "perl", load: () => import("./perl.mjs") },
  { name: "r", suffixes: "r", fileNames: ".rprofile", interpreters: "rscript", load: () => import("./r.mjs") },
  { name: "powershell", suffixes: "ps1 psm1", interpreters: "pwsh", load: () => import("./powershell.mjs") },
  { name: "html", suffixes: "html htm xhtml ejs erb hbs liquid njk twig", load: () => import("./html.mjs") },
  { name: "vue", suffixes: "vue", load: () => import("./vue.mjs") },
  { name: "svelte", suffixes: "svelte", load: () => import("./svelte.mjs") },
  { name: "astro", suffixes: "astro", load: () => import("./astro.mjs") },
  {
    name: "xml",
    suffixes: "xml pom csproj fsproj vbproj vcxproj proj props targets xsd xsl xslt wsdl xaml resx",
    load: () => import("./xml.mjs")
  },
  { name: "graphql", suffixes: "graphql graphqls gql", load: () => import("./graphql.mjs") },
  { name: "protobuf", suffixes: "proto", load: () => import("./protobuf.mjs") },
  { name: "prisma", suffixes: "prisma", load: () => import("./prisma.mjs") },
  { name: "hcl", suffixes: "tf tfvars tofu hcl nomad", load: () => import("./hcl.mjs") },
  {
    name: "make",
    suffixes: "mk mak am",
    fileNames: "makefile gnumakefile makefile.in",
    interpreters: "make",
    load: () => import("./make.mjs")
  },
  { name: "cmake", suffixes: "cmake", fileNames: "cmakelists.txt", load: () => import("./cmake.mjs") },
  {
    name: "dockerfile",
    suffixes: "dockerfile",
    fileNames: "dockerfile containerfile",
    load: () => import("./dockerfile.mjs")
  },
  { name: "css", suffixes: "css pcss", load: () => import("./css.mjs") },
  { name: "scss", suffixes: "scss less", load: () => import("./scss.mjs") },
  {
    name: "shell",
    suffixes: "sh bash zsh ksh bats",
    fileNames: ".bashrc .bash_profile .bash_aliases .profile .zshrc .zprofile .zshenv pkgbuild",
    interpreters: "sh bash zsh ksh dash ash bats",
    load: () => import("./shell.mjs")
  },
  { name: "sql", suffixes: "sql psql pgsql ddl", load: () => import("./sql.mjs") },
  { name: "markdown", suffixes: "md markdown mdx mdown", load: () => import("./markdown.mjs") },
  {
    name: "yaml",
    suffixes: "yaml yml",
    fileNames: "yarn.lock pubspec.lock podfile.lock .clang-format citation.cff",
    load: () => import("./yaml.mjs")
  },
  {
    name: "toml",
    suffixes: "toml",
    fileNames: "cargo.lock uv.lock poetry.lock pdm.lock gopkg.lock pipfile",
    load: () => import("./toml.mjs")
  },
  {
    name: "json",
    suffixes: "json jsonc json5 geojson webmanifest har",
    fileNames: "composer.lock pipfile.lock flake.lock deno.lock bun.lock package.resolved .eslintrc .babelrc",
    load: () => import("./json.mjs")
  },
  { name: "gemfile-lock", fileNames: "gemfile.lock", load: () => import("./gemfile-lock.mjs") },
  {
    name: "text",
    suffixes: "txt text csv tsv psv dat jsonl ndjson diff patch rst svg map sum",
    fileNames: "license licence copying notice authors contributors readme changelog changes news",
    load: () => import("./plain.mjs")
  },
  OTHER
];
var INTERPRETER = /^#!\s*\S*\/(?:env\s+(?:-\S+\s+|\w+=\S*\s+)*)?([a-z-]+)/i;
var SHELL_FUNCTION = /^(?:function )?[\w:.-]{1,80} ?\(\)\s{0,9}\{/m;
function listing(key, word) {
  return word ? LANGUAGES.find((language) => language[key]?.includes(word) && language[key].split(" ").includes(word)) : void 0;
}
function languageOf(path, text) {
  const suffix = suffixOf(path);
  return listing("fileNames", baseName(path).toLowerCase()) ?? listing("suffixes", suffix) ?? listing("interpreters", INTERPRETER.exec(text.slice(0, 200))?.[1].toLowerCase()) ?? (suffix === "" && SHELL_FUNCTION.test(text) ? listing("interpreters", "sh") : void 0) ?? OTHER;
}
function languagesIn({ embedded = [] }) {
  return LANGUAGES.filter(({ name }) => embedded.some(({ language }) => language === name));
}
async function outlineOf(path, source) {
  const page = (await languageOf(path, source.text).load()).outline(source);
  if (!page.embedded) return page;
  const loading = languagesIn(page).map(async ({ name, load }) => [name, (await load()).outline]);
  const { withEmbedded } = await import("../embedded.mjs");
  return withEmbedded(source, page, new Map(await Promise.all(loading)));
}
export {
  LANGUAGES,
  languageOf,
  languagesIn,
  outlineOf
};
