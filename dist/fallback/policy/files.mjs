// src/policy/files.ts
import { Source } from "../text/source.mjs";
var MAX_FILE_BYTES = 64 * 1024 * 1024;
var PROBE_BYTES = 8192;
var ONE_GO_BYTES = 1024 * 1024;
function unreadable({ kind, size }) {
  if (kind !== "file")
    return kind === "directory" ? "is a directory" : "is not a regular file (a pipe, a socket or a device)";
  return size > MAX_FILE_BYTES ? "is over the limit of 64 MB" : void 0;
}
function notText(bytes) {
  if (bytes[0] + bytes[1] === 255 + 254) return "is UTF-16; save it as UTF-8";
  return bytes.subarray(0, PROBE_BYTES).includes(0) ? "is binary, or UTF-16 with no byte order mark" : void 0;
}
async function loadSource(files, facts) {
  const { realPath, size } = facts;
  const refusal = unreadable(facts) ?? (size > ONE_GO_BYTES ? notText(await files.read(realPath, PROBE_BYTES)) : void 0);
  if (refusal) return refusal;
  const bytes = await files.read(realPath, size);
  return notText(bytes) ?? new Source(new TextDecoder().decode(bytes));
}
export {
  loadSource,
  unreadable
};
