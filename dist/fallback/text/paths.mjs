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
function isInside(path, folder) {
  const root = folder.replace(/[\\/]+$/, "");
  return path.startsWith(root) && (path.length === root.length || "\\/".includes(path[root.length]));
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
