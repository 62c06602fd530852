// src/outline/data/tree.ts
import { entryAt, LONG_BODY, OPENED } from "../outline.mjs";
var ENOUGH_MEMBERS = 2e3;
var MAX_DEPTH = 24;
var FEW_RECORDS = 12;
var isLong = ({ line, end }) => end - line > LONG_BODY;
function outlineTree(roots, childrenOf, isCode) {
  const definitions = [];
  const members = [];
  function unlikeFirst(items) {
    const known = new Set(childrenOf(items[0]).map(({ name }) => name));
    const unlike = items.filter((item) => {
      const names = childrenOf(item).map(({ name }) => name);
      const shared = names.filter((name) => known.has(name)).length;
      return shared * 2 < known.size + names.length - shared;
    });
    return unlike.length * 2 > items.length ? items : [];
  }
  function add(children, depth, areMain) {
    const items = children.filter(({ name }) => name === void 0);
    const keys = children.filter(({ name }) => name !== void 0);
    for (const { name = "", line, end } of keys) {
      if (areMain) definitions.push(entryAt(name, depth && OPENED + depth, line, end));
      else members.push(entryAt(name, depth, line, end));
    }
    if (items.length === 0) return keys;
    const records = items.filter(({ line, end }) => end > line);
    const listed = records.length <= FEW_RECORDS ? records : unlikeFirst(records);
    for (const { line, end } of /* @__PURE__ */ new Set([items[0], ...listed])) {
      (depth === 0 ? definitions : members).push(entryAt("", depth, line, end));
    }
    return [
      ...keys,
      ...records.length <= FEW_RECORDS ? records.filter((item, i) => i === 0 || isLong(item)) : [records[0]]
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
export {
  outlineTree
};
