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

export const isAbsolute = (path: string): boolean => /^(?:[A-Za-z]:)?[\\/]/.test(path);

/** `path` as seen from the absolute `folder`, with no `.` or `..` left in it. */
export function resolvePath(folder: string, path: string): string {
  // Git Bash spells a drive as a folder.
  const isDrive = /^[A-Za-z]:/.test(folder) && /^\/[A-Za-z]\//.test(path);
  const whole = isDrive ? `${path[1]}:${path.slice(2)}` : isAbsolute(path) ? path : `${folder}/${path}`;
  const steps: string[] = [];
  for (const step of whole.split('/')) {
    if (step === '..') steps.length = Math.max(1, steps.length - 1);
    else if (steps.length === 0 || (step !== '.' && step !== '')) steps.push(step);
  }
  return steps.join('/') || '/';
}

export function expandTilde(path: string, home: string): string {
  return /^~(?:$|[\\/])/.test(path) ? home + path.slice(1) : path;
}
