// src/policy/files.ts
import { grouped } from "../text/format.mjs";
import { Source } from "../text/source.mjs";
var MEGABYTE = 1024 * 1024;
var MAX_FILE_BYTES = 64 * MEGABYTE;
var PROBE_BYTES = 8192;
function stampOf({ kind, size, modified }) {
  return kind === "file" ? { size, modified: Math.floor(modified) } : void 0;
}
function notAFile({ kind }) {
  if (kind === "directory") return "is a directory";
  return kind === "other" ? "is not a regular file (a pipe, a socket or a device)" : void 0;
}
function unreadable(facts, maxBytes = MAX_FILE_BYTES) {
  if (facts.kind === "missing") return "does not exist";
  return notAFile(facts) ?? (facts.size > maxBytes ? `is over the limit of ${maxBytes / MEGABYTE} MB` : void 0);
}
function notText(bytes) {
  if (bytes[0] + bytes[1] === 255 + 254) return "is UTF-16; save it as UTF-8";
  return bytes.subarray(0, PROBE_BYTES).includes(0) ? "is binary, or UTF-16 with no byte order mark" : void 0;
}
function maxLinesIn(maxBytes) {
  return maxBytes / 32;
}
function isTooLarge(reason) {
  return reason.startsWith("is over the limit");
}
async function loadSource(files, facts, maxBytes = MAX_FILE_BYTES) {
  const { realPath, size } = facts;
  const refusal = unreadable(facts, maxBytes) ?? (size > MEGABYTE ? notText(await files.read(realPath, PROBE_BYTES)) : void 0);
  if (refusal) return refusal;
  const bytes = await files.read(realPath, size);
  const source = notText(bytes) ?? new Source(new TextDecoder().decode(bytes));
  const maxLines = maxLinesIn(maxBytes);
  return typeof source === "object" && source.count > maxLines ? `is over the limit of ${grouped(maxLines)} lines` : source;
}
var withoutCarriageReturns = (text) => text.includes("\r") ? text.replaceAll("\r", "") : text;
function isWhatWasShown(source, shown) {
  return withoutCarriageReturns(source.text).startsWith(withoutCarriageReturns(shown).replace(/^\uFEFF/, ""));
}
export {
  MAX_FILE_BYTES,
  isTooLarge,
  isWhatWasShown,
  loadSource,
  maxLinesIn,
  notAFile,
  stampOf,
  unreadable
};
