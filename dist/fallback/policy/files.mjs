// src/policy/files.ts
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
async function loadSource(files, facts, maxBytes) {
  const { realPath, size } = facts;
  const refusal = unreadable(facts, maxBytes) ?? (size > MEGABYTE ? notText(await files.read(realPath, PROBE_BYTES)) : void 0);
  if (refusal) return refusal;
  const bytes = await files.read(realPath, size);
  return notText(bytes) ?? new Source(new TextDecoder().decode(bytes));
}
export {
  MAX_FILE_BYTES,
  loadSource,
  notAFile,
  stampOf,
  unreadable
};
