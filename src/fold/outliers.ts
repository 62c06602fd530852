// Finds the lines that have the shape of many others, but a value far from theirs: a number, a status, a path or a word.
import type { Line } from './annotate.ts';
import { groupBy, interleave } from './groups.ts';

/** Fewer lines than this have no usual value. */
const MIN_LINES = 20;
/** A value is rare in up to this share of the lines. In a column with more values than `MAX_VALUES`, none is. */
const RARE_SHARE = 0.02;
const MAX_VALUES = 12;
/** How many fields are compared from each end of a line, and how many parts of a path or a name. */
const COMPARED = { first: 24, last: 3, parts: 5 };
/** A number is far from the rest across a gap of this many times their range, or at this many times less. */
const GAP = { ranges: 2, ratio: 10 };

/** Times, and the commas within numbers. */
const IGNORED = /\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d[\d.]*|(?<=\d),(?=\d{3}\b)/g;
const SEPARATORS = /[\s,;=:"'()[\]{}|]+/;
const QUANTITY = /^[$€£]?([-+]?\d+(?:\.\d+)?)([\p{L}%/]{0,5})\.?$/u;

/** A field of each line, if it has one there. */
type Column = readonly (string | undefined)[];

/** The rows with a value that few have, if nearly all the others share a few values. */
function rareRows(column: Column, keyOf: (field: string) => string | undefined): number[] {
  const rows = new Map<string, number[]>();
  let count = 0;
  for (let row = 0; row < column.length && rows.size <= MAX_VALUES; row++) {
    const field = column[row];
    const key = field === undefined ? undefined : keyOf(field);
    if (key === undefined) continue;
    count++;
    if (!rows.get(key)?.push(row)) rows.set(key, [row]);
  }
  if (rows.size > MAX_VALUES || count < MIN_LINES) return [];
  const most = Math.ceil(count * RARE_SHARE);
  const rare = [...rows.values()].filter(({ length }) => length <= most).sort((a, b) => a.length - b.length);
  return rare.flat().length <= most * 2 ? interleave(rare) : [];
}

/** The rows whose numbers lie beyond a wide gap. The range of the others counts as `leastRange` or more. */
function farRows(column: Column, leastRange: number): number[] {
  const numbers = column.map((field) => Number(QUANTITY.exec(field ?? '')?.[1]));
  const sorted = Float64Array.from(numbers.filter(Number.isFinite)).sort();
  if (sorted.length < MIN_LINES) return [];
  const most = Math.ceil(sorted.length * RARE_SHARE);
  const range = Math.max(sorted[sorted.length - 1 - most] - sorted[most], leastRange);
  const isGap = (inner: number, outer: number): boolean =>
    Math.abs(outer - inner) > Math.max(range * GAP.ranges, Math.abs(inner) / 2);
  let [low, high] = [-Infinity, Infinity];
  for (let at = 0; at < most; at++) {
    const [least, next] = sorted.subarray(at);
    const [previous, greatest] = sorted.subarray(-2 - at);
    const isSmall = next > Math.max(least, 1, leastRange) * GAP.ratio || (least < 0 && next >= 0);
    if (isSmall || isGap(next, least)) low = least;
    if (isGap(previous, greatest)) high = greatest;
  }
  return [...numbers.keys()].filter((row) => numbers[row] <= low || numbers[row] >= high);
}

/** The folders and the extension of a path, or the words of a name. Those with digits are all alike. */
function partsOf(field: string): string[] {
  return field.split(/[/\\._@-]/).map((part) => (/\d/.test(part) ? '0' : part));
}

function oddRows(column: Column): number[] {
  const parts = new Map<string, string[]>();
  const partAt = (at: number) => (field: string) =>
    (parts.get(field) ?? parts.set(field, partsOf(field)).get(field))?.at(at);
  return [
    ...farRows(column, 0),
    // A whole number may be a status. Of a measure, only the unit can be rare.
    ...rareRows(column, (field) => (/^\d+$/.test(field) ? field : (QUANTITY.exec(field)?.[2] ?? field))),
    ...Array.from({ length: COMPARED.parts + 1 }, (_, at) => rareRows(column, partAt(at - 1))).flat(),
  ];
}

/** A passing test's name is its own, and so is a time that is short in any unit. */
function slowRows(column: Column): number[] {
  return farRows(column, GAP.ratio * 5);
}

function outliersAmong(alike: readonly Line[]): Line[] {
  const rows = alike.map(({ words }) => words.replace(IGNORED, '').split(SEPARATORS).filter(Boolean));
  const areUneven = rows.some(({ length }) => length !== rows[0].length);
  const isPass = alike[0].kind === 'pass';
  const found: number[][] = [];
  for (let at = areUneven || isPass ? -COMPARED.last : 0; at < (isPass ? 0 : COMPARED.first); at++) {
    const column = rows.map((fields) => fields.at(at));
    if (column.some((field) => field !== column[0])) found.push(isPass ? slowRows(column) : oddRows(column));
  }
  return interleave(found).map((row) => alike[row]);
}

/** Lines are compared with those of their template, or of their layout if the template has too few. */
export function findOutliers(lines: readonly Line[]): Line[] {
  const isName = ({ indent, words }: Line): boolean => indent > 0 && /^[\p{L} ]+$/u.test(words);
  const compared = lines.filter((line) => /pass|suspect|plain/.test(line.kind) && !isName(line));
  const groups = groupBy(compared, ({ occurrences, template, layout, kind }) =>
    occurrences >= MIN_LINES ? template : layout + +(kind === 'pass'),
  );
  return [...new Set(interleave(groups.filter(({ length }) => length >= MIN_LINES).map(outliersAmong)))];
}
