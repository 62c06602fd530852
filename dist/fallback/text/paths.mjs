// src/text/paths.ts
function segmentsOf(path) {
  return path.split(/[\\/]/).filter(Boolean);
}
function baseName(path) {
  return segmentsOf(path).at(-1) ?? "";
}
function suffixOf(path) {
  const name = baseName(path);
  return name.includes(".") ? name.slice(name.lastIndexOf(".") + 1).toLowerCase() : "";
}
var comparable = (path) => /^[A-Za-z]:/.test(path) ? path.toLowerCase().replaceAll("\\", "/") : path;
function isInside(path, folder) {
  const [inner, root] = [comparable(path), comparable(folder).replace(/[\\/]+$/, "")];
  return inner.startsWith(root) && (inner.length === root.length || "\\/".includes(inner[root.length]));
}
function foldersAbove(path) {
  return [...path.matchAll(/[\\/](?=[^\\/])/g)].map(({ index }) => path.slice(0, index)).reverse();
}
export {
  baseName,
  foldersAbove,
  isInside,
  segmentsOf,
  suffixOf
};
