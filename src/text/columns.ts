// Rows of cells as aligned text.

/** Pads cells into columns. The first `numeric` columns are aligned to the right. */
export function columns(rows: readonly (readonly string[])[], numeric = 0): string[] {
  const widths = (rows[0] ?? []).map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const pad = (cell: string, i: number): string => (i < numeric ? cell.padStart(widths[i]) : cell.padEnd(widths[i]));
  return rows.map((row) => row.map(pad).join('  ').trimEnd());
}

/** A title over indented rows, or nothing if there are no rows. */
export function section(title: string, rows: readonly string[]): string[] {
  return rows.length > 0 ? ['', title, ...rows.map((row) => `  ${row}`)] : [];
}
