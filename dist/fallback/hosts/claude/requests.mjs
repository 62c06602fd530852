// src/hosts/claude/requests.ts
import { LAST_LINE } from "../../text/spans.mjs";
function readRequest(input) {
  const isPlain = Object.keys(input).every((key) => key === "file_path" || input[key] === void 0);
  const first = Math.max(1, Math.floor(Number(input.offset)) || 1);
  const last = Math.min(LAST_LINE, first - 1 + (Math.floor(Number(input.limit)) || LAST_LINE));
  const range = isPlain ? void 0 : { first, last };
  return { kind: "read", via: "tool", range, isUncapped: input.allow_large === true };
}
function writeRequest(tool, input) {
  const isEdit = tool === "Edit";
  return {
    kind: isEdit ? "edit" : "write",
    via: "tool",
    text: String((isEdit ? input.new_string : input.content) ?? "")
  };
}
function changedRequest(tool, input, isPending) {
  const replaced = tool === "Edit" ? String(input.old_string ?? "") : void 0;
  return { kind: "changed", text: writeRequest(tool, input).text, replaced, isPending };
}
export {
  changedRequest,
  readRequest,
  writeRequest
};
