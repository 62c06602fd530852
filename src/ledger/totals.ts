// Adds up the ledger's rows, one at a time and in bounded memory.
import { batchesOfLines } from '../text/lines.ts';
import { isInside } from '../text/paths.ts';
import { byCause, type Cause, isCounted, type Outcome, parseRow, type Row } from './row.ts';

export interface Filter {
  /** Skeletons served from this moment on, with all their later reads. */
  readonly since?: number;
  /** Sessions that ran in this folder or below it. */
  readonly project?: string;
}

export interface FileTotal {
  readonly path: string;
  reads: number;
  savedTokens: number;
}

/** What a group of rows comes to. */
export interface Balance {
  /** How many results we changed. */
  results: number;
  /** The tokens saved, less those of later reads. */
  savedTokens: number;
  /** The turns that those later reads took. */
  followUpTurns: number;
  /** `savedTokens`, less the tokens that would cost as much as those turns and as the cache's rewrite after a trim. */
  netTokens: number;
  dollars: number;
}

const noBalance = (): Balance => ({ results: 0, savedTokens: 0, followUpTurns: 0, netTokens: 0, dollars: 0 });

function addTo(balance: Balance, row: Row): void {
  const { kind, cause, baseline, tokens, turns = 0, rewrite = 0, prices } = row;
  if (kind === cause) balance.results++;
  if (!isCounted(row)) return;
  const net = baseline - tokens - (turns * prices.turn + rewrite) / prices.token;
  balance.savedTokens += baseline - tokens;
  balance.followUpTurns += turns;
  balance.netTokens += net;
  balance.dollars += net * prices.token;
}

function tidied(balance: Balance): Balance {
  return { ...balance, netTokens: Math.round(balance.netTokens), dollars: Number(balance.dollars.toFixed(6)) };
}

export interface Stats extends Readonly<Balance> {
  readonly causes: Readonly<Record<Cause, Balance>>;
  readonly hosts: Readonly<Record<string, Balance>>;
  /** Skeletons served. `enough`, `ranged` and `whole` divide them by what followed. */
  readonly reads: number;
  /** What the host would have returned in the place of those skeletons. */
  readonly baselineTokens: number;
  readonly enough: number;
  readonly ranged: number;
  readonly whole: number;
  readonly refused: number;
  readonly skippedRows: number;
  /** When the latest row was written, or 0. */
  readonly lastAt: number;
  readonly best: readonly FileTotal[];
  readonly worst: readonly FileTotal[];
  /** By day in UTC, oldest first. */
  readonly days: readonly { readonly day: number; readonly savedTokens: number }[];
}

const DAY = 86_400_000;
const LISTED_FILES = 5;
/** Past this many files, the half that is nearest to zero is dropped. Only the two lists can be affected. */
const TRACKED_FILES = 50_000;

/** All that `Totals` has added up, as plain data that can be stored and added to later. */
export interface Sums {
  readonly counts: Record<'reads' | 'baselineTokens' | 'refused' | 'skippedRows' | 'lastAt', number>;
  readonly total: Balance;
  readonly causes: Record<Cause, Balance>;
  readonly outcomes: Record<Outcome, number>;
  readonly hosts: readonly [string, Balance][];
  readonly days: readonly [number, number][];
  readonly files: readonly FileTotal[];
}

const noSums = (): Sums => ({
  counts: { reads: 0, baselineTokens: 0, refused: 0, skippedRows: 0, lastAt: 0 },
  total: noBalance(),
  causes: byCause(noBalance),
  outcomes: { skeleton: 0, range: 0, whole: 0 },
  hosts: [],
  days: [],
  files: [],
});

const byPath = (files: readonly FileTotal[]): Map<string, FileTotal> => new Map(files.map((file) => [file.path, file]));

export class Totals {
  private readonly filter: Filter;
  private readonly counts: Sums['counts'];
  private readonly total: Balance;
  private readonly causes: Sums['causes'];
  private readonly outcomes: Sums['outcomes'];
  private readonly hosts: Map<string, Balance>;
  private readonly days: Map<number, number>;
  private files: Map<string, FileTotal>;

  constructor(filter: Filter = {}, start = noSums()) {
    this.filter = filter;
    this.counts = start.counts;
    this.total = start.total;
    this.causes = start.causes;
    this.outcomes = start.outcomes;
    this.hosts = new Map(start.hosts);
    this.days = new Map(start.days);
    this.files = byPath(start.files);
  }

  async addFile(pieces: AsyncIterable<Uint8Array>): Promise<void> {
    for await (const lines of batchesOfLines(pieces)) this.addLines(lines);
  }

  addLines(lines: readonly string[]): void {
    const { since = -Infinity, project } = this.filter;
    for (const row of lines.map(parseRow)) {
      if (!row) this.counts.skippedRows++;
      else if (row.servedAt >= since && (project === undefined || isInside(row.project, project))) this.add(row);
    }
  }

  /** Of the files it keeps only the best and the worst, `keptFiles` in all. */
  sums(keptFiles: number): Sums {
    const { counts, total, causes, outcomes, hosts, days } = this;
    return { counts, total, causes, outcomes, hosts: [...hosts], days: [...days], files: this.extremes(keptFiles) };
  }

  stats(): Stats {
    const files = this.ranked();
    const { skeleton, range, whole } = this.outcomes;
    return {
      ...this.counts,
      ...tidied(this.total),
      causes: byCause((cause) => tidied(this.causes[cause])),
      hosts: Object.fromEntries([...this.hosts].map(([host, balance]) => [host, tidied(balance)])),
      enough: Math.max(0, skeleton),
      ranged: Math.max(0, range),
      whole,
      best: files.slice(0, LISTED_FILES).filter(({ savedTokens }) => savedTokens > 0),
      worst: files
        .slice(-LISTED_FILES)
        .filter(({ savedTokens }) => savedTokens < 0)
        .reverse(),
      days: [...this.days].sort(([a], [b]) => a - b).map(([day, savedTokens]) => ({ day, savedTokens })),
    };
  }

  private add(row: Row): void {
    const host = this.hosts.get(row.host) ?? noBalance();
    this.hosts.set(row.host, host);
    for (const balance of [this.total, this.causes[row.cause], host]) addTo(balance, row);
    this.counts.lastAt = Math.max(this.counts.lastAt, row.at);
    const saved = isCounted(row) ? row.baseline - row.tokens : 0;
    const day = Math.floor(row.servedAt / DAY) * DAY;
    if (!row.refused) this.days.set(day, (this.days.get(day) ?? 0) + saved);
    if (row.cause === 'skeleton') this.addToSkeletons(row, saved);
  }

  private addToSkeletons(row: Row, saved: number): void {
    const { counts, outcomes } = this;
    const served = row.kind === 'skeleton' ? 1 : 0;
    counts.reads += served;
    if (row.after !== 'whole') {
      outcomes[row.kind as Outcome]++;
      if (row.after) outcomes[row.after]--;
    }
    if (row.refused) {
      counts.refused += served;
      return;
    }
    counts.baselineTokens += row.baseline;
    const file = this.files.get(row.path) ?? this.track(row.path);
    file.reads += served;
    file.savedTokens += saved;
  }

  private track(path: string): FileTotal {
    if (this.files.size >= TRACKED_FILES) this.files = byPath(this.extremes(TRACKED_FILES / 2));
    const file = { path, reads: 0, savedTokens: 0 };
    this.files.set(path, file);
    return file;
  }

  private extremes(count: number): FileTotal[] {
    return this.ranked().toSpliced(count / 2, Math.max(0, this.files.size - count));
  }

  private ranked(): FileTotal[] {
    return [...this.files.values()].sort((a, b) => b.savedTokens - a.savedTokens);
  }
}
