// src/hosts/claude/permissions.ts
import { segmentsOf } from "../../text/paths.mjs";
import { isOurHook } from "./hook-entry.mjs";
var RULE = /^\s*([^(]*?)\s*(?:\((.*)\))?\s*$/s;
var WILDCARDS = /\[.*\]|\{.*\}|[!@+?*]\(.*\)|[*?\\!]/s;
var folded = (text) => text.normalize().toLowerCase();
function couldMatch(pattern, path) {
  const steps = segmentsOf(folded(path));
  const wanted = folded(pattern).replace(/\{.*\}/s, "*").replace(/^[^/]*:|:\*$/g, "*").split("/");
  return wanted.every((step) => {
    const parts = step.trim().split(WILDCARDS);
    if (/^(?:~|\.{0,2}|[a-z])$/.test(step.trim())) return true;
    return steps.some((each) => parts.length === 1 ? each === parts[0] : parts.every((part) => each.includes(part)));
  });
}
function ruleCouldApply(rule, paths) {
  const [, tool = rule, pattern = ""] = RULE.exec(rule) ?? [];
  const namesRead = /^read\b/i.test(tool) || tool.includes("*") && tool.split("*").every((part) => "Read".includes(part));
  const spellings = [pattern, pattern.replaceAll("\\", "/")];
  return namesRead && paths.some((path) => spellings.some((each) => couldMatch(each, path)));
}
function matchesRead(matcher = "") {
  if (matcher.split(/[|,\s]+/).includes("Read") || matcher === "*") return true;
  try {
    return new RegExp(matcher).test("Read");
  } catch {
    return true;
  }
}
function readHooks({ hooks }) {
  return (hooks?.PreToolUse ?? []).flatMap((entry) => matchesRead(entry.matcher) ? entry.hooks ?? [] : []);
}
function obstacleIn(settings, paths) {
  const { ask = [], deny = [] } = settings.permissions ?? {};
  const rule = [ask, deny].flat().find((each) => ruleCouldApply(each, paths));
  if (rule) return `the rule ${rule} could match it`;
  return readHooks(settings).every(({ command }) => isOurHook(command)) ? void 0 : "another PreToolUse hook watches Read";
}
export {
  matchesRead,
  obstacleIn,
  readHooks
};
