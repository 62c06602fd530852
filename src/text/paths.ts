// Paths as text, with either kind of slash.

export function segmentsOf(path: string): string[] {
  return path.split(/[\\/]/).filter(Boolean);
}

export function baseName(path: string): string {
  return segmentsOf(path).at(-1) ?? '';
}

/** In lower case and without its dot. Empty if there is none. */
export function suffixOf(path: string): string {
  const name = baseName(path);
  return name.includes('.') ? name.slice(name.lastIndexOf('.') + 1).toLowerCase() : '';
}

/** Windows takes a path in any letter case, and with either slash. */
const comparable = (path: string): string =>
  /^[A-Za-z]:/.test(path) ? path.toLowerCase().replaceAll('\\', '/') : path;

/** Whether `path` is `folder` or lies below it. Both are absolute and have no `..`. */
export function isInside(path: string, folder: string): boolean {
  const [inner, root] = [comparable(path), comparable(folder).replace(/[\\/]+$/, '')];
  return inner.startsWith(root) && (inner.length === root.length || '\\/'.includes(inner[root.length]));
}

/** The folders that hold `path`, the nearest first. The root of a POSIX path is the empty text. */
export function foldersAbove(path: string): string[] {
  return [...path.matchAll(/[\\/](?=[^\\/])/g)].map(({ index }) => path.slice(0, index)).reverse();
}
