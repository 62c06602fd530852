// Totals the ledger a little at a time, for a host that must not be kept busy.
//
// A ledger's files only grow at their ends. So a summary is the sums so far, with the number of bytes that they hold of
// each file. No row is ever moved or deleted. Every summary is true by itself, so it needs no lock: when sessions race
// to store theirs, or one is killed, some reading is done again and that is all.
import { FEED } from '../text/chars.ts';
import { parseRow } from './row.ts';
import { type Stats, type Sums, Totals } from './totals.ts';

export interface LedgerFile {
  /** A file that is deleted and begun again must not come back under the same key. */
  readonly key: string;
  readonly size: number;
  read(offset: number, length: number): Promise<Uint8Array>;
}

export interface Progress {
  readonly stats: Stats;
  readonly files: number;
  /** The files whose rows `stats` lacks: those that are still to be read, and those that could not be. */
  readonly waiting: number;
  readonly unreadable: number;
}

/** The most that is parsed without a pause. No row is nearly as long. */
const PIECE_BYTES = 64 * 1024;
const FILES_AT_ONCE = 32;
/** How many of the best and worst files a stored summary keeps. */
const KEPT_FILES = 2000;

/** A last line with no line feed may be half written, so it waits until it is a row or has ended. */
function lengthToCount(piece: Uint8Array): number {
  const end = piece.lastIndexOf(FEED) + 1;
  if (piece.length === PIECE_BYTES) return end || piece.length;
  return end < piece.length && parseRow(new TextDecoder().decode(piece.subarray(end))) ? piece.length : end;
}

export class Summary {
  private totals = new Totals();
  private countedBytes = new Map<string, number>();
  private readonly files: readonly LedgerFile[];

  /** The count starts from nothing if the stored text is missing or damaged, or holds rows that have been deleted. */
  constructor(stored: string, files: readonly LedgerFile[]) {
    this.files = files;
    try {
      const { sums, countedBytes }: { sums: Sums; countedBytes: [string, number][] } = JSON.parse(stored);
      const sizes = new Map(files.map(({ key, size }) => [key, size]));
      if (sums && countedBytes.every(([key, bytes]) => bytes <= (sizes.get(key) ?? -1)))
        [this.totals, this.countedBytes] = [new Totals({}, sums), new Map(countedBytes)];
    } catch {}
  }

  text(): string {
    return JSON.stringify({ sums: this.totals.sums(KEPT_FILES), countedBytes: [...this.countedBytes] });
  }

  /** Counts what is new, a few files at once, until it has all or `hasTime` says no. */
  async count(hasTime: () => boolean): Promise<Progress> {
    let waiting = this.files.filter(({ key, size }) => size > (this.countedBytes.get(key) ?? 0));
    let unreadable = 0;
    while (waiting.length > 0 && hasTime()) {
      const batch = waiting.slice(-FILES_AT_ONCE);
      const hasMore = await Promise.all(batch.map((file) => this.countPiece(file).catch(() => void unreadable++)));
      waiting = [...waiting.slice(0, -FILES_AT_ONCE), ...batch.filter((_, i) => hasMore[i])];
    }
    return { stats: this.totals.stats(), files: this.files.length, waiting: waiting.length, unreadable };
  }

  /** Returns whether the file has more to count. */
  private async countPiece({ key, size, read }: LedgerFile): Promise<boolean> {
    const offset = this.countedBytes.get(key) ?? 0;
    const piece = await read(offset, Math.min(PIECE_BYTES, size - offset));
    const length = lengthToCount(piece);
    const lines = new TextDecoder().decode(piece.subarray(0, length)).split('\n');
    this.totals.addLines(lines.filter((line) => line.trim() !== ''));
    this.countedBytes.set(key, offset + length);
    return piece.length === PIECE_BYTES && offset + length < size;
  }
}
