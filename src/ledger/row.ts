// A row of the ledger: one skeleton, or one later read of its file. It holds numbers and paths, never a file's text.

export type Outcome = 'skeleton' | 'range' | 'whole';

export interface Row {
  /** The format's version. */
  readonly v: 1;
  readonly kind: Outcome;
  /** When it happened, and when the skeleton that it belongs to was served, in milliseconds since 1970. */
  readonly at: number;
  readonly servedAt: number;
  readonly session: string;
  readonly agent: string;
  readonly project: string;
  readonly path: string;
  /** The tokens that the model got. */
  readonly tokens: number;
  /** For a skeleton, the tokens that Read would have returned. Otherwise 0. */
  readonly baseline: number;
  /** For a later read, the most that the agent had had since the skeleton. With it rows add up with no join. */
  readonly after?: Outcome;
  /** Read would have refused the file, so there is nothing to compare with. */
  readonly refused: boolean;
}

/** Net tokens. Once the agent has the whole file it reads as it would have without us, which costs nothing more. */
export function savedBy({ refused, after, baseline, tokens }: Row): number {
  return refused || after === 'whole' ? 0 : baseline - tokens;
}

const KINDS: readonly unknown[] = ['skeleton', 'range', 'whole'];
const LAST_MOMENT = 8e15;

/** Nothing for a torn line, or for a format that this release does not know. */
export function parseRow(line: string): Row | undefined {
  try {
    const row: Row = JSON.parse(line);
    const hasNumbers =
      [row.tokens, row.baseline].every(Number.isFinite) &&
      Math.max(Math.abs(row.at), Math.abs(row.servedAt)) < LAST_MOMENT;
    const hasPaths = typeof row.path === 'string' && typeof row.project === 'string';
    return row.v === 1 && KINDS.includes(row.kind) && hasNumbers && hasPaths ? row : undefined;
  } catch {
    return undefined;
  }
}
