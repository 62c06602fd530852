// The outline of nested data, level by level. Of a list of similar records, only the first is shown.
import { type Entry, entryAt, LONG_BODY, type Outline } from '../outline.ts';

/** A key with its value, or an item of a list. An item has no name, and its `line` is its first with words. */
export interface Branch {
  readonly name: string | undefined;
  readonly line: number;
  readonly end: number;
  /** One of the documents of a file. Its keys are definitions, as those at the root are. */
  readonly isDocument?: boolean;
}

/** A name that a record goes by, and the line that gives it. */
export interface Title {
  readonly name: string;
  readonly line: number;
}

/** Tells which records of a list are each worth a line. */
export interface Titles<Node> {
  /** The record's titles, the most general first. `list` is the key of its list, and is missing at the root. */
  of(record: Node, list: string | undefined): Title[];
  /** Whether the record has a list of such records in turn. */
  holdsMore(record: Node): boolean;
}

interface Listed<Node> {
  readonly node: Node;
  readonly entry: Entry;
}

/** Once this many members are found, which is far more than any skeleton shows, only long values are opened. */
const ENOUGH_MEMBERS = 2000;
const MAX_DEPTH = 24;
/** A list this short shows the first line of each record. */
const FEW_RECORDS = 12;

const isLong = ({ line, end }: Branch): boolean => end - line > LONG_BODY;

export function outlineTree<Node extends Branch>(
  roots: Node[],
  childrenOf: (node: Node) => Node[],
  isCode: Outline['isCode'],
  titles?: Titles<Node>,
): Outline {
  const definitions: Entry[] = [];
  const members: Entry[] = [];

  /** All the records if most share under half of their keys with the first, as the steps of a job do. Else none. */
  function dissimilarRecords(items: Node[]): Node[] {
    const known = new Set(childrenOf(items[0]).map(({ name }) => name));
    const unlike = items.filter((item) => {
      const names = childrenOf(item).map(({ name }) => name);
      const shared = names.filter((name) => known.has(name)).length;
      return shared * 2 < known.size + names.length - shared;
    });
    return unlike.length * 2 > items.length ? items : [];
  }

  /** Lists each title as a definition that spans the record. Returns the innermost, if there is any. */
  function addTitles(record: Node, list: Entry | undefined, depth: number): Entry | undefined {
    let innermost: Entry | undefined;
    for (const { name, line } of titles?.of(record, list?.name) ?? []) {
      const place = { parent: innermost ?? list, depth, inLongBody: depth > 0 };
      innermost = { ...entryAt('key', name, place, line, record.end), start: record.line };
      definitions.push(innermost);
    }
    return innermost;
  }

  /** Records the children of one parent, and returns those to open next. */
  function add(children: Node[], parent: Entry | undefined, keysAreDefinitions: boolean): Listed<Node>[] {
    const depth = parent ? parent.depth + 1 : 0;
    const list = (node: Node, isDefinition: boolean): Listed<Node> => {
      const place = { parent, depth, inLongBody: isDefinition && depth > 0 };
      const entry = entryAt('key', node.name ?? '', place, node.line, node.end);
      (isDefinition ? definitions : members).push(entry);
      return { node, entry };
    };
    const keys = children.filter(({ name }) => name !== undefined).map((key) => list(key, keysAreDefinitions));
    const items: Node[] = [];
    const titled: Listed<Node>[] = [];
    for (const node of children.filter(({ name }) => name === undefined)) {
      const entry = addTitles(node, parent, depth);
      if (!entry) items.push(node);
      else if (titled.length === 0 || node.isDocument || titles?.holdsMore(node)) titled.push({ node, entry });
    }
    if (items.length === 0) return [...keys, ...titled];
    const records = items.filter(({ line, end }) => end > line);
    const areFew = records.length <= FEW_RECORDS;
    // Among records that have titles, one that has none is shown by its first line.
    const others = titled.length > 0 ? items : areFew ? records : dissimilarRecords(records);
    const listed = [...new Set([items[0], ...records.slice(0, 1), ...others])].map((item) => list(item, depth === 0));
    return [...keys, ...titled, ...listed.filter(({ node }) => node === records[0] || (areFew && isLong(node)))];
  }

  let level = add(roots, undefined, true);
  for (let depth = 1; depth < MAX_DEPTH && level.length > 0; depth++) {
    const isFull = members.length > ENOUGH_MEMBERS;
    level = level.flatMap(({ node, entry }) => {
      const isMain = isLong(node) || node.isDocument === true;
      const isWanted = node.end > node.line && (isMain || !isFull);
      return isWanted ? add(childrenOf(node), entry, isMain) : [];
    });
  }
  return { definitions, members, imports: [], isCode };
}
