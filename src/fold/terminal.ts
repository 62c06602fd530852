// Turns text that arrives in pieces into the lines that a terminal would show once it has all been written.
import { type Clipped, clip, copyOf, END_CHARACTERS, LONGEST_LINE } from './clip.ts';

/** How much of any line is passed on. The rest is only counted, so a line of any length takes little memory. */
export const LONGEST_HELD = 32_000;
/** An unfinished line is cut down once it is this long. */
const LONGEST_PENDING = 2 * LONGEST_HELD;

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what it looks for
const ESCAPES = /\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\x07\x1b\n]*(?:\x07|\x1b\\)|[ -/]*[0-~])?/g;

function withoutEscapes(text: string): string {
  return text.includes('\x1b') ? text.replace(ESCAPES, '') : text;
}

/** Where the last redraw with something to show starts. */
function lastRedraw(line: string): number {
  return line.trimEnd().lastIndexOf('\r') + 1;
}

function visibleText(line: string): string {
  const first = line.indexOf('\r');
  if (first < 0) return line;
  if (first === line.length - 1) return line.slice(0, first);
  const start = lastRedraw(line);
  const end = line.indexOf('\r', start);
  return line.slice(start, end < 0 ? line.length : end);
}

/** Visits each line of a text, with no colour codes and as last redrawn. The last one needs no line feed. */
export function eachVisibleLine(raw: string, visit: (text: string) => void): void {
  const plain = withoutEscapes(raw === '' || raw.endsWith('\n') ? raw : `${raw}\n`);
  for (let from = 0, feed = plain.indexOf('\n'); feed >= 0; from = feed + 1, feed = plain.indexOf('\n', from)) {
    visit(visibleText(plain.slice(from, feed)));
  }
}

function clipped(text: string): Clipped {
  return clip({ text, cut: 0 }, LONGEST_HELD);
}

export class Terminal {
  private readonly visit: (line: Clipped) => void;
  private pending = '';
  /** What came before `pending` on a line that is too long to hold. */
  private overflow: Clipped | undefined;

  constructor(visit: (line: Clipped) => void) {
    this.visit = visit;
  }

  write(text: string): void {
    const [first, last] = [text.indexOf('\n'), text.lastIndexOf('\n')];
    if (first >= 0) {
      this.finish(this.pending + text.slice(0, first));
      eachVisibleLine(text.slice(first + 1, last + 1), (line) => this.visit(clipped(line)));
    }
    this.pending += text.slice(last + 1);
    if (this.pending.length > LONGEST_PENDING) this.trimPending();
  }

  /** Returns whether the last line lacked its line feed. */
  end(): boolean {
    const unfinished = this.pending !== '' || this.overflow !== undefined;
    if (unfinished) this.finish(this.pending);
    return unfinished;
  }

  private finish(raw: string): void {
    const line = this.continuedBy(raw);
    this.pending = '';
    this.overflow = undefined;
    this.visit(line);
  }

  /** Holds back an escape that may be unfinished, and a carriage return that a redraw may follow. */
  private trimPending(): void {
    const recent = this.pending.slice(-LONGEST_LINE);
    const unfinished = recent.includes('\x1b') ? recent.slice(recent.lastIndexOf('\x1b')) : '';
    const done = this.pending.slice(0, this.pending.length - unfinished.length);
    const plain = withoutEscapes(done);
    this.overflow = this.continuedBy(plain);
    this.pending = (plain.includes('\r', plain.trimEnd().length) ? '\r' : '') + copyOf(unfinished);
  }

  private continuedBy(raw: string): Clipped {
    const plain = withoutEscapes(raw);
    const visible = visibleText(plain);
    if (!this.overflow || lastRedraw(plain) > 0) return clipped(visible);
    const { text, cut, end } = this.overflow;
    if (cut === 0) return clipped(text + visible);
    return { text, cut: cut + visible.length, end: copyOf((end + visible).slice(-END_CHARACTERS)) };
  }
}
