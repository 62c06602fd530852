// src/outline/data/toml-lockfiles.ts
import { lineRange } from "../../text/source.mjs";
var OPTIONAL_LISTS = /^\[package\.(?:optional|dev)-dependencies\]/;
var PROJECT_SOURCE = /\b(?:editable|virtual) =/;
var REQUEST = /^(?:\{ name = )?"([^" ]+)(?: |", version = ")?([^" ,]*)/;
function packagesOf(layout, tables) {
  const packages = [];
  const stringOf = ({ line }) => layout.code(line).split('"')[1] ?? "";
  for (const { line, keys } of tables) {
    const header = layout.code(line);
    if (OPTIONAL_LISTS.test(header)) for (const key of keys) packages.at(-1)?.lists.push(key);
    if (header !== "[[package]]") continue;
    const [name, version, source] = ["name", "version", "source"].map((each) => keys.find((key) => key.name === each));
    if (!name) continue;
    packages.push({
      name: stringOf(name),
      version: version ? stringOf(version) : "",
      lines: version && version.line > name.line ? [name.line, version.line] : [name.line],
      isProject: !source || PROJECT_SOURCE.test(layout.code(source.line)),
      lists: keys.filter((key) => key.name === "dependencies")
    });
  }
  return packages;
}
function ownPackages(layout, tables) {
  const packages = packagesOf(layout, tables);
  if (packages.every(({ isProject }) => isProject)) return [];
  const wanted = /* @__PURE__ */ new Set();
  const requests = [];
  for (const { lines, lists } of packages.filter(({ isProject }) => isProject)) {
    for (const { line: head, end } of lists) {
      for (const line of lineRange(head + 1, end)) {
        const [, name, version] = REQUEST.exec(layout.code(line)) ?? [];
        if (!name) continue;
        wanted.add(`${name} ${version}`);
        requests.push([lines[0], head, line].sort((a, b) => a - b));
      }
    }
  }
  const own = packages.filter(({ name, version }) => wanted.has(`${name} `) || wanted.has(`${name} ${version}`));
  return [...own.map(({ lines }) => lines), ...requests];
}
export {
  ownPackages
};
