// src/outline/outline.ts
var LONG_BODY = 120;
var OPENED = 1e3;
function entryAt(name, depth, line, end = line) {
  return { name, depth, start: line, line, signatureEnd: line, end };
}
export {
  LONG_BODY,
  OPENED,
  entryAt
};
