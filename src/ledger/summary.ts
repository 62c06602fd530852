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
/** How many of the best and worst files a stored summary keeps. */
const KEPT_FILES = 2000;

/** A last line with no line feed may be half written, so it waits until it is a row or has ended. */
function lengthToCount(piece: Uint8Array): number {
  const end = piece.lastIndexOf(FEED) + 1;
  if (piece.length === PIECE_BYTES) return end || piece.length;
  return end < piece.length && parseRow(new TextDecoder().decode(piece.subarray(end))) ? piece.length : end;
}

/** Its methods are to be called one after another, except that `progress` and `text` may be called at any time. */
export class Summary {
  private totals = new Totals();
  private countedBytes = new Map<string, number>();
  private waiting: LedgerFile[] = [];
  private files = 0;
  private unreadable = 0;

  /** With no text, or a damaged one, the count starts from nothing. */
  constructor(stored = '') {
    try {
      const { sums, countedBytes }: { sums: Sums; countedBytes: [string, number][] } = JSON.parse(stored);
      if (sums && countedBytes) [this.totals, this.countedBytes] = [new Totals({}, sums), new Map(countedBytes)];
    } catch {}
  }

  text(): string {
    return JSON.stringify({ sums: this.totals.sums(KEPT_FILES), countedBytes: [...this.countedBytes] });
  }

  /** Takes the ledger's files as they are now, listed later than this summary was loaded. The last is counted first. */
  setFiles(files: readonly LedgerFile[]): void {
    const intact = files.filter(({ key, size }) => size >= (this.countedBytes.get(key) ?? Infinity));
    // Someone has deleted rows that the sums hold.
    if (intact.length < this.countedBytes.size) [this.totals, this.countedBytes] = [new Totals(), new Map()];
    this.waiting = files.filter(({ key, size }) => size > (this.countedBytes.get(key) ?? 0));
    this.files = files.length;
    this.unreadable = 0;
  }

  get isFinished(): boolean {
    return this.waiting.length === 0;
  }

  /** Counts one piece of one file. */
  async step(): Promise<void> {
    const file = this.waiting.at(-1);
    if (!file) return;
    const offset = this.countedBytes.get(file.key) ?? 0;
    const piece = await file.read(offset, Math.min(PIECE_BYTES, file.size - offset)).catch(() => undefined);
    if (piece) {
      const length = lengthToCount(piece);
      const lines = new TextDecoder().decode(piece.subarray(0, length)).split('\n');
      this.totals.addLines(lines.filter((line) => line.trim() !== ''));
      this.countedBytes.set(file.key, offset + length);
      if (piece.length === PIECE_BYTES && offset + length < file.size) return;
    } else this.unreadable++;
    this.waiting.pop();
  }

  progress(): Progress {
    return { stats: this.totals.stats(), files: this.files, waiting: this.waiting.length, unreadable: this.unreadable };
  }
}
