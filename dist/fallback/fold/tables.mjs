// src/fold/tables.ts
import { neighbour } from "./annotate.mjs";
import { priority, unbroken } from "./choose.mjs";
import { countBy } from "./groups.mjs";
import { countedAs } from "./markers.mjs";
import { isEvent } from "./signs.mjs";
import { hasWords, isMeasurement } from "./wording.mjs";
var MIN_ROWS = 5;
var MIN_CELLS = 3;
var USUAL = 0.5;
function cellsOf({ words }) {
  const cells = words.split(/[|\u2502]/.test(words) ? /[|\u2502]/ : /\s{2,}|\t/);
  return cells.map((cell) => cell.trim());
}
function isRow(line) {
  return cellsOf(line).length >= MIN_CELLS;
}
function isHeader(line) {
  const cells = cellsOf(line).filter((cell) => cell !== "");
  return cells.length >= MIN_CELLS && cells.every((cell) => new RegExp("^[%#( ]*\\p{L}[^\\d:]{0,30}$", "u").test(cell));
}
function raritiesOf(rows) {
  const cells = rows.map(cellsOf);
  const rarities = cells.map(
    (row) => row.some((cell) => /(?:^| )\d\d?(?:\.\d+)?%/.test(cell)) ? rows.length : Infinity
  );
  for (let column = 0; column < cells[0].length; column++) {
    const counts = countBy(cells, (row) => row[column]);
    if (![...counts.values()].some((count) => count >= rows.length * USUAL)) continue;
    cells.forEach((row, at) => {
      const count = counts.get(row[column]) ?? 0;
      if (count < rows.length * USUAL) rarities[at] = Math.min(rarities[at], count);
    });
  }
  return rarities;
}
function tableOf(lines, first, rows) {
  const rarities = raritiesOf(rows);
  const unusual = [...rows.keys()].filter((at) => rarities[at] < Infinity).sort((a, b) => rarities[a] - rarities[b]);
  return { lines, frame: [first, ...rows.slice(-1)], unusual: unusual.map((at) => rows[at]) };
}
function tableIn(run) {
  const worded = run.filter(({ words }) => hasWords(words));
  if (worded.length <= MIN_ROWS) return [];
  const header = worded.slice(0, 2).find(isHeader);
  if (!header) return [];
  const rows = worded.filter(({ index }) => index > header.index);
  const isAllWords = rows.every(isHeader) && header.layout === rows[0].layout;
  return isAllWords ? [] : [tableOf(run, header, rows)];
}
function findTables(lines) {
  const runs = [];
  let run = [];
  for (const line of lines) {
    const isRule = line.words !== "" && !hasWords(line.words);
    const belongs = isRule || isRow(line);
    if (run.length > 0 && (!belongs || !neighbour(lines, line, -1))) run = [];
    if (belongs && run.push(line) === MIN_ROWS) runs.push(run);
  }
  const tables = runs.flatMap(tableIn);
  const inTables = new Set(tables.flatMap((table) => table.lines));
  const measured = lines.filter((line) => !inTables.has(line) && isMeasurement(line.words) && !isEvent(line.text));
  const named = measured.flatMap((line) => line.indent > 0 && line.heading ? [line.heading, line] : [line]);
  return measured.length > 0 ? [...tables, tableOf(named, named[0], measured)] : tables;
}
function planTables(tables) {
  const parts = tables.flatMap(({ frame, unusual: unusual2 }) => [frame, ...unusual2]);
  const wholes = tables.map(({ lines }) => lines);
  const rows = wholes.flat().filter(({ words }) => hasWords(words));
  const unusual = tables.flatMap((table) => table.unusual);
  return {
    priorities: [priority(Infinity, parts, wholes), unbroken(Infinity, wholes.flat())],
    counted: [...countedAs("row", rows), ...countedAs("unusual line", unusual)]
  };
}
export {
  findTables,
  planTables
};
