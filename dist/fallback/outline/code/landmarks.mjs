// src/outline/code/landmarks.ts
import { matchesAt } from "../../text/chars.mjs";
import { words } from "./grammar.mjs";
var LANDMARK_LINES = 16;
var BRANCH_LINES = 3;
var LENGTH_STEPS = [64, 32, 16, 8];
var LABELS = words("case default");
var BRANCHES = words("if else for foreach while do loop switch select match when guard try catch finally");
var NEXT_BRANCH = /\}?\s*(?:else|elseif|catch|finally)\b/y;
function rankByLength(lines) {
  let rank = 0;
  while (rank < LENGTH_STEPS.length && lines < LENGTH_STEPS[rank]) rank++;
  return rank;
}
function isInMainFunction({ source }, { parent }) {
  let outer = parent;
  while (outer && outer.kind !== "function") outer = outer.parent;
  return outer !== void 0 && (outer.end - outer.line) * 2 > source.count;
}
function stretchEnd({ layout, tokens, line }, end) {
  return LABELS.has(tokens[0].text) ? layout.blockEnd(end, layout.indents[line], layout.source.count) : end;
}
function isMainBranch(statement, end) {
  const { layout, tokens, scope, line } = statement;
  if (scope.kind !== "local") return false;
  const first = tokens[0].text;
  if (LABELS.has(first)) return isInMainFunction(layout, scope);
  if (end - line < BRANCH_LINES) return false;
  const isArm = tokens.some(({ text }, index) => (text === "=>" || text === "->") && tokens[index + 1]?.text === "{");
  return (BRANCHES.has(first) || end > statement.end || isArm) && isInMainFunction(layout, scope);
}
function isLaterBranch({ layout, scope, line }, block) {
  if (block.line === line || !matchesAt(NEXT_BRANCH, layout.text, layout.from[block.line])) return false;
  const length = block.endLine - block.line;
  return length >= LANDMARK_LINES || length >= BRANCH_LINES - 1 && isInMainFunction(layout, scope);
}
export {
  LANDMARK_LINES,
  isLaterBranch,
  isMainBranch,
  rankByLength,
  stretchEnd
};
