// A row of the ledger: one result that we changed, or one later call that followed from it. It holds numbers and
// paths, never a file's text.
import { type Prices, pricesAt } from './prices.ts';

/** The most that an agent has had of a file since its skeleton. */
export type Outcome = 'skeleton' | 'range' | 'whole';

/** Nothing books `definitions` or `paths` any more, but users' ledgers hold such rows from release 0.2. */
export const CAUSES = ['skeleton', 'definitions', 'fold', 'paths', 'trim'] as const;
export type Cause = (typeof CAUSES)[number];

export function byCause<Value>(make: (cause: Cause) => Value): Record<Cause, Value> {
  return Object.fromEntries(CAUSES.map((cause) => [cause, make(cause)])) as Record<Cause, Value>;
}

/** What the core says of a row. */
export interface Booking {
  /** The cause itself, or a later read of the file or of a saved text. `edit` belongs to `definitions`. */
  readonly kind: Cause | 'range' | 'whole' | 'edit';
  readonly cause: Cause;
  /** When the result that it belongs to was served, in milliseconds since 1970. */
  readonly servedAt: number;
  /** The tokens that the model got, and those that it would have got without us. */
  readonly tokens: number;
  readonly baseline: number;
  /** For a later read, the most that the agent had had until then. With it rows add up with no join. */
  readonly after?: Outcome;
  /** The host would have given only a notice or a preview, so there is nothing to compare with. */
  readonly refused: boolean;
  /** The model turns that it took, or below zero that it spared. */
  readonly turns?: number;
  /** The dollars that a trim adds to the next request, which writes the cache again. */
  readonly rewrite?: number;
  readonly prices: Prices;
}

export interface Row extends Booking {
  /** The format's version. We write 2. */
  readonly v: 1 | 2;
  readonly at: number;
  readonly host: string;
  readonly session: string;
  readonly agent: string;
  readonly project: string;
  readonly path: string;
}

/** Once the agent has the whole file it reads as it would have without us, which costs nothing more. */
export function isCounted({ refused, after }: Row): boolean {
  return !refused && after !== 'whole';
}

const KINDS: readonly unknown[] = [...CAUSES, 'range', 'whole', 'edit'];
const LAST_MOMENT = 8e15;

const USUAL_PRICES = pricesAt({});

/** The first release wrote no cause, host, turns or prices. Its first read after a skeleton took a turn. */
function withDefaults(row: Partial<Row>): Row {
  const turns = row.after === 'skeleton' ? 1 : 0;
  return { cause: 'skeleton', host: 'claude-code', turns, ...row, prices: row.prices ?? USUAL_PRICES } as Row;
}

/** Nothing for a torn line, or for a format that this release does not know. */
export function parseRow(line: string): Row | undefined {
  try {
    const row = withDefaults(JSON.parse(line));
    const hasNumbers =
      [row.tokens, row.baseline, row.turns, row.rewrite ?? 0, row.prices.turn / row.prices.token].every(
        Number.isFinite,
      ) && Math.max(Math.abs(row.at), Math.abs(row.servedAt)) < LAST_MOMENT;
    const hasNames = [row.path, row.project, row.host].every((name) => typeof name === 'string');
    const isKnown = (row.v === 1 || row.v === 2) && KINDS.includes(row.kind) && CAUSES.includes(row.cause);
    return isKnown && hasNumbers && hasNames ? row : undefined;
  } catch {
    return undefined;
  }
}
