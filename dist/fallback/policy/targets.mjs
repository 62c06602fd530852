// src/policy/targets.ts
import { functionAround, spanOf } from "../outline/lookup.mjs";
import { baseName } from "../text/paths.mjs";
var MAX_NAMESAKES = 3;
var MAX_WORDS_FOR_PARTS = 2;
var SHARE_OF_HITS = 0.3;
var MAX_CONTAINER_LINES = 100;
var SECONDARY = /(?:^|[\\/])(?:tests?|specs?|__tests__|docs?|examples?|dist|build|node_modules|vendor)[\\/]|(?:^|[\\/])tests?[_.]|[._-](?:test|spec|min|d)\.\w+$|\.(?:mdx?|rst|txt|json|map|lock|snap)$/i;
var isPrimary = (path) => !SECONDARY.test(path);
function wantedFiles(files, prompt) {
  const named2 = files.filter(({ path }) => prompt.includes(baseName(path)));
  const primary = (named2.length > 0 ? named2 : files).filter(({ path }) => isPrimary(path));
  return [primary, named2, files].find((group) => group.length > 0) ?? [];
}
var ownName = ({ name }) => (name.split(/::|[.#]/).at(-1) ?? name).toLowerCase();
var isShort = ({ kind, start, end }) => kind === "function" || kind === "container" && end - start < MAX_CONTAINER_LINES;
function named({ definitions }, { own, names }) {
  const hit = definitions.filter(({ line }) => own.lines.includes(line));
  return names.flatMap((name) => {
    const word = name.toLowerCase();
    const exact = hit.filter((entry) => ownName(entry) === word);
    const longer = hit.filter(
      (entry) => entry.kind === "function" && ownName(entry) !== word && ownName(entry).includes(word)
    );
    const takesLonger = names.length <= MAX_WORDS_FOR_PARTS && exact.length + longer.length <= MAX_NAMESAKES;
    return exact.length <= MAX_NAMESAKES ? [...exact.filter(isShort), ...takesLonger ? longer : []] : [];
  });
}
function commonest(entries, least) {
  const countOf = (entry) => entries.filter((each) => each === entry).length;
  const [best] = entries.toSorted((a, b) => countOf(b) - countOf(a) || a.line - b.line);
  return best && countOf(best) >= least ? best : void 0;
}
function holder(outline, lines, shareOfFile, hasNamed) {
  const inCode = lines.filter((line) => outline.isCode(line));
  const hits = inCode.length > 0 ? inCode : lines;
  const least = hits.length * SHARE_OF_HITS / shareOfFile;
  const functions = hits.flatMap((line) => functionAround(outline, line) ?? []);
  if (hasNamed) return commonest(functions, Math.max(2, least));
  const parents = functions.flatMap(({ parent }) => parent && isShort(parent) ? parent : []);
  return commonest(functions, least) ?? commonest(parents, least);
}
function shareOfHits({ own, all }, prompt = "") {
  const wanted = wantedFiles(all, prompt);
  return wanted.includes(own) ? own.lines.length / wanted.reduce((sum, { lines }) => sum + lines.length, 0) : 0;
}
function targetsOf(outline, request, share) {
  const byName = named(outline, request);
  const byHits = holder(outline, request.own.lines, share, byName.length > 0);
  return [...byName, ...byHits ? [byHits] : []].map((entry) => spanOf(outline, entry));
}
export {
  isPrimary,
  shareOfHits,
  targetsOf
};
