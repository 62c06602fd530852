// Finds the lines that have the shape of many others, but a value far from theirs: a number, a status, a path or a word.
import { type Line, RARE } from './annotate.ts';
import { groupBy, interleave } from './groups.ts';

/** Fewer lines than this have no usual value. */
const MIN_LINES = 20;
/** A value is rare in up to this share of the lines. In a column with more values than `MAX_VALUES`, none is. */
const RARE_SHARE = 0.02;
const MAX_VALUES = 12;
/** How much of a line is compared, how many fields from each end of that, and how many parts of a path or a name. */
const COMPARED = { characters: 400, first: 24, last: 3, parts: 5 };
/** A number is far from the rest across a gap of this many times their range, or at this many times less. */
const GAP = { ranges: 2, ratio: 10 };
/** The times of tests vary this much for no reason, in milliseconds or seconds. */
const SHORT_TIME = 50;

/** Times, and the commas within numbers. */
const IGNORED = /\d{4}-\d\d-\d\d|\d\d:\d\d:\d\d[\d.]*|(?<=\d),(?=\d{3}(?!\d))/g;
const FIELDS = /[^\s,;=:"'()[\]{}|]+/g;
const JOINERS = /[/\\._@-]/;
const QUANTITY = /^[$€£]?([-+]?\d+(?:\.\d+)?)([\p{L}%/]{0,5})\.?$/u;
const SKIPPED = /^[○↓]|\bSKIP|\.\.\. ?(?:ignored|skipped)/;

/** One value of a column, and the lines that have it. */
interface Cell {
  readonly text: string;
  readonly lines: Line[];
  readonly quantity: RegExpExecArray | null;
}

function sizeOf(cells: readonly Cell[]): number {
  return cells.reduce((sum, { lines }) => sum + lines.length, 0);
}

/** The cells with a trait that few lines have, if nearly all the others share a few. */
function rareCells(column: readonly Cell[], traitOf: (cell: Cell) => string | undefined): Cell[] {
  const groups = new Map<string, Cell[]>();
  for (const cell of column) {
    const trait = traitOf(cell);
    if (trait !== undefined && !groups.get(trait)?.push(cell)) groups.set(trait, [cell]);
    if (groups.size > MAX_VALUES) return [];
  }
  const count = [...groups.values()].reduce((sum, cells) => sum + sizeOf(cells), 0);
  const most = Math.ceil(count * RARE_SHARE);
  const rare = [...groups.values()].filter((cells) => sizeOf(cells) <= most).flat();
  return count >= MIN_LINES && sizeOf(rare) <= most * 2 ? rare : [];
}

/** The cells whose numbers lie beyond a wide gap. The range of the others counts as `leastRange` or more. */
function farCells(column: readonly Cell[], leastRange: number): Cell[] {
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
  const isGap = (inner: number, outer: number): boolean =>
    Math.abs(outer - inner) > Math.max(range * GAP.ranges, Math.abs(inner) / 2);
  let [low, high] = [-Infinity, Infinity];
  for (let at = 0; at < most; at++) {
    const [least, next] = [sorted[at], sorted[at + 1]];
    const isSmall = next > Math.max(least, 1, leastRange) * GAP.ratio || (least < 0 && next >= 0);
    if (isSmall || isGap(next, least)) low = least;
    if (isGap(sorted[filled - 2 - at], sorted[filled - 1 - at])) high = sorted[filled - 1 - at];
  }
  return cells.filter(({ quantity }) => Number(quantity?.[1]) <= low || Number(quantity?.[1]) >= high);
}

function oddCells(column: readonly Cell[]): Cell[] {
  // The folders and the extension of a path, or the words of a name. Those with digits are all alike.
  const parts = new Map(column.filter(({ quantity }) => !quantity).map((cell) => [cell, cell.text.split(JOINERS)]));
  const partAt = (at: number) => (cell: Cell) =>
    parts
      .get(cell)
      ?.at(at)
      ?.replace(/^\D*\d.*/, '0');
  return [
    ...farCells(column, 0),
    // A whole number may be a status. Of a measure, only the unit can be rare.
    ...rareCells(column, ({ text, quantity }) => (quantity && /\D/.test(text) ? quantity[2] : text)),
    ...Array.from({ length: parts.size && COMPARED.parts + 1 }, (_, at) => rareCells(column, partAt(at - 1))).flat(),
  ];
}

/** Of a test that passed, only the time is compared: its name is its own. */
function outliersAmong(alike: readonly Line[]): Line[] {
  const rows = alike.map(({ words }) => words.slice(0, COMPARED.characters).replace(IGNORED, '').match(FIELDS) ?? []);
  const areUneven = rows.some(({ length }) => length !== rows[0].length);
  const widest = rows.reduce((most, { length }) => Math.max(most, length), 0);
  const isPass = alike[0].kind === 'pass';
  const found: Line[][] = [];
  for (let at = areUneven || isPass ? -COMPARED.last : 0; at < Math.min(widest, isPass ? 0 : COMPARED.first); at++) {
    if (rows.every((fields) => fields.at(at) === rows[0].at(at))) continue;
    const cells = new Map<string, Cell>();
    rows.forEach((fields, row) => {
      const text = fields.at(at);
      if (text === undefined || cells.get(text)?.lines.push(alike[row])) return;
      cells.set(text, { text, lines: [alike[row]], quantity: QUANTITY.exec(text) });
    });
    const odd = isPass ? farCells([...cells.values()], SHORT_TIME) : oddCells([...cells.values()]);
    found.push(interleave(odd.map(({ lines }) => lines)));
  }
  return interleave(found);
}

/** Lines are compared with those of their template, or of their layout if the template has too few. */
export function findOutliers(lines: readonly Line[]): Line[] {
  const isName = ({ indent, words }: Line): boolean => indent > 0 && /^[\p{L} ]+$/u.test(words);
  const compared = lines.filter((line) => /pass|suspect|plain/.test(line.kind) && !isName(line));
  const groups = groupBy(compared, ({ occurrences, template, layout, kind }) =>
    occurrences >= MIN_LINES ? template : layout + +(kind === 'pass'),
  );
  const outliers = groups.filter(({ length }) => length >= MIN_LINES).map(outliersAmong);
  const skipped = compared.filter(({ kind, words }) => kind === 'pass' && SKIPPED.test(words));
  return [...new Set(interleave([...outliers, skipped.length <= RARE ? skipped : []]))];
}
