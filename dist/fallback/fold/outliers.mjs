// src/fold/outliers.ts
import { groupBy, interleave } from "./groups.mjs";
var MIN_LINES = 20;
var RARE_SHARE = 0.02;
var MAX_VALUES = 12;
var COMPARED = { first: 24, last: 3, parts: 5 };
var GAP = { ranges: 2, ratio: 10 };
var IGNORED = /\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d[\d.]*|(?<=\d),(?=\d{3}\b)/g;
var SEPARATORS = /[\s,;=:"'()[\]{}|]+/;
var QUANTITY = /^[$\u20ac\u00a3]?([-+]?\d+(?:\.\d+)?)([\p{L}%/]{0,5})\.?$/u;
function rareRows(column, keyOf) {
  const rows = /* @__PURE__ */ new Map();
  let count = 0;
  for (let row = 0; row < column.length && rows.size <= MAX_VALUES; row++) {
    const field = column[row];
    const key = field === void 0 ? void 0 : keyOf(field);
    if (key === void 0) continue;
    count++;
    if (!rows.get(key)?.push(row)) rows.set(key, [row]);
  }
  if (rows.size > MAX_VALUES || count < MIN_LINES) return [];
  const most = Math.ceil(count * RARE_SHARE);
  const rare = [...rows.values()].filter(({ length }) => length <= most).sort((a, b) => a.length - b.length);
  return rare.flat().length <= most * 2 ? interleave(rare) : [];
}
function farRows(column, leastRange) {
  const numbers = column.map((field) => Number(QUANTITY.exec(field ?? "")?.[1]));
  const sorted = Float64Array.from(numbers.filter(Number.isFinite)).sort();
  if (sorted.length < MIN_LINES) return [];
  const most = Math.ceil(sorted.length * RARE_SHARE);
  const range = Math.max(sorted[sorted.length - 1 - most] - sorted[most], leastRange);
  const isGap = (inner, outer) => Math.abs(outer - inner) > Math.max(range * GAP.ranges, Math.abs(inner) / 2);
  let [low, high] = [-Infinity, Infinity];
  for (let at = 0; at < most; at++) {
    const [least, next] = sorted.subarray(at);
    const [previous, greatest] = sorted.subarray(-2 - at);
    const isSmall = next > Math.max(least, 1, leastRange) * GAP.ratio || least < 0 && next >= 0;
    if (isSmall || isGap(next, least)) low = least;
    if (isGap(previous, greatest)) high = greatest;
  }
  return [...numbers.keys()].filter((row) => numbers[row] <= low || numbers[row] >= high);
}
function partsOf(field) {
  return field.split(/[/\\._@-]/).map((part) => /\d/.test(part) ? "0" : part);
}
function oddRows(column) {
  const parts = /* @__PURE__ */ new Map();
  const partAt = (at) => (field) => (parts.get(field) ?? parts.set(field, partsOf(field)).get(field))?.at(at);
  return [
    ...farRows(column, 0),
    // A whole number may be a status. Of a measure, only the unit can be rare.
    ...rareRows(column, (field) => /^\d+$/.test(field) ? field : QUANTITY.exec(field)?.[2] ?? field),
    ...Array.from({ length: COMPARED.parts + 1 }, (_, at) => rareRows(column, partAt(at - 1))).flat()
  ];
}
function slowRows(column) {
  return farRows(column, GAP.ratio * 5);
}
function outliersAmong(alike) {
  const rows = alike.map(({ words }) => words.replace(IGNORED, "").split(SEPARATORS).filter(Boolean));
  const areUneven = rows.some(({ length }) => length !== rows[0].length);
  const isPass = alike[0].kind === "pass";
  const found = [];
  for (let at = areUneven || isPass ? -COMPARED.last : 0; at < (isPass ? 0 : COMPARED.first); at++) {
    const column = rows.map((fields) => fields.at(at));
    if (column.some((field) => field !== column[0])) found.push(isPass ? slowRows(column) : oddRows(column));
  }
  return interleave(found).map((row) => alike[row]);
}
function findOutliers(lines) {
  const isName = ({ indent, words }) => indent > 0 && /^[\p{L} ]+$/u.test(words);
  const compared = lines.filter((line) => /pass|suspect|plain/.test(line.kind) && !isName(line));
  const groups = groupBy(
    compared,
    ({ occurrences, template, layout, kind }) => occurrences >= MIN_LINES ? template : layout + +(kind === "pass")
  );
  return [...new Set(interleave(groups.filter(({ length }) => length >= MIN_LINES).map(outliersAmong)))];
}
export {
  findOutliers
};
