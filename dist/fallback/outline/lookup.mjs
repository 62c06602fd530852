// src/outline/lookup.ts
import { joined } from "../text/spans.mjs";
var NEAR_NAMES = 8;
var PATH_STEPS = 8;
var STATIC_SIDE = /^(?:self|Companion)$/;
var SPELLED_OUT = /(?<=\w)(?:\(\)|<.*>|:(?:\w+:)*)$/;
function stepsOf(name) {
  return name.replace(/\boperator +(?=\W)/, "operator").replace(".prototype.", ".").replace(/\[(Symbol\.\w+)\]$/, ".$1").split(/::\$?|[.#\\]|(?<=\w):(?=\w)|^\$(?=\w)/).filter(Boolean);
}
function withPaths({ definitions, members }) {
  const enclosing = [];
  const entries = [...definitions, ...members].sort((a, b) => a.line - b.line || b.end - a.end);
  return entries.map((entry) => {
    while (enclosing.length > 0 && enclosing[enclosing.length - 1].entry.end < entry.line) enclosing.pop();
    const named = { entry, path: [...enclosing.at(-1)?.path ?? [], ...stepsOf(entry.name)].slice(-PATH_STEPS) };
    if (entry.end > entry.line) enclosing.push(named);
    return named;
  });
}
function ownNames({ kind, name }) {
  return kind === "section" || kind === "key" ? [name] : name.split(", ");
}
function isHeldBy(path, steps) {
  const outer = path.slice(0, -1);
  return endsIn(outer, steps) || STATIC_SIDE.test(outer.at(-1) ?? "") && endsIn(outer.slice(0, -1), steps);
}
function endsIn(path, steps) {
  return steps.every((step, i) => step === path[path.length - steps.length + i]);
}
function holdsInOrder(path, steps) {
  let found = 0;
  for (const step of path) if (step === steps[found]) found++;
  return found >= steps.length;
}
function entriesNamed(named, name) {
  const outer = stepsOf(name);
  const own = outer.pop();
  const isExact = (entry) => entry.name === name || ownNames(entry).includes(name);
  const endsAlike = (each) => own !== void 0 && stepsOf(each).at(-1) === own;
  const candidates = named.filter(({ entry }) => isExact(entry) || ownNames(entry).some(endsAlike));
  const direct = candidates.filter(({ entry, path }) => isExact(entry) || isHeldBy(path, outer));
  const found = direct.length > 0 ? direct : candidates.filter(({ path }) => holdsInOrder(path.slice(0, -1), outer));
  return found.map(({ entry }) => entry);
}
function spansNamed(outline, name) {
  const named = withPaths(outline);
  let found = entriesNamed(named, name);
  if (found.length === 0 && SPELLED_OUT.test(name)) found = entriesNamed(named, name.replace(SPELLED_OUT, ""));
  const definitions = new Set(outline.definitions);
  const defining = found.filter((entry) => definitions.has(entry) && entry.kind !== "landmark");
  return joined((defining.length > 0 ? defining : found).map((entry) => spanOf(outline, entry)));
}
function functionAround({ definitions }, line) {
  let innermost;
  for (const entry of definitions) {
    const holdsLine = entry.kind === "function" && entry.start <= line && line <= entry.end;
    if (holdsLine && (!innermost || entry.start > innermost.start)) innermost = entry;
  }
  return innermost;
}
function spanOf(outline, entry) {
  return {
    first: Math.min(entry.start, outline.docOf?.(entry)[0] ?? entry.start),
    last: outline.endOf?.(entry) ?? entry.end
  };
}
function editDistance(a, b) {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) next.push(Math.min(next[j] + 1, row[j + 1] + 1, row[j] + Number(a[i] !== b[j])));
    row = next;
  }
  return row[b.length];
}
function namesNear(outline, name) {
  const steps = stepsOf(name);
  const wanted = (steps.at(-1) ?? name).toLowerCase();
  const maxEdits = Math.max(2, wanted.length / 3);
  const near = withPaths(outline).flatMap(({ entry, path }) => {
    const own = (stepsOf(entry.name).at(-1) ?? "").toLowerCase();
    const lengthDifference = Math.abs(own.length - wanted.length);
    const distance = lengthDifference > maxEdits ? lengthDifference : editDistance(own, wanted);
    const isNear = own !== "" && (distance <= maxEdits || own.includes(wanted));
    return isNear ? { distance, label: steps.length > 1 ? path.slice(-2).join(".") : entry.name } : [];
  });
  return [...new Set(near.sort((a, b) => a.distance - b.distance).map(({ label }) => label))].slice(0, NEAR_NAMES);
}
export {
  functionAround,
  namesNear,
  spanOf,
  spansNamed
};
