// src/outline/lookup.ts
import { joined } from "../text/spans.mjs";
var NEAR_NAMES = 8;
var PATH_STEPS = 8;
var stepsOf = (name) => name.split(/::|[.#]/).filter(Boolean);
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
function isNamed({ entry, path }, name) {
  const wanted = stepsOf(name);
  const endsAlike = wanted.every((step, i) => step === path[path.length - wanted.length + i]);
  return entry.name === name || entry.name !== "" && wanted.length > 0 && endsAlike;
}
function spansNamed(outline, name) {
  const found = withPaths(outline).flatMap((named) => isNamed(named, name) ? named.entry : []);
  const definitions = new Set(outline.definitions);
  const best = found.some((entry) => definitions.has(entry)) ? found.filter((entry) => definitions.has(entry)) : found;
  return joined(best.map((entry) => spanOf(outline, entry)));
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
