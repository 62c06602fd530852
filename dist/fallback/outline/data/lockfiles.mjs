// src/outline/data/lockfiles.ts
import { valueAt } from "./titles.mjs";
var FORMAT_KEY = /^(?:lockfileVersion|__metadata|sdks|version)$/;
var DEPENDENCIES = /^(?:dependencies|(?:dev|optional|peer)Dependencies)$/;
var childrenOf = (key) => [...key?.children().values() ?? []];
var child = (key, name) => key?.children().get(name);
var withHolders = (key) => [...key.holders(), key.line];
function requestsOf(project) {
  return childrenOf(project).flatMap((list) => DEPENDENCIES.test(list.name) ? childrenOf(list) : []);
}
function withVersion(key, field = "version") {
  const version = child(key, field);
  return version ? [key.line, version.line] : [key.line];
}
function resolved(projects, resolve) {
  const packages = projects.flatMap((project) => requestsOf(project).flatMap((each) => resolve(each, project) ?? []));
  return [...packages.map((key) => withVersion(key)), ...projects.flatMap(requestsOf).map(withHolders)];
}
function npm(packages) {
  const projects = childrenOf(packages).filter(({ name }) => !name.includes("node_modules/"));
  return resolved(
    projects,
    ({ name }, project) => child(packages, `${project.name}/node_modules/${name}`) ?? child(packages, `node_modules/${name}`)
  );
}
function firstNpm(root) {
  const packages = childrenOf(child(root, "dependencies"));
  const required = /* @__PURE__ */ new Set();
  const all = [...packages];
  for (const key of all) {
    const nested = child(key, "dependencies");
    for (const { name } of childrenOf(child(key, "requires"))) if (!child(nested, name)) required.add(name);
    for (const inner of childrenOf(nested)) all.push(inner);
  }
  return packages.filter(({ name }) => !required.has(name)).map((key) => withVersion(key));
}
function bun(workspaces, packages) {
  return resolved(
    childrenOf(workspaces),
    ({ name }, project) => child(packages, `${child(project, "name")?.value()}/${name}`) ?? child(packages, name)
  );
}
function pnpm(projects) {
  return projects.flatMap(requestsOf).map((key) => [...key.holders(), ...withVersion(key)]);
}
function yarn(root) {
  const byRequest = new Map(
    childrenOf(root).flatMap((key) => key.name.split(", ").map((each) => [each, key]))
  );
  const projects = childrenOf(root).filter(({ name }) => name.includes("@workspace:"));
  return resolved(
    projects,
    ({ name, value }) => byRequest.get(`${name}@${value()}`) ?? byRequest.get(`${name}@npm:${value()}`)
  );
}
function markedDirect(packages, mark, version) {
  const isDirect = (key) => /^direct/i.test(child(key, mark)?.value() ?? "");
  return packages.filter(isDirect).map((key) => [...key.holders(), ...withVersion(key, version)]);
}
function highlightsOf(root) {
  const [packages, workspaces, importers, specifiers, format] = [
    "packages",
    "workspaces",
    "importers",
    "specifiers",
    "lockfileVersion"
  ].map((name) => child(root, name));
  if (child(root, "__metadata")) return yarn(root);
  if (format) {
    if (workspaces) return bun(workspaces, packages);
    if (Number.parseFloat(format.value()) >= 5) return pnpm(importers ? childrenOf(importers) : [root]);
    return packages ? npm(packages) : firstNpm(root);
  }
  if (child(root, "sdks")) return markedDirect(childrenOf(packages), "dependency", "version");
  if (!child(root, "version")) return [];
  if (specifiers) return childrenOf(specifiers).map(withHolders);
  return markedDirect(childrenOf(child(root, "dependencies")).flatMap(childrenOf), "type", "resolved");
}
function ownDependencies(source, roots, nodesIn) {
  function keyOf(name, line, outer, nodes) {
    let children;
    const innerKey = (node) => keyOf(node.name ?? "", node.line, key, () => nodesIn(node));
    const key = {
      name,
      line,
      holders: () => outer?.line ? withHolders(outer) : [],
      value: () => valueAt(source, line),
      children: () => children ??= new Map(nodes().map((node) => [node.name ?? "", innerKey(node)]))
    };
    return key;
  }
  if (!roots.some(({ name = "" }) => FORMAT_KEY.test(name))) return [];
  return highlightsOf(keyOf("", 0, void 0, () => roots));
}
export {
  ownDependencies
};
