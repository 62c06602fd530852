// The module's share of the ledger. It cannot append, so it rewrites a small file of its own, and then starts another.
import type { Row } from '../../../ledger/row.ts';
import type { Disk } from './disk.ts';
import { Queue } from './queue.ts';

/** Keeps the cost of recording flat. */
const ROWS_PER_PART = 200;

export class LedgerWriter {
  private readonly queue = new Queue();
  private name = '';
  private rows: string[] = [];

  /** The Read does not wait for it. The part is replaced in one step, so a failed write loses no earlier row. */
  record(disk: Disk, folder: string, row: Row): void {
    this.queue.add(async () => {
      if (this.rows.length % ROWS_PER_PART === 0) {
        this.name = `${row.at}-${Math.random().toString(36).slice(2)}`;
        this.rows = [];
      }
      this.rows.push(`${JSON.stringify(row)}\n`);
      await disk.write(`${folder}/${this.name}.new`, this.rows.join(''));
      await disk.rename(`${folder}/${this.name}.new`, `${folder}/${this.name}.jsonl`);
    });
  }

  flushed(): Promise<void> {
    return this.queue.drained();
  }
}
