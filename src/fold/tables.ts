// Finds the tables of a text, such as measurements and lists of statuses, and the rows that stand out in each.
import { type Line, neighbour } from './annotate.ts';
import { type Plan, priority, unbroken } from './choose.ts';
import { countBy } from './groups.ts';
import { countedAs } from './markers.ts';
import { isEvent } from './signs.ts';
import { hasWords, isMeasurement } from './wording.ts';

export interface Table {
  readonly lines: readonly Line[];
  /** The header, if there is one, and the last row, which often holds the totals. */
  readonly frame: readonly Line[];
  /** The rows that differ from most others, the rarest difference first. */
  readonly unusual: readonly Line[];
}

const MIN_ROWS = 5;
const MIN_CELLS = 3;
/** A column has a usual value when this share of the rows have it. */
const USUAL = 0.5;

function cellsOf({ words }: Line): string[] {
  const cells = words.split(/[|│]/.test(words) ? /[|│]/ : /\s{2,}|\t/);
  return cells.map((cell) => cell.trim());
}

function isRow(line: Line): boolean {
  return cellsOf(line).length >= MIN_CELLS;
}

function isHeader(line: Line): boolean {
  const cells = cellsOf(line).filter((cell) => cell !== '');
  return cells.length >= MIN_CELLS && cells.every((cell) => /^[%#( ]*\p{L}[^\d:]{0,30}$/u.test(cell));
}

/** How many rows share the rarest of a row's unusual cells, for each row. A share short of 100% is always unusual. */
function raritiesOf(rows: readonly Line[]): number[] {
  const cells = rows.map(cellsOf);
  const rarities = cells.map((row) =>
    row.some((cell) => /(?:^| )\d\d?(?:\.\d+)?%/.test(cell)) ? rows.length : Infinity,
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

function tableOf(lines: readonly Line[], first: Line, rows: readonly Line[]): Table {
  const rarities = raritiesOf(rows);
  const unusual = [...rows.keys()].filter((at) => rarities[at] < Infinity).sort((a, b) => rarities[a] - rarities[b]);
  return { lines, frame: [first, ...rows.slice(-1)], unusual: unusual.map((at) => rows[at]) };
}

/** `run` is consecutive rows, and the rules between them. */
function tableIn(run: readonly Line[]): Table[] {
  const worded = run.filter(({ words }) => hasWords(words));
  if (worded.length <= MIN_ROWS) return [];
  const header = worded.slice(0, 2).find(isHeader);
  if (!header) return [];
  const rows = worded.filter(({ index }) => index > header.index);
  const isAllWords = rows.every(isHeader) && header.layout === rows[0].layout;
  return isAllWords ? [] : [tableOf(run, header, rows)];
}

export function findTables(lines: readonly Line[]): Table[] {
  const runs: Line[][] = [];
  let run: Line[] = [];
  for (const line of lines) {
    const isRule = line.words !== '' && !hasWords(line.words);
    const belongs = isRule || isRow(line);
    if (run.length > 0 && (!belongs || !neighbour(lines, line, -1))) run = [];
    if (belongs && run.push(line) === MIN_ROWS) runs.push(run);
  }
  const tables = runs.flatMap(tableIn);
  // Measurements with no header may stand apart, each after the steps that made it and perhaps under its name.
  const inTables = new Set(tables.flatMap((table) => table.lines));
  const measured = lines.filter((line) => !inTables.has(line) && isMeasurement(line.words) && !isEvent(line.text));
  const named = measured.flatMap((line) => (line.indent > 0 && line.heading ? [line.heading, line] : [line]));
  return measured.length > 0 ? [...tables, tableOf(named, named[0], measured)] : tables;
}

/** A table that is shown in part looks complete, so it is shown whole if it fits, and the markers count its rows if not. */
export function planTables(tables: readonly Table[]): Plan {
  const parts = tables.flatMap(({ frame, unusual }) => [frame, ...unusual]);
  const wholes = tables.map(({ lines }) => lines);
  const rows = wholes.flat().filter(({ words }) => hasWords(words));
  const unusual = tables.flatMap((table) => table.unusual);
  return {
    priorities: [priority(Infinity, parts, wholes), unbroken(Infinity, wholes.flat())],
    counted: [...countedAs('row', rows), ...countedAs('unusual line', unusual)],
  };
}
