// src/skeleton/focus.ts
import { functionAround, spanOf, spansNamed } from "../outline/lookup.mjs";
import { lineAt, lineRange } from "../text/source.mjs";
import { showConstantsUsedIn } from "./constants.mjs";
import { shareOf } from "./selection.mjs";
var MAX_MATCHES = 3;
var MAX_LINES_WITH_STRING = 12;
var MAX_FUNCTION_LINES = 200;
var MAX_CONTAINER_LINES = 80;
var FIRST_BODY_SHARE = 0.95;
var BODIES_SHARE = 2 / 3;
function linesWith(source, text) {
  const wanted = text.replace(/\r?\n/g, source.text.includes("\r\n") ? "\r\n" : "\n");
  const lines = [];
  let at = source.text.indexOf(wanted);
  while (at >= 0 && lines.length <= MAX_LINES_WITH_STRING) {
    const line = lineAt(source, at);
    lines.push(line);
    at = source.text.indexOf(wanted, source.starts[line + 1]);
  }
  return lines;
}
function linesDefining({ source, outline }, name) {
  if (!/^\w+$/.test(name)) return [];
  const declared = String.raw`\b(?:function|def|func|fun|fn) ${name} ?\(`;
  const assigned = String.raw`\b${name} ?:?[=:] ?(?:async )?(?:func(?:tion)?\b|\([^()\n]{0,200}\) ?=>)`;
  const lines = [];
  for (const { index } of source.text.matchAll(new RegExp(`${declared}|${assigned}`, "g"))) {
    const line = lineAt(source, index);
    if (outline.isCode(line) && lines.push(line) > MAX_LINES_WITH_STRING) break;
  }
  return lines;
}
function functionsAround({ outline }, lines) {
  if (lines.length > MAX_LINES_WITH_STRING) return [];
  const functions = new Set(lines.flatMap((line) => functionAround(outline, line) ?? []));
  return [...functions].map((entry) => spanOf(outline, entry));
}
function definitionsNamed(draft, name) {
  const { outline, definitions, members } = draft;
  const ownName = name.split(/::|[.#]/).at(-1) || name;
  const isListed = [definitions, members].some((entries) => entries.some((entry) => entry.name.includes(ownName)));
  const spans = isListed ? spansNamed(outline, name) : [];
  return spans.length > 0 ? spans : functionsAround(draft, linesDefining(draft, name));
}
function isShortEnough({ definitions }, { first, last }) {
  const outermost = definitions.find(({ line }) => line >= first && line <= last);
  return last - first < (outermost?.kind === "function" ? MAX_FUNCTION_LINES : MAX_CONTAINER_LINES);
}
function bodiesOf(draft, focus) {
  const matches = [
    ...focus.strings.map((text) => text.trim() === "" ? [] : functionsAround(draft, linesWith(draft.source, text))),
    ...focus.names.map((name) => definitionsNamed(draft, name))
  ];
  const precise = matches.filter(({ length }) => length <= MAX_MATCHES).sort((a, b) => a.length - b.length);
  return precise.flat().filter((span) => isShortEnough(draft, span));
}
function showBody({ selection, definitions }, { first, last }, limit) {
  const holders = definitions.filter(({ line, end }) => line < first && last <= end).map(({ line }) => line);
  return selection.show([...new Set(holders.sort((a, b) => a - b)), ...lineRange(first, last)], limit);
}
function showFocus(draft, focus) {
  const { selection, budget } = draft;
  const before = selection.bytes;
  let share = FIRST_BODY_SHARE;
  draft.bodies = focus ? bodiesOf(draft, focus) : [];
  for (const body of draft.bodies) if (showBody(draft, body, shareOf(budget, share))) share = BODIES_SHARE;
  draft.focusBytes = selection.bytes - before;
}
function showRestOfFocus(draft) {
  const { selection, budget, bodies } = draft;
  const before = selection.bytes;
  const shown = bodies.filter((body) => showBody(draft, body, budget));
  showConstantsUsedIn(draft, shown);
  draft.focusBytes += selection.bytes - before;
}
export {
  showFocus,
  showRestOfFocus
};
