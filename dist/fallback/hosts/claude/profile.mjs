// src/hosts/claude/profile.ts
import { MAX_FILE_BYTES } from "../../policy/files.mjs";
import { baseName, segmentsOf, suffixOf } from "../../text/paths.mjs";
var READ_TOKENS = 25e3;
var READ_REFUSES_BYTES = 256 * 1024;
var RICH = /^(?:png|jpe?g|gif|webp|pdf|ipynb)$/;
var INSTRUCTIONS = /^(?:claude(?:\.local)?|agents|skill)\.md$/i;
function isInstructions(path) {
  const isMarkdown = /^(?:md|mdx|markdown)$/.test(suffixOf(path));
  return isMarkdown && (INSTRUCTIONS.test(baseName(path)) || segmentsOf(path.toLowerCase()).includes(".claude"));
}
function howToReadAll(bytes) {
  return bytes > READ_REFUSES_BYTES ? "Read refuses this file whole, so always give a limit, such as offset: 1, limit: 500." : "If you then need every line, a further Read with offset: 1 gets the file in full, or its first page if it is past Read's cap.";
}
function claudeProfile(environment, scanBytes = MAX_FILE_BYTES) {
  const cap = Number.parseInt(environment.CLAUDE_CODE_FILE_READ_MAX_OUTPUT_TOKENS ?? "", 10);
  const tokens = cap > 0 ? cap : READ_TOKENS;
  return {
    id: "claude-code",
    readCaps: { tokens, lines: Infinity, bytes: Infinity, refusesBytes: READ_REFUSES_BYTES, numbersLines: true },
    scanBytes,
    showsItself: (path) => RICH.test(suffixOf(path)),
    isInstructions,
    tools: { read: "Read", write: "Write", edit: "Edit" },
    howToReadRanges: "Read the ranges you need with offset and limit; several fit in one turn.",
    howToReadAll
  };
}
export {
  claudeProfile
};
