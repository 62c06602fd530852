// src/fold/outliers.ts
import { RARE } from "./annotate.mjs";
import { groupBy, interleave } from "./groups.mjs";
var MIN_LINES = 20;
var RARE_SHARE = 0.02;
var MAX_VALUES = 12;
var COMPARED = { characters: 400, first: 24, last: 3, parts: 5 };
var GAP = { ranges: 2, ratio: 10 };
var SHORT_TIME = 50;
var IGNORED = /\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d[\d.]*|(?<=\d),(?=\d{3}(?!\d))/g;
var FIELDS = /[^\s,;=:"'()[\]{}|]+/g;
var JOINERS = /[/\\._@-]/;
var QUANTITY = /^[$\u20ac\u00a3]?([-+]?\d+(?:\.\d+)?)([\p{L}%/]{0,5})\.?$/u;
var SKIPPED = /^[\u25cb\u2193]|\bSKIP|\.\.\. ?(?:ignored|skipped)/;
function sizeOf(cells) {
  return cells.reduce((sum, { lines }) => sum + lines.length, 0);
}
function rareCells(column, traitOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const cell of column) {
    const trait = traitOf(cell);
    if (trait !== void 0 && !groups.get(trait)?.push(cell)) groups.set(trait, [cell]);
    if (groups.size > MAX_VALUES) return [];
  }
  const count = [...groups.values()].reduce((sum, cells) => sum + sizeOf(cells), 0);
  const most = Math.ceil(count * RARE_SHARE);
  const rare = [...groups.values()].filter((cells) => sizeOf(cells) <= most).flat();
  return count >= MIN_LINES && sizeOf(rare) <= most * 2 ? rare : [];
}
function farCells(column, leastRange) {
  const cells = column.filter(({ quantity }) => quantity);
  const sorted = new Float64Array(sizeOf(cells));
  if (sorted.length < MIN_LINES) return [];
  let filled = 0;
  for (const { quantity, lines } of cells) {
    sorted.fill(Number(quantity?.[1]), filled, filled + lines.length);
    filled += lines.length;
  }
  sorted.sort();
  const most = Math.ceil(filled * RARE_SHARE);
  const range = Math.max(sorted[filled - 1 - most] - sorted[most], leastRange);
  const isGap = (inner, outer) => Math.abs(outer - inner) > Math.max(range * GAP.ranges, Math.abs(inner) / 2);
  let [low, high] = [-Infinity, Infinity];
  for (let at = 0; at < most; at++) {
    const [least, next] = [sorted[at], sorted[at + 1]];
    const isSmall = next > Math.max(least, 1, leastRange) * GAP.ratio || least < 0 && next >= 0;
    if (isSmall || isGap(next, least)) low = least;
    if (isGap(sorted[filled - 2 - at], sorted[filled - 1 - at])) high = sorted[filled - 1 - at];
  }
  return cells.filter(({ quantity }) => Number(quantity?.[1]) <= low || Number(quantity?.[1]) >= high);
}
function oddCells(column) {
  const parts = new Map(column.filter(({ quantity }) => !quantity).map((cell) => [cell, cell.text.split(JOINERS)]));
  const partAt = (at) => (cell) => parts.get(cell)?.at(at)?.replace(/^\D*\d.*/, "0");
  return [
    ...farCells(column, 0),
    // A whole number may be a status. Of a measure, only the unit can be rare.
    ...rareCells(column, ({ text, quantity }) => quantity && /\D/.test(text) ? quantity[2] : text),
    ...Array.from({ length: parts.size && COMPARED.parts + 1 }, (_, at) => rareCells(column, partAt(at - 1))).flat()
  ];
}
function outliersAmong(alike) {
  const rows = alike.map(({ words }) => words.slice(0, COMPARED.characters).replace(IGNORED, "").match(FIELDS) ?? []);
  const areUneven = rows.some(({ length }) => length !== rows[0].length);
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const isPass = alike[0].kind === "pass";
  const found = [];
  for (let at = areUneven || isPass ? -COMPARED.last : 0; at < Math.min(widest, isPass ? 0 : COMPARED.first); at++) {
    if (rows.every((fields) => fields.at(at) === rows[0].at(at))) continue;
    const cells = /* @__PURE__ */ new Map();
    rows.forEach((fields, row) => {
      const text = fields.at(at);
      if (text === void 0 || cells.get(text)?.lines.push(alike[row])) return;
      cells.set(text, { text, lines: [alike[row]], quantity: QUANTITY.exec(text) });
    });
    const odd = isPass ? farCells([...cells.values()], SHORT_TIME) : oddCells([...cells.values()]);
    found.push(interleave(odd.map(({ lines }) => lines)));
  }
  return interleave(found);
}
function findOutliers(lines) {
  const isName = ({ indent, words }) => indent > 0 && /^[\p{L} ]+$/u.test(words);
  const compared = lines.filter((line) => /pass|suspect|plain/.test(line.kind) && !isName(line));
  const groups = groupBy(
    compared,
    ({ occurrences, template, layout, kind }) => occurrences >= MIN_LINES ? template : layout + +(kind === "pass")
  );
  const outliers = groups.filter(({ length }) => length >= MIN_LINES).map(outliersAmong);
  const skipped = compared.filter(({ kind, words }) => kind === "pass" && SKIPPED.test(words));
  return [...new Set(interleave([...outliers, skipped.length <= RARE ? skipped : []]))];
}
export {
  findOutliers
};
