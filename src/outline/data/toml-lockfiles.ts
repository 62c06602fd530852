// Finds a project's own dependencies in the lockfiles of Cargo and uv, with the versions that they resolved to.
import { lineRange } from '../../text/source.ts';
import type { Highlights } from '../outline.ts';
import type { Layout } from '../scan/layout.ts';

interface Key {
  readonly name: string;
  readonly line: number;
  readonly end: number;
}

export interface Table {
  /** 0 for the keys ahead of the first table. */
  readonly line: number;
  end: number;
  readonly keys: Key[];
}

interface Package {
  readonly name: string;
  readonly version: string;
  /** The lines of those two. */
  readonly lines: number[];
  readonly isProject: boolean;
  /** Its lists of dependencies. */
  readonly lists: Key[];
}

const OPTIONAL_LISTS = /^\[package\.(?:optional|dev)-dependencies\]/;
const PROJECT_SOURCE = /\b(?:editable|virtual) =/;
/** `"name"` or `"name version"` for Cargo, and `{ name = "name", version = "version" }` for uv. */
const REQUEST = /^(?:\{ name = )?"([^" ]+)(?: |", version = ")?([^" ,]*)/;

function packagesOf(layout: Layout, tables: readonly Table[]): Package[] {
  const packages: Package[] = [];
  const stringOf = ({ line }: Key): string => layout.code(line).split('"')[1] ?? '';
  for (const { line, keys } of tables) {
    const header = layout.code(line);
    if (OPTIONAL_LISTS.test(header)) for (const key of keys) packages.at(-1)?.lists.push(key);
    if (header !== '[[package]]') continue;
    const [name, version, source] = ['name', 'version', 'source'].map((each) => keys.find((key) => key.name === each));
    if (!name) continue;
    packages.push({
      name: stringOf(name),
      version: version ? stringOf(version) : '',
      lines: version && version.line > name.line ? [name.line, version.line] : [name.line],
      isProject: !source || PROJECT_SOURCE.test(layout.code(source.line)),
      lists: keys.filter((key) => key.name === 'dependencies'),
    });
  }
  return packages;
}

/** Each resolved package comes first, and then the lists that ask for them. Nothing, if the file names no project. */
export function ownPackages(layout: Layout, tables: readonly Table[]): Highlights {
  const packages = packagesOf(layout, tables);
  // PDM gives no package a source, and so names no project.
  if (packages.every(({ isProject }) => isProject)) return [];
  const wanted = new Set<string>();
  const requests: Highlights = [];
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
