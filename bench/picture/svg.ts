// Draws rows of a terminal's screen as a window in SVG.
import type { Cell } from '../../test/support/terminal.ts';

const CELL = { width: 9, height: 22, baseline: 16 };
const [MARGIN, TITLE_HEIGHT] = [22, 38];
const COLOURS = {
  text: '#e6e6e6',
  window: '#17181c',
  title: '#25272d',
  frame: '#3a3d45',
  quiet: '#999999',
  label: '#6fd08c',
};
const FONTS = "'DejaVu Sans Mono', Menlo, Consolas, monospace";

/** Few fonts have these characters, so they are drawn, each within its cell. */
const SHAPES: Readonly<Record<string, (colour: string) => string>> = {
  '⎿': (colour) => `<path d="M4.5 3v11h8" fill="none" stroke="${colour}"/>`,
  '❯': (colour) => `<path d="M2 6l5 5-5 5" fill="none" stroke="${colour}" stroke-width="2"/>`,
  '●': (colour) => `<circle cx="4.5" cy="11" r="4" fill="${colour}"/>`,
};

/** Neighbouring cells that look alike. */
interface Run {
  readonly column: number;
  readonly look: string;
  text: string;
}

const hex = (rgb: number): string => `#${rgb.toString(16).padStart(6, '0')}`;
const escaped = (text: string): string => text.replace(/[&<>]/g, (character) => `&#${character.charCodeAt(0)};`);

function colourOf(cell: Cell): string {
  if (cell.isFgRGB()) return hex(cell.getFgColor());
  return cell.isDim() ? COLOURS.quiet : COLOURS.text;
}

function runsOf(row: readonly Cell[], lookOf: (cell: Cell) => string): Run[] {
  const runs: Run[] = [];
  for (const [column, cell] of row.entries()) {
    const look = lookOf(cell);
    if (runs.at(-1)?.look !== look) runs.push({ column, look, text: '' });
    runs[runs.length - 1].text += cell.getChars() || ' ';
  }
  return runs.filter(({ look }) => look);
}

function textLook(cell: Cell): string {
  if (cell.getChars() in SHAPES || !cell.getChars().trim()) return '';
  return `fill="${colourOf(cell)}"${cell.isBold() ? ' font-weight="bold"' : ''}`;
}

/** Each word is set at its own column, so that the columns hold in whichever font the reader has. */
function rowOf(row: readonly Cell[]): string[] {
  const backgrounds = runsOf(row, (cell) => (cell.isBgRGB() ? hex(cell.getBgColor()) : '')).map(
    ({ column, look, text }) =>
      `<rect x="${column * CELL.width}" width="${text.length * CELL.width}" height="${CELL.height}" fill="${look}"/>`,
  );
  const shapes = row.flatMap((cell, column) => {
    const shape = SHAPES[cell.getChars()]?.(colourOf(cell));
    return shape ? `<g transform="translate(${column * CELL.width})">${shape}</g>` : [];
  });
  const words = runsOf(row, textLook).map(
    ({ column, look, text }) => `<text x="${column * CELL.width}" y="${CELL.baseline}" ${look}>${escaped(text)}</text>`,
  );
  return [...backgrounds, ...shapes, ...words];
}

/** The one thing in the picture that is not on the screen. */
function labelOf(columns: number, label: string): string {
  const width = columns * CELL.width;
  return (
    `<rect width="${width}" height="${CELL.height}" rx="4" fill="${COLOURS.label}" fill-opacity=".12"/>` +
    `<text x="${width - 8}" y="15" text-anchor="end" font-size="12" fill="${COLOURS.label}">${escaped(label)}</text>`
  );
}

/** `labels` has an entry for each row, which is empty unless the row is to stand out. */
export function svgOf(rows: readonly (readonly Cell[])[], labels: readonly string[], title: string): string {
  const width = rows[0].length * CELL.width + 2 * MARGIN;
  const height = rows.length * CELL.height + TITLE_HEIGHT + 2 * MARGIN;
  const drawn = rows.map(rowOf).flatMap((parts, index) => {
    const top = TITLE_HEIGHT + MARGIN + index * CELL.height;
    if (labels[index]) parts.unshift(labelOf(rows[index].length, labels[index]));
    return parts.length > 0 ? `<g transform="translate(${MARGIN} ${top})">${parts.join('')}</g>` : [];
  });
  return `${[
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" role="img" font-family="${FONTS}" font-size="15">`,
    `<title>${escaped(title)}</title>`,
    `<rect x=".5" y=".5" width="${width - 1}" height="${height - 1}" rx="9" fill="${COLOURS.window}" stroke="${COLOURS.frame}"/>`,
    `<path d="M1 ${TITLE_HEIGHT}V9a8 8 0 0 1 8-8H${width - 9}a8 8 0 0 1 8 8V${TITLE_HEIGHT}z" fill="${COLOURS.title}"/>`,
    ...[0, 1, 2].map((dot) => `<circle cx="${MARGIN + 4 + dot * 19}" cy="19" r="5.5" fill="${COLOURS.frame}"/>`),
    `<text x="${width / 2}" y="24" text-anchor="middle" font-size="13" fill="${COLOURS.quiet}">${escaped(title)}</text>`,
    ...drawn,
    '</svg>',
  ].join('\n')}\n`;
}
