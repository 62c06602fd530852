// Shrinks a log to the lines that are needed to fix what failed: from a whole text, or from streams of any length.
import { byteLength } from '../text/bytes.ts';
import { choose, type FoldBudget } from './choose.ts';
import { type LogLine, LogSampler } from './sampler.ts';
import { eachVisibleLine, Terminal } from './terminal.ts';

/** The lines to keep, in order and at their full length. */
export function foldText(text: string, budget: FoldBudget): LogLine[] {
  const sampler = new LogSampler();
  eachVisibleLine(text, (line) => sampler.add(line, 0));
  return choose(sampler.sample(), budget);
}

function renderLine({ text, cut }: LogLine): string {
  return cut ? `${text} ⋯ +${cut} chars\n` : `${text}\n`;
}

function renderGap(count: number): string {
  return count ? `⋯ ${count} line${count === 1 ? '' : 's'}\n` : '';
}

export class Fold {
  private readonly sampler = new LogSampler();
  private unfinished = false;

  /** Opens a stream. Several may be open at once: their lines are not mixed up. */
  open(): { write(piece: string): void; end(): void } {
    const terminal = new Terminal((text, cut) => this.sampler.add(text, cut));
    const end = (): void => {
      this.unfinished = terminal.end();
    };
    return { write: (piece) => terminal.write(piece), end };
  }

  async read(pieces: AsyncIterable<string> | Iterable<string>): Promise<void> {
    const input = this.open();
    for await (const piece of pieces) input.write(piece);
    input.end();
  }

  /** What has been read, in at most this many lines and bytes. */
  render(lines: number, bytes = Infinity): string {
    const sample = this.sampler.sample();
    const markerBytes = byteLength(renderGap(sample.lineCount));
    const kept = choose(sample, { lines, bytes, markerBytes, bytesOf: (line) => byteLength(renderLine(line)) });
    let output = '';
    let last = 0;
    for (const line of kept) {
      output += renderGap(line.number - last - 1) + renderLine(line);
      last = line.number;
    }
    const whole = kept.length === sample.lineCount && kept.every(({ cut }) => cut === 0);
    return whole && this.unfinished ? output.slice(0, -1) : output + renderGap(sample.lineCount - last);
  }
}

/** What `cb fold` prints for a text. */
export function foldOutput(text: string, { maxLines, maxBytes }: { maxLines: number; maxBytes: number }): string {
  const fold = new Fold();
  const input = fold.open();
  input.write(text);
  input.end();
  return fold.render(maxLines, maxBytes);
}
