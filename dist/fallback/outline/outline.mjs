// src/outline/outline.ts
var LONG_BODY = 120;
var TOP_LEVEL = { parent: void 0, depth: 0, inLongBody: false };
function entryAt(kind, name, place, line, end = line) {
  const { parent, depth, inLongBody } = place;
  return { kind, name, parent, depth, inLongBody, start: line, line, signatureEnd: line, end };
}
function inside(parent) {
  return { parent, depth: parent.depth + 1, inLongBody: parent.inLongBody };
}
function compareLevels(a, b) {
  return Number(a.inLongBody) - Number(b.inLongBody) || a.depth - b.depth;
}
export {
  LONG_BODY,
  TOP_LEVEL,
  compareLevels,
  entryAt,
  inside
};
