// src/skeleton/candidates.ts
var MAX_MISSES = 4;
function candidatesOf(items, linesOf) {
  let next = 0;
  return () => next < items.length ? linesOf(items[next++]) : void 0;
}
function inSequence(first, second) {
  return () => first() ?? second();
}
function showInEvenShares(selection, lists, maxMisses = MAX_MISSES) {
  const open = lists.map((next) => ({ next, bytes: 0, misses: 0 }));
  while (open.length > 0) {
    const list = open[0];
    const lines = list.next();
    const before = selection.bytes;
    if (lines?.length) list.misses = selection.show(lines) ? 0 : list.misses + 1;
    list.bytes += selection.bytes - before;
    if (lines === void 0 || list.misses >= maxMisses) open.shift();
    else if (open.length > 1 && list.bytes > open[1].bytes) open.sort((a, b) => a.bytes - b.bytes);
  }
}
function showInOrder(selection, candidates) {
  showInEvenShares(selection, [candidates]);
}
function showInShareOfRoom(selection, share, candidates) {
  const { limit, lines, bytes } = selection;
  selection.limit = {
    maxLines: lines + (limit.maxLines - lines) * share,
    maxBytes: bytes + (limit.maxBytes - bytes) * share
  };
  showInOrder(selection, candidates);
  selection.limit = limit;
}
export {
  candidatesOf,
  inSequence,
  showInEvenShares,
  showInOrder,
  showInShareOfRoom
};
