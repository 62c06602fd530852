// Globs of paths. They match at any depth and in any letter case, and one that names a folder matches all that is in it.
import picomatch from 'picomatch/posix.js';

/** With more stars than this in one name, the pattern that a glob becomes can take minutes on a long name. */
const MAX_STARS = 4;

const withSlashes = (text: string): string => text.normalize().replaceAll('\\', '/');

function matcherOf(glob: string, options: { dot: boolean; nocase: boolean }): (path: string) => boolean {
  const isTooCostly = glob.split('/').some((name) => (name.match(/\*+/g)?.length ?? 0) > MAX_STARS);
  return isTooCostly ? () => false : picomatch(glob, { ...options, noextglob: true, nonegate: true, posix: true });
}

export function matchesGlob(path: string, glob: string): boolean {
  const trimmed = withSlashes(glob).replace(/^(?:[.~]?\/)+|\/+$/g, '');
  return matcherOf(`**/${trimmed}{,/**}`, { dot: true, nocase: true })(withSlashes(path).replace(/^\/+/, ''));
}

/** The names in a folder that a shell would put in the place of `glob`. */
export function expandGlob(glob: string, names: readonly string[]): string[] {
  const matches = matcherOf(glob, { dot: false, nocase: false });
  return names.filter((name) => matches(name)).sort();
}
