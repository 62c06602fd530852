// Finds a project's own dependencies among the many in a JSON or YAML lockfile, with the versions that they resolved to.
// A format is known by its keys, so the file's name does not matter.
import type { Source } from '../../text/source.ts';
import type { Highlights } from '../outline.ts';
import { valueAt } from './titles.ts';
import type { Branch } from './tree.ts';

/** A key of a data file. Its children are read when they are first asked for. */
interface Key {
  readonly name: string;
  readonly line: number;
  /** The lines of the keys that hold it, outermost first. */
  holders(): number[];
  /** What follows the colon on its line, without quotes. */
  value(): string;
  children(): ReadonlyMap<string, Key>;
}

/** Every format has one of these at its root. */
const FORMAT_KEY = /^(?:lockfileVersion|__metadata|sdks|version)$/;
const DEPENDENCIES = /^(?:dependencies|(?:dev|optional|peer)Dependencies)$/;

const childrenOf = (key: Key | undefined): Key[] => [...(key?.children().values() ?? [])];
const child = (key: Key | undefined, name: string): Key | undefined => key?.children().get(name);
const withHolders = (key: Key): number[] => [...key.holders(), key.line];

/** What a project asks for. */
function requestsOf(project: Key): Key[] {
  return childrenOf(project).flatMap((list) => (DEPENDENCIES.test(list.name) ? childrenOf(list) : []));
}

/** The line of a package's name and that of its version, which may be the same. */
function withVersion(key: Key, field = 'version'): number[] {
  const version = child(key, field);
  return version ? [key.line, version.line] : [key.line];
}

/** Each resolved package comes first, and then the lists that ask for them. */
function resolved(projects: Key[], resolve: (request: Key, project: Key) => Key | undefined): Highlights {
  const packages = projects.flatMap((project) => requestsOf(project).flatMap((each) => resolve(each, project) ?? []));
  return [...packages.map((key) => withVersion(key)), ...projects.flatMap(requestsOf).map(withHolders)];
}

function npm(packages: Key): Highlights {
  const projects = childrenOf(packages).filter(({ name }) => !name.includes('node_modules/'));
  return resolved(
    projects,
    ({ name }, project) =>
      child(packages, `${project.name}/node_modules/${name}`) ?? child(packages, `node_modules/${name}`),
  );
}

/** This format names no root. What no other package requires must be the project's own. */
function firstNpm(root: Key): Highlights {
  const packages = childrenOf(child(root, 'dependencies'));
  const required = new Set<string>();
  const all = [...packages];
  for (const key of all) {
    const nested = child(key, 'dependencies');
    for (const { name } of childrenOf(child(key, 'requires'))) if (!child(nested, name)) required.add(name);
    for (const inner of childrenOf(nested)) all.push(inner);
  }
  return packages.filter(({ name }) => !required.has(name)).map((key) => withVersion(key));
}

/** The root's packages are never nested. A key under its name belongs to a published release of the project. */
function bun(workspaces: Key, packages: Key | undefined): Highlights {
  return resolved(
    childrenOf(workspaces),
    ({ name }, project) =>
      (project.name && child(packages, `${child(project, 'name')?.value()}/${name}`)) || child(packages, name),
  );
}

/** Each request has its version with it. */
function pnpm(projects: Key[]): Highlights {
  return projects.flatMap(requestsOf).map((key) => [...key.holders(), ...withVersion(key)]);
}

/**
 * A package's key lists every request that resolved to it. Older releases leave `npm:` out of a request. One that the
 * project's `resolutions` override is in no key, so its package is found by name.
 */
function yarn(root: Key): Highlights {
  const byRequest = new Map(
    childrenOf(root).flatMap((key) => key.name.split(', ').map((each) => [each, key] as const)),
  );
  const byName = new Map(childrenOf(root).map((key) => [key.name.slice(0, key.name.indexOf('@', 1)), key]));
  const projects = childrenOf(root).filter(({ name }) => name.includes('@workspace:'));
  return resolved(
    projects,
    ({ name, value }) =>
      byRequest.get(`${name}@${value()}`) ?? byRequest.get(`${name}@npm:${value()}`) ?? byName.get(name),
  );
}

/** For the formats of Dart and NuGet, in which each package says whether it is the project's own. */
function markedDirect(packages: Key[], mark: string, version: string): Highlights {
  const isDirect = (key: Key): boolean => /^direct/i.test(child(key, mark)?.value() ?? '');
  return packages.filter(isDirect).map((key) => [...key.holders(), ...withVersion(key, version)]);
}

function highlightsOf(root: Key): Highlights {
  const [packages, workspaces, importers, specifiers, format] = [
    'packages',
    'workspaces',
    'importers',
    'specifiers',
    'lockfileVersion',
  ].map((name) => child(root, name));
  if (child(root, '__metadata')) return yarn(root);
  if (format) {
    if (workspaces) return bun(workspaces, packages);
    // The formats of pnpm start at 5.
    if (Number.parseFloat(format.value()) >= 5) return pnpm(importers ? childrenOf(importers) : [root]);
    return packages ? npm(packages) : firstNpm(root);
  }
  if (child(root, 'sdks')) return markedDirect(childrenOf(packages), 'dependency', 'version');
  if (!child(root, 'version')) return [];
  // Deno lists what the project asks for, each with its version.
  if (specifiers) return childrenOf(specifiers).map(withHolders);
  return markedDirect(childrenOf(child(root, 'dependencies')).flatMap(childrenOf), 'type', 'resolved');
}

/** Nothing, if the file is no lockfile. */
export function ownDependencies<Node extends Branch>(
  source: Source,
  roots: Node[],
  nodesIn: (node: Node) => Node[],
): Highlights {
  function keyOf(name: string, line: number, outer: Key | undefined, nodes: () => Node[]): Key {
    let children: Map<string, Key> | undefined;
    const innerKey = (node: Node): Key => keyOf(node.name ?? '', node.line, key, () => nodesIn(node));
    const key: Key = {
      name,
      line,
      holders: () => (outer?.line ? withHolders(outer) : []),
      value: () => valueAt(source, line),
      children: () => (children ??= new Map(nodes().map((node) => [node.name ?? '', innerKey(node)]))),
    };
    return key;
  }
  if (!roots.some(({ name = '' }) => FORMAT_KEY.test(name))) return [];
  // The root has no line.
  return highlightsOf(keyOf('', 0, undefined, () => roots));
}
