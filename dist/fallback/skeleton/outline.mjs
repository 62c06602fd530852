// src/skeleton/outline.ts
var LONG_BODY = 120;
var OPENED = 1e3;
var LOG = "log";
function entryAt(name, depth, line, end = line) {
  return { name, depth, start: line, line, signatureEnd: line, end };
}
export {
  LOG,
  LONG_BODY,
  OPENED,
  entryAt
};
