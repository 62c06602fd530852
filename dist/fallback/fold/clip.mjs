// src/fold/clip.ts
import { byteLength } from "../text/bytes.mjs";
var LONGEST_LINE = 2e3;
var END_CHARACTERS = 200;
var BREAKS = [/(?<=\},)/, /(?=\s)/, /(?=\s)|(?<=[,;"(){}[\]<>\u3000-\ud7ff\udc00-\udfff])/];
var LAST_BREAKS = BREAKS.map(({ source }) => new RegExp(`^.*(?:${source})(?=.)`, "s"));
function bestOf(kept, length) {
  return kept.find((text) => text.length * 2 > length) ?? kept[kept.length - 1];
}
function copyOf(text) {
  return ` ${text}`.slice(1);
}
function isWritten({ text, cut }) {
  return cut > 0 || text.trim() !== "";
}
function clip(line, length) {
  if (line.text.length <= length) return line;
  const start = line.text.slice(0, length + 1);
  const starts = LAST_BREAKS.map((pattern) => pattern.exec(start)?.[0] ?? "");
  const text = copyOf(bestOf(starts, length));
  const end = line.end ?? copyOf(line.text.slice(-END_CHARACTERS));
  return { ...line, text, cut: line.cut + line.text.length - text.length, end };
}
function clipToBytes(line, bytes) {
  if (line.text.length * 3 <= bytes) return line;
  let start = line.text;
  while (byteLength(start) > bytes) start = start.slice(0, Math.floor(start.length * bytes / byteLength(start)));
  return clip(line, start.length);
}
function withLastWords(line, length) {
  if (line.end === void 0) return line;
  const end = line.end.slice(-Math.min(line.cut, length));
  const ends = BREAKS.map((pattern) => end.slice(pattern.exec(end)?.index ?? end.length));
  const resumed = bestOf(ends, end.length);
  if (resumed.length === line.cut) return { ...line, text: line.text + resumed, cut: 0 };
  return { ...line, cut: line.cut - resumed.trimStart().length, resumed: resumed.trimStart() };
}
export {
  END_CHARACTERS,
  LONGEST_LINE,
  clip,
  clipToBytes,
  copyOf,
  isWritten,
  withLastWords
};
