// src/outline/data/tree.ts
import { entryAt, LONG_BODY } from "../outline.mjs";
var ENOUGH_MEMBERS = 2e3;
var MAX_DEPTH = 24;
var FEW_RECORDS = 12;
var isLong = ({ line, end }) => end - line > LONG_BODY;
function outlineTree(roots, childrenOf, isCode, titles) {
  const definitions = [];
  const members = [];
  function dissimilarRecords(items) {
    const known = new Set(childrenOf(items[0]).map(({ name }) => name));
    const unlike = items.filter((item) => {
      const names = childrenOf(item).map(({ name }) => name);
      const shared = names.filter((name) => known.has(name)).length;
      return shared * 2 < known.size + names.length - shared;
    });
    return unlike.length * 2 > items.length ? items : [];
  }
  function addTitles(record, list, depth) {
    let innermost;
    for (const { name, line } of titles?.of(record, list?.name) ?? []) {
      const place = { parent: innermost ?? list, depth, inLongBody: depth > 0 };
      innermost = { ...entryAt("key", name, place, line, record.end), start: record.line };
      definitions.push(innermost);
    }
    return innermost;
  }
  function add(children, parent, keysAreDefinitions) {
    const depth = parent ? parent.depth + 1 : 0;
    const list = (node, isDefinition) => {
      const place = { parent, depth, inLongBody: isDefinition && depth > 0 };
      const entry = entryAt("key", node.name ?? "", place, node.line, node.end);
      (isDefinition ? definitions : members).push(entry);
      return { node, entry };
    };
    const keys = children.filter(({ name }) => name !== void 0).map((key) => list(key, keysAreDefinitions));
    const items = [];
    const titled = [];
    for (const node of children.filter(({ name }) => name === void 0)) {
      const entry = addTitles(node, parent, depth);
      if (!entry) items.push(node);
      else if (titled.length === 0 || node.isDocument || titles?.holdsMore(node)) titled.push({ node, entry });
    }
    if (items.length === 0) return [...keys, ...titled];
    const records = items.filter(({ line, end }) => end > line);
    const areFew = records.length <= FEW_RECORDS;
    const others = titled.length > 0 ? items : areFew ? records : dissimilarRecords(records);
    const listed = [.../* @__PURE__ */ new Set([items[0], ...records.slice(0, 1), ...others])].map((item) => list(item, depth === 0));
    return [...keys, ...titled, ...listed.filter(({ node }) => node === records[0] || areFew && isLong(node))];
  }
  let level = add(roots, void 0, true);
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
export {
  outlineTree
};
