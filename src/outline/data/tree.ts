// The outline of nested data, level by level. A list of like records shows the shape of one.
import { type Entry, entryAt, LONG_BODY, OPENED, type Outline } from '../outline.ts';

/** A key with its value, or an item of a list. An item has no name, and its `line` is its first with words. */
export interface Branch {
  readonly name: string | undefined;
  readonly line: number;
  readonly end: number;
}

/** No level is opened once this many members wait: far more than any skeleton shows. */
const ENOUGH_MEMBERS = 2000;
const MAX_DEPTH = 24;
/** A list this short shows the first line of each record. */
const FEW_RECORDS = 12;

const isLong = ({ line, end }: Branch): boolean => end - line > LONG_BODY;

export function outlineTree<Node extends Branch>(
  roots: Node[],
  childrenOf: (node: Node) => Node[],
  isCode: Outline['isCode'],
): Outline {
  const definitions: Entry[] = [];
  const members: Entry[] = [];

  /** Records that share under half of their keys with the first, such as the steps of a job. */
  function unlikeFirst(items: Node[]): Node[] {
    const known = new Set(childrenOf(items[0]).map(({ name }) => name));
    const unlike = items.filter((item) => {
      const names = childrenOf(item).map(({ name }) => name);
      const shared = names.filter((name) => known.has(name)).length;
      return shared * 2 < known.size + names.length - shared;
    });
    return unlike.length * 2 > items.length ? items : [];
  }

  /** Records the children of one parent, and returns those to open next. */
  function add(children: Node[], depth: number, areMain: boolean): Node[] {
    const items = children.filter(({ name }) => name === undefined);
    const keys = children.filter(({ name }) => name !== undefined);
    for (const { name = '', line, end } of keys) {
      if (areMain) definitions.push(entryAt(name, depth && OPENED + depth, line, end));
      else members.push(entryAt(name, depth, line, end));
    }
    if (items.length === 0) return keys;
    const records = items.filter(({ line, end }) => end > line);
    const listed = records.length <= FEW_RECORDS ? records : unlikeFirst(records);
    for (const { line, end } of new Set([items[0], ...listed])) {
      (depth === 0 ? definitions : members).push(entryAt('', depth, line, end));
    }
    return [
      ...keys,
      ...(records.length <= FEW_RECORDS ? records.filter((item, i) => i === 0 || isLong(item)) : [records[0]]),
    ];
  }

  let level = add(roots, 0, true);
  for (let depth = 1; depth < MAX_DEPTH && level.length > 0; depth++) {
    const isFull = members.length > ENOUGH_MEMBERS;
    level = level.flatMap((node) => {
      const isWanted = node.end > node.line && (isLong(node) || !isFull);
      return isWanted ? add(childrenOf(node), depth, isLong(node)) : [];
    });
  }
  return { definitions, members, imports: [], isCode };
}
