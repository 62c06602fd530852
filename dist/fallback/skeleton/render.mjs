// src/skeleton/render.ts
import { byteLength } from "../text/bytes.mjs";
import { startOf } from "../text/chars.mjs";
import { digitsOf } from "../text/source.mjs";
var LONG_LINE = 300;
var CLIPPED_TO = 240;
var MARKERS = /\u22ef (?:\d+ lines? \(\d+(?:-\d+)?\)|\+\d+ chars)/g;
function isClipped(text) {
  return text.length > LONG_LINE;
}
function clipped(text) {
  if (!isClipped(text)) return text;
  const start = startOf(text, CLIPPED_TO);
  return `${start} \u22EF +${text.length - start.length} chars`;
}
function numbered(line, text, width) {
  return `${String(line).padStart(width)}\u2502${text}`;
}
function renderLine(line, text, width) {
  return numbered(line, clipped(text), width);
}
function renderMarker(from, to, definitions, width) {
  const lines = from === to ? `1 line (${from})` : `${to - from + 1} lines (${from}-${to})`;
  const hidden = definitions === 0 ? "" : `, ${definitions} definition${definitions === 1 ? "" : "s"}`;
  return `${" ".repeat(width)}\u2502 \u22EF ${lines}${hidden}`;
}
function lineBytes(source, line, width) {
  const start = source.starts[line];
  const end = source.end(line);
  return width + 4 + (end - start > LONG_LINE ? byteLength(clipped(source.line(line))) : byteLength(source.text, start, end));
}
function markerBytes(from, to, definitions, width) {
  const lines = digitsOf(from) + (from === to ? 9 : digitsOf(to - from + 1) + digitsOf(to) + 10);
  return width + 9 + lines + (definitions === 0 ? 0 : digitsOf(definitions) + (definitions === 1 ? 13 : 14));
}
export {
  MARKERS,
  isClipped,
  lineBytes,
  markerBytes,
  numbered,
  renderLine,
  renderMarker
};
