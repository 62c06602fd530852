// src/fold/groups.ts
function countBy(items, keyOf) {
  const counts = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    counts.set(key, (counts.get(key) ?? 0) + 1);
  }
  return counts;
}
function groupBy(items, keyOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}
function interleave(lists) {
  const turns = [];
  for (const list of lists) {
    list.forEach((item, turn) => {
      turns[turn] ??= [];
      turns[turn].push(item);
    });
  }
  return turns.flat();
}
export {
  countBy,
  groupBy,
  interleave
};
