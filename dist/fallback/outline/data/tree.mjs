// src/outline/data/tree.ts
import { entryAt, LONG_BODY } from "../outline.mjs";
var ENOUGH_MEMBERS = 2e3;
var MAX_DEPTH = 24;
var FEW_RECORDS = 12;
var isLong = ({ line, end }) => end - line > LONG_BODY;
function outlineTree(roots, childrenOf, isCode) {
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
  function add(children, parent, keysAreDefinitions) {
    const depth = parent ? parent.depth + 1 : 0;
    const list = (node, isDefinition) => {
      const place = { parent, depth, inLongBody: isDefinition && depth > 0 };
      const entry = entryAt("key", node.name ?? "", place, node.line, node.end);
      (isDefinition ? definitions : members).push(entry);
      return { node, entry };
    };
    const keys = children.filter(({ name }) => name !== void 0).map((key) => list(key, keysAreDefinitions));
    const items = children.filter(({ name }) => name === void 0);
    if (items.length === 0) return keys;
    const records = items.filter(({ line, end }) => end > line);
    const areFew = records.length <= FEW_RECORDS;
    const shown = /* @__PURE__ */ new Set([items[0], ...records.slice(0, 1), ...areFew ? records : dissimilarRecords(records)]);
    const listed = [...shown].map((item) => list(item, depth === 0));
    return [...keys, ...listed.filter(({ node }) => node === records[0] || areFew && isLong(node))];
  }
  let level = add(roots, void 0, true);
  for (let depth = 1; depth < MAX_DEPTH && level.length > 0; depth++) {
    const isFull = members.length > ENOUGH_MEMBERS;
    level = level.flatMap(({ node, entry }) => {
      const isWanted = node.end > node.line && (isLong(node) || !isFull);
      return isWanted ? add(childrenOf(node), entry, isLong(node)) : [];
    });
  }
  return { definitions, members, imports: [], isCode };
}
export {
  outlineTree
};
